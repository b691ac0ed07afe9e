#pragma once

#include "core/language/claims/measure.h"

namespace shallot {

// A word of a sentence, reduced so that two ways of saying one thing come out alike.
struct Term {
    QString text;
    Span span;
    const Measure* measure = nullptr;
    bool isName = false; // in capitals, as the value of a signal or a mode is
};

using Terms = QList<Term>;

// Words in one role, such as "to the gateway" or 게이트웨이에.
struct Phrase {
    QString role; // empty for the object
    Terms terms;
    bool isInner = false; // it belongs to a clause within the action
};

// What one action says, without its conditions.
struct Gist {
    Terms subject;
    Term verb; // no text for "be"
    QList<Phrase> phrases;
    bool isNegated = false;
    bool isAbility = false;
};

// One sentence, as the two languages' readers get it.
struct Reading {
    const Sentence& sentence;
    const Lexicon& lexicon;
    QList<Measure> measures;

    // Null if the token is in none.
    const Measure* measureAt(qsizetype at) const;
    Term termFor(const Measure& measure) const { return {measure.key(), sentence.spanOf(measure.range), &measure}; }
    // Puts one word for all of its synonyms, those of several words too.
    void unify(Terms& terms) const;
    QString unified(const QString& word) const;
    bool isKnown(const QString& word) const;
};

QString joined(const Terms& terms);
// Turns "send a notification to X" into "notify X".
void takeVerbFromNoun(Gist& gist, const Lexicon& lexicon);

// A noun's singular or a verb's base form.
QString lemmaOf(const Token& token, const Lexicon& lexicon);

// `rest` are the tokens of the action and around it that are not its subject, its modal or a condition.
Gist englishGist(const Reading& reading, const Action& action, const QList<qsizetype>& rest);
Gist koreanGist(const Reading& reading, const Action& action, const QList<qsizetype>& rest);

// The clauses that "and" joins in the range, without the word that makes a condition of them.
QStringList englishClauses(const Reading& reading, TokenRange range);
QStringList koreanClauses(const Reading& reading, TokenRange range);

} // namespace shallot
