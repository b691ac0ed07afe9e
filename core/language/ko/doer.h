#pragma once

#include "core/language/analysis.h"

namespace shallot::ko {

enum class Doer : quint8 { Unknown, System, Supplier, User };

// Who does what a sentence with no subject asks for. It is told from the verb, its object, the class in the item's id
// (SFR, PMR) and the item's other sentences, and is Unknown unless they agree.
Doer doerOf(const Analysis& analysis, const Sentence& sentence, QStringView itemKey, const Lexicon& lexicon);

// It names a party to the contract, or the work around the product: 사업, 산출물, 검수.
bool speaksOfProject(const Sentence& sentence);

// An organisation or a system acts, though it is marked 에서: 서버에서 권한을 확인한다.
bool hasActorAsPlace(const Sentence& sentence);

// Only a product's own user buys, signs up or writes a review. Others who search or edit may be its operators.
bool isConsumersDeed(const Analysis& analysis, const Sentence& sentence);

} // namespace shallot::ko
