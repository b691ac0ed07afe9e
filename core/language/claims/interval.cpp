#include "core/language/claims/interval.h"

#include "core/base/literals.h"

#include <algorithm>
#include <cmath>

namespace shallot {

namespace {

// Converting 0.2 s does not give exactly 200 ms.
double slackAt(double value, bool isRough)
{
    return std::isinf(value) ? 0 : std::abs(value) * (isRough ? 0.02 : 1e-9);
}

bool liesBelow(const Interval& lower, const Interval& upper)
{
    const double gap = upper.low - lower.high;
    const double slack = slackAt(upper.low, lower.isRough || upper.isRough);
    return gap > slack || ((lower.isStrict || upper.isStrict) && gap >= -slackAt(upper.low, false));
}

} // namespace

Interval Interval::complement() const
{
    return low == -endless ? Interval{high, endless, !isStrict, isRough} : Interval{-endless, low, !isStrict, isRough};
}

bool Interval::excludes(const Interval& other) const
{
    return liesBelow(*this, other) || liesBelow(other, *this);
}

bool Interval::covers(const Interval& other) const
{
    return low - slackAt(low, false) <= other.low && other.high <= high + slackAt(high, false) && !excludes(other);
}

QString Interval::key() const
{
    constexpr int digits = 10;
    return (isStrict ? u'(' : u'[') + QString::number(low, 'g', digits) + u',' + QString::number(high, 'g', digits)
           + u']';
}

} // namespace shallot
