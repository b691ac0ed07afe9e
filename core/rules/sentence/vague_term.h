#pragma once

#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

// What vague words leave open, which decides the question to ask and its weight.
enum class Vagueness : quint8 {
    Demand,
    InPassing,
    Amount,
    Blurred,
    Speed,
    LooseSpeed,
    Performance,
    LoosePerformance,
    Quality,
    Property,
    Means
};

struct VagueWords {
    TokenRange words;
    Vagueness vagueness = Vagueness::Demand;
    TextEdits slot;
};

// With less weight where the demand does not rest on the vague words.
Report reportOfVague(const Analysis& analysis, const Sentence& sentence, const VagueWords& vague);

} // namespace shallot
