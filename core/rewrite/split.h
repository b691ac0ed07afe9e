#pragma once

#include "core/language/analysis.h"
#include "core/rewrite/fix.h"

// Each gives nothing where the parts would not mean what the whole did.
namespace shallot {

// One requirement for each action, with the subject and the condition repeated.
std::optional<Fix> splitActions(const Analysis& analysis, const Sentence& sentence, const Lexicon& lexicon);

// One requirement for each thing that the verb acts on.
std::optional<Fix> splitObjects(const Analysis& analysis, const Sentence& sentence, const Coordination& list);

// One requirement for each sentence that binds.
std::optional<Fix> splitSentences(const Analysis& analysis);

// The exception: parts for a person to check and finish, whatever they mean. It cuts before each sentence that binds,
// or else between the actions of the sentence at `offset`. The parts of a bullet stay in their list.
QStringList roughSplit(const Analysis& analysis, qsizetype offset, const Lexicon& lexicon);

} // namespace shallot
