#pragma once

#include <QString>

namespace shallot {

// The code of a format that a workbook uses without defining it. Dates that follow the reader's country are ISO's.
QString builtInNumberFormat(int id);

// The number as Excel shows it under a format code. Days count from 1900, or from 1904.
QString formattedNumber(double value, const QString& code, bool countsFrom1904 = false);

// What the code puts before and after a cell's text, as "FAN-" in "FAN-"@.
std::pair<QString, QString> textAffixesOf(const QString& code);

} // namespace shallot
