#pragma once

#include "core/report/explanation.h"
#include "core/report/reference.h"

namespace shallot {

// All of these escape the user's text.
QString paragraphHtml(const QString& html);
QString findingHtml(const Finding& finding, Language language);
QString partsHtml(const QList<ReferenceEntry::Part>& parts);
QString htmlOf(const Explanation& explanation);

} // namespace shallot
