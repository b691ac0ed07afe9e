#pragma once

#include "tests/support/folder.h"

namespace shallot::test {

// A feature of one scenario. The steps are one a line, and may go on into further scenarios.
QByteArray featureWith(const QString& steps);

// features/oven.feature and its ticket T1-oven, with which the gate finds no fault.
void writeOvenTicket(const Folder& folder);
// Where a file of that ticket lies, by its bare name.
QString ovenPathOf(const QString& name);

} // namespace shallot::test
