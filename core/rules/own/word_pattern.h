#pragma once

#include "core/rules/own/word_test.h"

namespace shallot {

// A pattern over the words of an analysed sentence; docs/own-rules.md has its syntax. No step is tried twice at one
// word, so a search takes time in proportion to the steps and the words, whatever the pattern.
class WordPattern {
public:
    static constexpr qsizetype mostSteps = 400;

    struct Step {
        enum class Kind : quint8 { Take, Fork, Jump, MarkStart, MarkEnd, AtStart, AtEnd };

        Kind kind = Kind::Take;
        qsizetype first = 0;  // the test to take by, or how far to jump
        qsizetype second = 0; // how far a fork jumps if its first way fails
    };

    static Result<WordPattern> parse(const QString& written);

    // The marked words of each match, or else all of them. Matches do not overlap.
    QList<TokenRange> findIn(const PlacedSentence& placed) const;
    // From its first word to its last; the closing punctuation may be left out.
    bool fitsWhole(const PlacedSentence& placed) const;

private:
    friend class PatternParser;
    friend class PatternSearch;

    bool mayOccurIn(const Sentence& sentence) const;

    QList<Step> m_steps;
    std::vector<WordTest> m_tests;
    QList<qsizetype> m_neededTests; // by every match
};

} // namespace shallot
