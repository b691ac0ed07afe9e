#pragma once

#include "core/language/claims/word_bag.h"

#include <QVarLengthArray>

namespace shallot {

// The lists of opposite actions and of states that exclude each other, by stem.
class Opposites {
public:
    explicit Opposites(const Lexicon& lexicon);

    bool oppose(quint32 one, quint32 other) const { return m_pairs.contains({one, other}); }

private:
    QSet<std::pair<quint32, quint32>> m_pairs;
};

// Several for each requirement are made and dropped, so they stay off the heap.
using BagWords = QVarLengthArray<BagWord, 24>;

// What tells two requirements with like words apart.
struct PairDifference {
    // The one that a reader should look at first comes first.
    enum class Kind : quint8 { Negation, Opposite, Value, Only, Actor, Condition, Name, Wording };
    // In this requirement and in the other. Either may be empty.
    using Words = std::pair<Span, Span>;

    PairDifference(const WordBag& mine, const WordBag& theirs, const Opposites& opposites);

    QMap<Kind, Words> named;
    // The words that only one has, but for a pair of opposites.
    BagWords onlyMine;
    BagWords onlyTheirs;
    bool sharesFigure = false;
    // Their conditions differ by an opposite, a "not" or a figure, so they may well be for two cases.
    bool turnsCondition = false;
    bool turnsDemand = false;

    Kind kind() const { return named.isEmpty() ? Kind::Wording : named.firstKey(); }
    // Each has a word of its own in that part.
    bool swaps(SentencePart part) const;
};

inline constexpr EnumNames<PairDifference::Kind, 8> pairDifferenceNames{
    {"negation", "opposite", "value", "only", "actor", "condition", "name", ""}};

} // namespace shallot
