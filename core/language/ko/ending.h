#pragma once

#include "core/language/sentence.h"
#include "core/text/text_edit.h"

namespace shallot::ko {

// How a Korean sentence ends, and what would make it end in ~야 한다.
struct Ending {
    Modality modality = Modality::None;
    TokenRange range;
    TextEdits toObligation; // empty where it already does, or where the form is unknown
};

Ending endingOf(const Sentence& sentence, const Lexicon& lexicon);

// The word at `at`, whose stem is given, as "~야 한다". The copula takes its form from the noun before it.
QString asObligation(const Sentence& sentence, qsizetype at, QStringView stem, const Lexicon& lexicon);

// With no particle or ending, though 속도 and 결과 end as if they had one.
bool isBareNoun(const Token& token);

// A particle that is a token of its own, after Latin text or code. Many authors put a space before it.
bool isLoneParticle(const Sentence& sentence, qsizetype at);

// The first token of the space-separated word that holds the token.
qsizetype wordStart(const Sentence& sentence, qsizetype at);

} // namespace shallot::ko
