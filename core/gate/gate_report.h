#pragma once

#include "core/gate/gate.h"
#include "core/report/report_document.h"

namespace shallot {

// The heading level of a tier, such as Must Fix.
inline constexpr int gateTierLevel = 3;

// The tally, the three tiers, and what to do next.
ReportDocument reportOf(const Gate& gate, Language language);
// The remarks and the scenarios, these with their steps if asked.
ReportDocument evidenceOf(const Gate& gate, const Question& question, Language language, bool withSteps);
ReportDocument checklistReportOf(const Gate& gate, Language language);
QString answerText(const Question& question, Language language);

QByteArray gateAsJson(const Gate& gate, Language language);

} // namespace shallot
