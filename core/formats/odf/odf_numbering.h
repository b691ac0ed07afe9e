#pragma once

#include "core/formats/odf/odf_styles.h"

#include <array>

namespace shallot {

// The numbers of one list, or of the headings, counted in the order in which they are asked for.
class OdfCounter {
public:
    static constexpr int levels = 10;

    // `style` is a list's or the outline's, and `level` counts from 0. A bullet gives "•".
    QString next(XmlNode style, int level, std::optional<int> start);

private:
    std::array<std::optional<int>, levels> m_numbers;
};

} // namespace shallot
