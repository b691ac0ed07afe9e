#pragma once

#include "core/rules/finding.h"

namespace shallot {

// Makes one finding a document of what the rules on links and fields find throughout it.
void foldRecurring(QList<Finding>& findings, const Project& project);

} // namespace shallot
