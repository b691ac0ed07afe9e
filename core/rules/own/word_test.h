#pragma once

#include "core/language/sentence.h"
#include "core/rules/own/bounded_expression.h"

#include <QVarLengthArray>

namespace shallot {

// A sentence as a pattern reads it.
struct PlacedSentence {
    const Sentence& sentence;
    bool isLast = false; // of its requirement
};

// One token as word lists spell it: "a", "a*", "*a" or "a~".
struct Spelling {
    enum class Fit : quint8 { Whole, Start, End, WithParticle };

    QString text; // folded
    Fit fit = Fit::Whole;

    // One for each token of the written word, such as three for "and/or".
    static QList<Spelling> of(QString written);
    bool fits(const Token& token, const Lexicon& lexicon) const;
};

// The token is the word in some form. A Korean noun may have particles or 하다, and a verb is given with 다.
bool hasLemma(const Token& token, const QString& lemma, const Lexicon& lexicon);
// What follows a Korean noun in its token: 에게는, 해야. Nothing if the token is no form of that noun.
std::optional<QStringView> tailAfter(const Token& token, const QString& noun);

// How patterns see the sentence: each word with its classes, and then each part with its words.
QStringList readingOf(const Sentence& sentence);

using TokenRanges = QVarLengthArray<TokenRange, 4>;

// What one step of a pattern takes: a word, or a whole part of the sentence. It is written between < and >.
class WordTest {
public:
    explicit WordTest(const Spelling& spelling);
    static WordTest anyToken() { return {}; }
    static Result<WordTest> parse(const QString& written);

    // The end of what it takes from this token on; nothing if it does not fit.
    std::optional<qsizetype> endFrom(const PlacedSentence& placed, qsizetype at) const;
    // A quick look, which spares most sentences the search.
    bool mayFitIn(const Sentence& sentence) const;

private:
    using Part = TokenRanges (*)(const PlacedSentence&);
    struct Term {
        std::function<bool(const PlacedSentence&, qsizetype)> holds;
        bool isNegated = false;
    };

    WordTest() = default;
    Result<void> add(QString term);
    Result<void> addValued(const QString& key, const QStringList& values, bool isNegated);

    Part m_part = nullptr;
    std::optional<Spelling> m_spelling;
    std::optional<WordList> m_list; // which must have an entry among the words
    bool m_takesEntry = false;      // whole, however many words that has
    std::vector<Term> m_terms;
};

} // namespace shallot
