#include "core/text/scripts.h"

namespace shallot {
namespace {

constexpr QStringView normalSigns = u"0123456789+-=()";
constexpr QStringView raisedSigns = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾";
constexpr QStringView loweredSigns = u"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎";

QStringView signsAt(Baseline baseline)
{
    if (baseline == Baseline::Normal)
        return normalSigns;
    return baseline == Baseline::Raised ? raisedSigns : loweredSigns;
}

} // namespace

QChar atBaseline(QChar sign, Baseline baseline)
{
    const bool isMinus = baseline != Baseline::Normal && (sign == u'−' || sign == u'–');
    const qsizetype index = signsAt(baselineOf(sign)).indexOf(isMinus ? u'-' : sign);
    return index < 0 ? sign : signsAt(baseline)[index];
}

Baseline baselineOf(QChar sign)
{
    if (sign < raisedSigns[2])
        return Baseline::Normal;
    if (raisedSigns.contains(sign))
        return Baseline::Raised;
    return loweredSigns.contains(sign) ? Baseline::Lowered : Baseline::Normal;
}

} // namespace shallot
