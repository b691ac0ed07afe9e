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

} // namespace shallot::ko
