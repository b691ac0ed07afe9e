#pragma once

#include "core/review/review.h"

namespace shallot {

struct ExampleTrial {
    std::optional<Error> failure;
    QString afterwards;  // a bad example with its fix; empty if there is none
    QStringList reading; // of one that fails: how patterns see its words and parts
};

// The bad examples, and then the good ones.
QList<ExampleTrial> tryExamples(const OwnRule& written, const Rule& rule, const Settings& settings);
// What an example of an own rule does that it should not.
QList<Error> failedExamplesOf(const OwnRule& written, const Rule& rule, const Settings& settings);

// A place in the project at which a rule would report, or a question be asked.
struct RuleHit {
    ItemRef item;
    Span words; // in its statement; empty for a field and a question
    Bilingual message;
    QString afterwards; // the statement with the fix; empty if there is none
};

struct RuleTrial {
    QList<RuleHit> hits; // the first few
    qsizetype count = 0;
    qsizetype itemsRead = 0;
};

// Runs this rule alone, which the project need not have yet. It can be cancelled.
RuleTrial tryRule(const Rule& rule, const Review& review, qsizetype mostHits);

} // namespace shallot
