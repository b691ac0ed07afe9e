#pragma once

#include "core/language/analysis.h"
#include "core/language/claims/measure.h"

namespace shallot {

// A figure that a claim sets, as opposed to one that says which thing is meant.
struct ClaimedValue {
    std::size_t role = 0;
    Interval values;
    Span span;
    Timing timing = Timing::None;
};

// A verb's place in a pair of opposites.
struct VerbSide {
    std::size_t pair = 0;
    std::size_t side = 0;
    bool excludesOther = false; // a system may well both open and close a thing, at different times
};

// What one action of a requirement demands, reduced to hashes. Only claims with the same topic can conflict.
struct Claim {
    enum class Stance : quint8 { Demands, Forbids, Limits, Allows };

    std::size_t topic = 0; // conditions, subject, objects, and what the state is a choice between
    std::size_t whole = 0; // equal for claims that say the same
    std::size_t verb = 0;
    QList<VerbSide> sides;
    std::size_t state = 0; // "ON" in "set it to ON"
    Stance stance = Stance::Demands;

    bool keeps = false;         // its verb says that something stays
    bool valuesExclude = false; // a port may well support two rates
    QList<ClaimedValue> values;
    Span verbSpan;
    Span stateSpan;
};

struct Claims {
    std::size_t whole = 0;     // equal for duplicates; 0 if the text says too little to compare
    bool leansOnPlace = false; // who or what is meant shows only from where it stands
    QList<Claim> all;
};

// `file` limits a requirement about "the component", or about nobody, to its own place.
Claims claimsOf(const Analysis& analysis, const Lexicon& lexicon, const QString& file = {});

struct Conflict {
    enum class Kind : quint8 { Negation, Opposite, State, Value };

    Kind kind;
    Span first; // the words that differ, in each text
    Span second;
};

std::optional<Conflict> conflictBetween(const Claim& first, const Claim& second);

} // namespace shallot
