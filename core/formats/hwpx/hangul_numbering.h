#pragma once

#include "core/formats/packaged/xml.h"

#include <array>
#include <optional>

namespace shallot {

// In a format as Hancom Office names it, such as "HANGUL_SYLLABLE".
QString hangulNumeralOf(int number, const QString& format);

// Works out the numbers that Hancom Office shows, counting in the order in which it is asked.
class HangulNumbering {
public:
    static constexpr int levels = 10;

    explicit HangulNumbering(XmlNode header);
    // `level` counts from 0. Empty if the file defines no such number.
    QString next(const QString& numberingId, int level);

private:
    QHash<QString, XmlNode> m_numberings;
    QHash<QString, std::array<std::optional<int>, levels>> m_counters;
};

} // namespace shallot
