#pragma once

#include "core/rules/reporter.h"

namespace shallot {

// Makes one finding a document of what the rules on links and fields find throughout it.
void foldRecurring(QList<Diagnosis>& findings, const Project& project);

} // namespace shallot
