#pragma once

#include "core/report/explanation.h"

namespace shallot {

// All of these escape the user's text.
QString paragraphHtml(const QString& html);
QString findingHtml(const Finding& finding, Language language);
// A rule's reason, remedy and examples.
QString ruleHtml(const Rule& rule, const QString& advice, Language language);
QString criterionHtml(const Criterion& criterion, Language language);
QString htmlOf(const Explanation& explanation);

} // namespace shallot
