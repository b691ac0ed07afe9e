#pragma once

#include "core/language/lexicon.h"

// What one word is made of. A token that is not Hangul has no morphemes, and so ends in nothing.
namespace shallot::ko {

const Morpheme& firstMorpheme(const Token& word);
const Morpheme& lastMorpheme(const Token& word);
bool hasMorpheme(const Token& word, Tag tag);
bool endsIn(const Token& word, Tag tag);
bool endsIn(const Token& word, Tag tag, std::initializer_list<QStringView> forms);

// The noun or root that the word starts with: 점등 in 점등해야, 사용자 in 사용자에게는. Empty in a native verb.
QStringView nounOf(const Token& word);
// All the particles that the word ends in: 에게는.
QStringView particlesOf(const Token& word);

// The word's last verb, adjective or copula; a blank morpheme if it has none.
const Morpheme& predicateOf(const Token& word);
// The word up to the end of that stem: 만든다 gives 만들, 보여준다 보여주, and 이하일 이하이. Empty if it has none.
QString stemOf(const Token& word);

// The noun takes 하다: 점등, 초기화, 모니터링, 재전송.
bool isActionNoun(QStringView noun, const Lexicon& lexicon);
// The action noun that the noun is or ends in: 수집 in 자료수집. Empty if there is none.
QStringView deedIn(QStringView noun, const Lexicon& lexicon);

} // namespace shallot::ko
