#pragma once

#include "core/rewrite/content_words.h"

namespace shallot {

enum class Force : quint8 { Description, Intention, Command, Permission, Recommendation, Obligation };

// What one action of a sentence asks, of whom and when. It points into the sentence's text.
struct Demand {
    struct Circumstance {
        ContentWords words;
        bool isInner = false;
    };

    Force force = Force::Description;
    bool isNegated = false;
    bool isAbility = false;
    ContentWords actor; // of a passive, the one after "by"
    ContentWords verb;
    QList<Circumstance> conditions; // those that reach this action
};

// One for each action.
QList<Demand> demandsOf(const Sentence& sentence);

// Of the modal that starts at the token.
Force forceOfModal(const Sentence& sentence, qsizetype at);

} // namespace shallot
