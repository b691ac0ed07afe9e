#pragma once

#include "core/language/sentence.h"

namespace shallot::en {

// Fills in the sentence's parts. There is no tagger: the modal anchors the sentence, closed-class words cut the
// clauses, and WordNet says what each other word can be.
void parse(Sentence& sentence);

// The main verbs from `start` on, which is just after the modal.
QList<Action> findActions(const Sentence& sentence, qsizetype start);

} // namespace shallot::en
