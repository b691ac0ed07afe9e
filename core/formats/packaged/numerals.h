#pragma once

#include <QString>

namespace shallot {

// An automatic number in a format as Word names it, such as "lowerRoman" or "ganada". Any other gives digits.
QString numeralOf(int number, const QString& format);

} // namespace shallot
