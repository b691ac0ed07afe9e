#pragma once

#include "core/base/result.h"

#include <chrono>

namespace shallot {

inline constexpr std::chrono::seconds longestConversion(120);

// Has LibreOffice turn a copy of the bytes, such as those of a "doc", into a "docx". It runs with a profile of its own,
// in which macros and links are off, and is ended when its time is up.
Result<QByteArray> convertedByLibreOffice(const QByteArray& bytes, const QString& from, const QString& to,
                                          std::chrono::milliseconds patience = longestConversion);

} // namespace shallot
