#pragma once

#include "core/language/sentence.h"
#include "core/text/text_edit.h"

namespace shallot {

// Takes the words out with their commas or brackets, and leaves a well-formed sentence.
TextEdits withoutWords(const Sentence& sentence, TokenRange words);

// Nothing for a name or code, whose case matters.
TextEdits capitalised(const Token& token);
TextEdits uncapitalised(const Token& token);

} // namespace shallot
