#pragma once

#include "core/language/sentence.h"
#include "core/rewrite/fix.h"

namespace shallot {

// The particles or the ending, as they must be after this word. Nothing where that cannot be told.
std::optional<QString> tailFitting(const QString& word, QStringView tail, const Lexicon& lexicon);

// Puts the text in place of the words, and fits the capital, the article before and the particle after. With no text
// it deletes them. A deletion and a new force are questions for the reviewer, whatever `changesMeaning` says.
std::optional<Fix> fixReplacing(const Sentence& sentence, TokenRange words, const QString& text, bool changesMeaning);

} // namespace shallot
