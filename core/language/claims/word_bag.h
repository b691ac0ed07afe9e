#pragma once

#include "core/language/analysis.h"
#include "core/language/claims/measure.h"

namespace shallot {

enum class SentencePart : quint8 { Actor, Condition, Verb, Rest };

// A content word, reduced so that its forms and its synonyms come out alike.
struct BagWord {
    quint32 stem = 0; // a hash
    quint16 begin = 0;
    quint8 length = 0;
    SentencePart part = SentencePart::Rest;

    Span span() const { return {begin, qsizetype{begin} + length}; }
};

struct BagFigure {
    quint32 dimension = 0; // a hash
    Interval values;
    Span span;
    bool isInCondition = false;
    bool isLabel = false; // it numbers the noun before it
};

// What a requirement is about, without its grammar: enough to find those that are like it, and to say what differs.
struct WordBag {
    QList<BagWord> words; // each stem once, by its hash
    QList<BagFigure> figures;
    Span denial;      // "not" or "reject" in what it demands; empty if there is none, or they cancel out
    Span restriction; // "only"
    bool deniesCondition = false;
};

WordBag wordBagOf(const Analysis& analysis, const Lexicon& lexicon);
// Of a word as a list spells it.
quint32 stemOfListed(const QString& word, const Lexicon& lexicon);

} // namespace shallot
