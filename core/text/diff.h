#pragma once

#include "core/text/text_edit.h"

namespace shallot {

// The one edit that leaves out the start and the end that both texts share.
TextEdit difference(QStringView before, QStringView after);

// Edits of whole words, in order.
TextEdits wordDifference(QStringView before, QStringView after);

} // namespace shallot
