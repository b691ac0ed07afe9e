#pragma once

#include "tests/support/folder.h"

namespace shallot::test {

// The file after its first requirement is given this text, and a new requirement each further one; or else the id of
// the message that refuses it. Nothing is saved, and no rule is involved.
QString reworded(const Folder& folder, const QStringList& parts);

} // namespace shallot::test
