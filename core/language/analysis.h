#pragma once

#include "core/language/sentence.h"

namespace shallot {

// A requirement's text, cut into sentences and their parts. The tokens point into the two strings.
struct Analysis {
    Passage passage;
    QString folded;
    Language language = Language::English;
    QList<Sentence> sentences; // none for a language that is not checked

    const QString& text() const { return passage.text; }
    QList<const Sentence*> obligations() const;
    QList<const Sentence*> obligationsBeside(const Sentence& sentence) const;
};

Analysis analyse(const Passage& passage, const Lexicon& lexicon);

} // namespace shallot
