#pragma once

#include "core/language/analysis.h"
#include "core/project/item.h"

namespace shallot {

// Note or definition, if the passage plainly is one and demands nothing beside. It needs no analysis.
std::optional<Role> asideRoleOf(const Passage& passage, const Lexicon& lexicon);

// Most of these requirements have no binding word, so the present tense or a bare phrase is how their author demands.
bool writesWithoutModal(const QList<Item>& items, const Lexicon& lexicon);

// The strongest among its sentences.
Role roleByWording(const Analysis& analysis, const Lexicon& lexicon, bool bindsWithoutModal);

} // namespace shallot
