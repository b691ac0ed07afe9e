#pragma once

#include <QString>

namespace shallot {

// The script of Hancom Office's equation editor, such as "{a+b} over 2 LEQ 10^{-6}", as it reads on one line.
QString linearHangulEquation(const QString& script);

} // namespace shallot
