#pragma once

#include "core/language/analysis.h"

// The topics of resources/topics. Each always needs one detail, as a retry needs a count.
namespace shallot {

struct OpenTopic {
    TokenRange words;
    const char* name; // of the variant that asks for the detail
};

// The first topic that the sentence demands and that nothing in its statement settles.
std::optional<OpenTopic> openTopicIn(const Analysis& analysis, const Sentence& sentence);
// The topics that the statement is about, and whose detail it gives.
QStringList topicsSettledBy(const Analysis& analysis);
QStringList topicNames();

} // namespace shallot
