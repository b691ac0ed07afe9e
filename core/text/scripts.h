#pragma once

#include <QString>

// Plain text has no formatting, so raised and lowered signs stand in it as Unicode's own: 10³, 10⁻⁶, CO₂.
namespace shallot {

enum class Baseline : quint8 { Normal, Raised, Lowered };

// The sign as it reads at that height; itself if Unicode has no such form, as for letters.
QChar atBaseline(QChar sign, Baseline baseline);
// Raised for "³", Normal for "3".
Baseline baselineOf(QChar sign);

} // namespace shallot
