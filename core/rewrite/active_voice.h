#pragma once

#include "core/language/sentence.h"
#include "core/rewrite/fix.h"

namespace shallot::en {

// The noun phrase after "by" that names who acts; empty if there is none, or if it names a means.
TokenRange actorOf(const Sentence& sentence, const Action& action);

// "X shall be stored by Y" as "Y shall store X". With no actor in the sentence, `name` is the actor.
// Nothing where the result might not say the same.
std::optional<Fix> toActiveVoice(const Sentence& sentence, const Lexicon& lexicon, const QString& name);

} // namespace shallot::en
