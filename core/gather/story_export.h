#pragma once

#include "core/base/enum_names.h"
#include "core/kinds/story/story.h"
#include "core/project/settings.h"

namespace shallot {

enum class StoryExport : quint8 { Needs, Markdown, Feature, Frs };
inline constexpr EnumNames<StoryExport, 4> storyExportNames{{"needs", "markdown", "feature", "frs"}};

// It ends in a comment with a checksum of the rest.
QString exportedStory(const Story& story, StoryExport kind, const Settings& settings, Language language);
[[nodiscard]] Result<void> writeStoryExport(const QString& path, const Story& story, StoryExport kind,
                                            const Settings& settings, Language language);
QString suffixOf(StoryExport kind);

} // namespace shallot
