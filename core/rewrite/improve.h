#pragma once

#include "core/rules/sentence_checker.h"

namespace shallot {

// The requirement with every fix applied, round after round until none is left. Several parts if it was split;
// none if nothing changes. Findings for which `leaveAlone` is true keep their words.
QList<Passage> improve(const Passage& statement, const SentenceChecker& checker,
                       const std::function<bool(const Finding&)>& leaveAlone = {});

} // namespace shallot
