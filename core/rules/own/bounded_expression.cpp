#include "core/rules/own/bounded_expression.h"

namespace shallot {

BoundedExpression::BoundedExpression(const QString& written)
    : m_expression(u"(*LIMIT_MATCH=20000)"_s + QRegularExpression::anchoredPattern(written),
                   QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::DotMatchesEverythingOption)
{
}

Result<BoundedExpression> BoundedExpression::of(const QString& written)
{
    constexpr qsizetype probeLength = 48;
    const BoundedExpression bounded(written);
    for (const QRegularExpression& expression : {QRegularExpression(written), bounded.m_expression}) {
        if (!expression.isValid())
            return failure(Message{"own.badExpression", {written, expression.errorString()}});
    }
    // A repeat within a repeat shows on a run of one character, after whatever the expression starts with.
    static const QRegularExpression opening(uR"(^\^?([\w -]*))"_s, QRegularExpression::UseUnicodePropertiesOption);
    for (const QString& start : {QString(), opening.match(written).captured(1)}) {
        for (const QChar repeated : QString(written + u"aA0 가"_s)) {
            // The last characters keep the engine from seeing at once that there can be no match.
            if (!bounded.m_expression.match(start + QString(probeLength, repeated) + u'\1' + written).isValid())
                return failure(Message{"own.costlyExpression", {written}});
        }
    }
    return bounded;
}

} // namespace shallot
