#pragma once

#include "core/text/scripts.h"

namespace shallot {

// What a pair of delimiters does to the text between them.
enum class Styling : quint8 { Emphasis, Link, Role, Raised, Lowered, Struck };

// By the opening delimiter, in any of the markups: "**", "[", "<sup>", ":sub:`", "~~".
Styling stylingOf(QStringView opener);

Baseline baselineOf(Styling styling);

} // namespace shallot
