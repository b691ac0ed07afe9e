#pragma once

#include "core/language/sentence.h"
#include "core/rewrite/fix.h"

namespace shallot {

// What takes the place of some words.
struct Replacement {
    QString text;             // in the form that they have; empty to delete them
    qsizetype tailLength = 0; // of the Korean particles or ending that the last word keeps
};

// It fits the capitals, the article before and the particles after; nothing where one of those is not certain. A
// deletion and a new force are questions for the reviewer, whatever `changesMeaning` says.
std::optional<Fix> fixReplacing(const Sentence& sentence, TokenRange words, const Replacement& replacement,
                                bool changesMeaning);

} // namespace shallot
