#pragma once

#include "core/language/sentence.h"
#include "core/text/text_edit.h"

namespace shallot {

// Takes the words out with their commas or brackets, and leaves a well-formed sentence.
TextEdits withoutWords(const Sentence& sentence, TokenRange words);

// Nothing for a name or code, whose case matters.
TextEdits capitalised(const Token& token);
TextEdits uncapitalised(const Token& token);

// The words as they would stand at the start of a sentence, or inside one. A name keeps its case.
QString asOpening(const Sentence& sentence, TokenRange words);
QString asInner(const Sentence& sentence, TokenRange words);

// The word that replaces the token, capitalised if the token is.
TextEdit replacing(const Token& token, QString word);

// "the IRCU" for a name from the project's context.
QString withArticle(const QString& name, bool opensSentence);

} // namespace shallot
