#pragma once

#include "core/language/analysis.h"
#include "core/rules/reporter.h"

namespace shallot {

// A Korean sentence with a new subject or condition and its old ending is neither an outline nor a requirement. So
// each such fix takes the ending's fix along, or is withdrawn if the ending has none.
void makeKoreanFixesWhole(QList<Diagnosis>& findings, const Analysis& analysis);

} // namespace shallot
