#pragma once

#include "core/gather/draft.h"

namespace shallot {

// Applies a file of answers, which docs/stories.md describes. After an error the draft may hold some of them.
[[nodiscard]] Result<void> applyAnswers(const QString& path, StoryDraft& draft);

} // namespace shallot
