#pragma once

#include "core/base/language.h"
#include "core/language/lexicon.h"

namespace shallot {

enum class Modality : quint8 {
    None,        // no verb was found
    Shall,       // shall; ~해야 한다
    Binding,     // must, has to; ~해야 함, ~할 것
    Weak,        // should, may, can; ~할 수 있다
    Future,      // will; ~할 것이다
    Descriptive, // the present tense; ~한다
    Imperative,
};

enum class SentenceRole : quint8 {
    Obligation,
    ListEntry,  // a line of the list that an obligation leads into
    Commentary, // notes and explanation, which the rules leave alone
};

enum class ConditionKind : quint8 { Event, State, Optional, Unwanted, Qualification };

struct Condition {
    TokenRange range;
    ConditionKind kind;
    bool isInner = false; // it may belong to a phrase within the action, and not to the main verb
};

enum class Joint : quint8 { None, And, Then, Or };

// Noun phrases that commas, "and" or "or" join.
struct Coordination {
    QList<TokenRange> members;
    Joint joint = Joint::None; // None if there are only commas

    TokenRange range() const { return {members.first().first, members.last().end}; }
};

struct Action {
    TokenRange range;   // from its own condition or subject, if it has one, to its last word
    TokenRange joiner;  // the words that tie it to the action before
    TokenRange subject; // only if it has its own
    TokenRange modal;   // only if it has its own
    qsizetype verb = 0;
    TokenRange object;
    Joint joint = Joint::None;
    bool isPassive = false;
    Coordination objects; // in English, one member for each thing that it acts on
};

enum class Bound : quint8 { None, Lower, Upper, Tolerance };

struct Quantity {
    TokenRange range; // number and unit
    double value = 0;
    Bound bound = Bound::None;
    bool isTime = false;
    bool hasTolerance = false;
    bool isLabel = false; // it names something and measures nothing: Table 4, ISO 26262

    TokenRange unit() const { return {range.first + 1, range.end}; }
};

inline constexpr Token blankToken;

// One sentence of either language. Every part is a range of its tokens.
struct Sentence {
    Language language = Language::English;
    SentenceRole role = SentenceRole::Obligation;
    bool leadsList = false;
    QChar bullet;      // the kind of mark of the list entry that it opens
    int statement = 0; // a Korean card has one for each bullet
    QList<Token> tokens;
    QList<QList<ko::Morpheme>> morphemes; // what the tokens of a Korean sentence point to
    const Lexicon* scannedWith = nullptr;
    QList<PhraseMatch> phrases;
    WordListSet lists; // of all its tokens

    QList<TokenRange> nounPhrases; // in English: a determiner, modifiers and a noun, without "of …" or a clause
    QList<Condition> conditions;
    TokenRange subject;
    TokenRange topic; // in Korean: marked 은 or 는 like a subject, but what the verb acts on
    Modality modality = Modality::None;
    TokenRange modal;     // in Korean the ending, which starts in the verb's own word
    TokenRange predicate; // in Korean the main verb with all of its ending: 조회할 수 있어야 한다
    bool isNegated = false;
    TokenRange clause; // the shall clause
    QList<Action> actions;
    QList<Quantity> quantities;

    // Finds the entries of the word lists among the tokens. The lexicon must outlive the sentence.
    void scan(const Lexicon& lexicon);
    const Lexicon& lexicon() const
    {
        Q_ASSERT(scannedWith);
        return *scannedWith;
    }

    // A blank token outside the sentence, so that looking at neighbours needs no bounds check.
    const Token& operator[](qsizetype at) const { return all().contains(at) ? tokens[at] : blankToken; }
    qsizetype size() const { return tokens.size(); }
    TokenRange all() const { return {0, size()}; }
    // Where the closing punctuation starts.
    qsizetype wordsEnd() const;
    bool isKorean() const { return language == Language::Korean; }

    // Of as much of the range as lies in the sentence.
    Span spanOf(TokenRange range) const;
    QStringView textOf(TokenRange range) const;

    // The longest entry of the list that starts at the token; empty if there is none.
    TokenRange phraseAt(qsizetype at, WordList list) const;
    // The list's entries in order, without those that lie inside another.
    QList<TokenRange> phrasesOf(WordList list) const;
    bool isWithin(qsizetype at, WordList list) const;
    bool has(WordList list) const { return lists[list.index()]; }
    bool has(WordList list, TokenRange range) const;
    // The first token of the range that is the word; the range's end if there is none.
    qsizetype find(QStringView word, TokenRange range) const;
    bool has(QStringView word, TokenRange range) const { return find(word, range) < range.end; }
    bool isInCondition(qsizetype at) const;
    // The noun phrase that the token is in; empty if there is none.
    TokenRange nounPhraseAt(qsizetype at) const;
};

} // namespace shallot
