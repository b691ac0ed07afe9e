#pragma once

#include "core/review/decision.h"
#include "core/rules/finding.h"

namespace shallot {

// "Deferred by Kim on 2026-03-01: reason"; empty for an open finding.
QString decisionText(const Finding& finding, Language language);
QString decisionText(const Decision& decision, const QList<DecisionPtr>& dissent, Language language);
QString verdictTitle(const Decision& decision, Language language);

} // namespace shallot
