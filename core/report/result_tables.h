#pragma once

#include "core/assess/results.h"
#include "core/report/summary.h"
#include "core/report/voice.h"

namespace shallot {

// The window and the report show the same two tables, so their totals cannot differ.
doc::Block resultTable(const AssessmentResults& results, const Voice& voice);
doc::Block findingTable(const Summary& summary, const Voice& voice);

} // namespace shallot
