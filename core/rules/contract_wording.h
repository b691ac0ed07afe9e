#pragma once

#include "core/language/analysis.h"
#include "core/rules/reporter.h"

namespace shallot {

// 철저히, 충분히 and 즉시 are the stock wording of a contractor's duties and of a bidder's instructions. A reviewer
// mentions them there, and sends nothing back for them. A duty that recurs with no period stays major.
void easeContractWording(QList<Diagnosis>& findings, const Analysis& analysis, const Config& config);

} // namespace shallot
