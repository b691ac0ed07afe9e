#pragma once

#include <QString>

#include <limits>

namespace shallot {

// The values that a figure allows, in its dimension's base unit.
struct Interval {
    static constexpr double endless = std::numeric_limits<double>::infinity();

    double low = -endless;
    double high = endless;
    bool isStrict = false; // "less than", and not "at most"
    bool isRough = false;  // converted from months or miles, which authors round

    bool isOneSided() const { return (low == -endless) != (high == endless); }
    // What "not" leaves of a one-sided interval.
    Interval complement() const;
    bool excludes(const Interval& other) const;
    bool covers(const Interval& other) const;
    // Equal for equal intervals.
    QString key() const;
};

} // namespace shallot
