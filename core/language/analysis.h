#pragma once

#include "core/language/document_terms.h"
#include "core/language/sentence.h"

namespace shallot {

// A requirement's text, cut into sentences and their parts. The tokens point into the two strings.
struct Analysis {
    Passage passage;
    QString folded;
    Language language = Language::English;
    QList<Sentence> sentences; // none for a language that is not checked
    DocumentTerms terms;       // a reworded text must be read with the same

    const QString& text() const { return passage.text; }
    QList<const Sentence*> obligations() const;
    // Those of the same statement that come before the sentence (-1) or after it (1), counted up to `most`.
    qsizetype obligationsBeside(const Sentence& sentence, int direction, qsizetype most) const;
};

// Of a sentence as it is typed, with its code in backticks.
Passage passageOf(const QString& input);

Analysis analyse(const Passage& passage, const Lexicon& lexicon, const DocumentTerms& terms = {});

} // namespace shallot
