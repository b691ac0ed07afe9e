#pragma once

#include "core/language/sentence.h"

namespace shallot::en {

// Fills in the sentence's parts. The words get their tags, the tags make the noun phrases, and the modal anchors the
// rest.
void parse(Sentence& sentence);

// The main verbs from `start` on, which is just after the modal.
QList<Action> findActions(const Sentence& sentence, qsizetype start);

} // namespace shallot::en
