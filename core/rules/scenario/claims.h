#pragma once

#include "core/rules/scenario/scenario_reading.h"

// Outcomes as questions and answers, each a hash, so that scenarios are compared by looking up and never pair by pair.
namespace shallot {

using StepKey = std::size_t;

template<class... Parts>
StepKey stepKey(const Parts&... parts)
{
    return qHashMulti(0, parts...);
}

struct StepClaim {
    StepKey question = 0; // "what is the status?"
    StepKey answer = 0;   // "404"
};

// Two outcomes cannot both hold if they answer one of these differently.
QList<StepClaim> exclusiveClaimsOf(const StepWords& then, const QString& argument, const Lexicon& lexicon);
// A constant cannot give two outcomes that answer one of these differently, though both may hold at once.
QList<StepClaim> distinctiveClaimsOf(const StepWords& then, const QString& argument, const Lexicon& lexicon);
// The one figure in a text such as "Total: 12". A list may have several such lines, so two only seem to disagree.
QList<StepClaim> printedFiguresOf(const StepWords& then, const QString& argument);
bool contradict(const ReadStep& one, const ReadStep& other, const Lexicon& lexicon);

// It says in so many words that the action is accepted.
bool isSuccess(const StepWords& then);

// The same for steps that differ only in articles, capitals and the form of the verb.
StepKey meaningKeyOf(const StepWords& step, const QString& argument);
// The same for steps that differ only in their values, and that one step definition will therefore match.
StepKey wordingKeyOf(const StepWords& step);

} // namespace shallot
