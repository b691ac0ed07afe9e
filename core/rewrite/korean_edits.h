#pragma once

#include "core/language/sentence.h"
#include "core/text/text_edit.h"

namespace shallot::ko {

// The particle, in the form that fits, after the word that ends at the token.
TextEdit addingParticle(const Sentence& sentence, qsizetype at, QStringView particle, const Lexicon& lexicon);

// The phrase without the particle that it ends in.
QString withoutParticle(const Sentence& sentence, TokenRange phrase);
QString withParticle(const QString& words, QStringView particle, const Lexicon& lexicon);

// Makes the particle that is joined to the token before `at` fit other words. Nothing if there is none.
TextEdits refittingParticle(const Sentence& sentence, qsizetype at, QStringView words, const Lexicon& lexicon);

// "Tail Lamp는 IRCU에 의해 점등되어야" as "IRCU는 Tail Lamp를 점등해야"; empty where that might not say the same.
TextEdits toActiveVoice(const Sentence& sentence, const Lexicon& lexicon);

} // namespace shallot::ko
