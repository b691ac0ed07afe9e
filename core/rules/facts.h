#pragma once

#include "core/base/boxed.h"
#include "core/base/message.h"
#include "core/language/claims/claim.h"
#include "core/language/claims/word_bag.h"
#include "core/language/fault_handling.h"
#include "core/language/pattern.h"
#include "core/language/usage.h"
#include "core/project/settings.h"

namespace shallot {

// The little that scoring and the project rules need of an analysis, so that the analysis itself need not be kept.
// Spans are in the statement, and empty where there is nothing to show.
struct ItemFacts {
    Language language = Language::English;
    Pattern pattern = Pattern::None;
    SafetyPattern safetyPattern = SafetyPattern::None;
    int shallCount = 0;
    int longestSentence = 0; // in words
    bool hasVerb = false;
    bool conjunctionJoinsActions = false;
    bool isSanctionedPair = false;
    bool statesTime = false;
    QString bindingForm; // "shall", "must", "~함"; empty where it tells nothing of the house style
    Span bindingWords;
    Span conjunction;
    Span contradiction;
    Claims claims;
    WordBag bag;
    Boxed<FaultHandling> faultHandling;
    QList<Usage> usages;
    QStringList settledTopics; // those whose detail it gives, which its neighbours then need not
};

// The folder of the Korean dictionary, if the text needs that and it cannot be opened; otherwise empty.
QString dictionaryMissingFor(QStringView text);
// For a text whose language is Other.
Message whyUnchecked(QStringView text);

ItemFacts factsOf(const Analysis& analysis, const Settings& settings, const QString& file = {});

} // namespace shallot
