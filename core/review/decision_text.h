#pragma once

#include "core/review/decision.h"
#include "core/rules/finding.h"

namespace shallot {

// How a record reads in a list, in no particular language.
struct RecordWording {
    QString verdict; // as programs see it; its title is the message "verdict.NAME"
    QString topic;   // the rule, criterion, checklist or axis
    QString detail;  // the words or the score
};

RecordWording wordingOf(const Decision& decision);

// "Deferred by Kim on 2026-03-01: reason"; empty for an open finding.
QString decisionText(const Finding& finding, Language language);
QString decisionText(const Decision& decision, const QList<DecisionPtr>& dissent, Language language);
// An answer that was given without words gets some.
QString reasonOf(const Decision& decision, Language language);
QString verdictTitle(const Decision& decision, Language language);

} // namespace shallot
