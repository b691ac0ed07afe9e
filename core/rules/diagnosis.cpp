#include "core/rules/diagnosis.h"

#include "core/base/hash.h"

namespace shallot {

void Diagnosis::setDetail(const FaultDetail& known)
{
    detail = known;
}

QString Diagnosis::idWith(QStringView key) const
{
    return shortHash({key, rule->id, excerpt, distinction});
}

QString Diagnosis::message(Language language) const
{
    return fillIn(rule->variant(variant).message.in(language),
                  QStringList{quotation.isEmpty() ? excerpt : quotation} + arguments);
}

QString Diagnosis::advice(Language language) const
{
    return fillIn(rule->variant(variant).how.in(language),
                  QStringList{quotation.isEmpty() ? excerpt : quotation} + arguments);
}

QList<Span> Diagnosis::sourceSpans(const Document& document) const
{
    if (!location.isInStatement())
        return location.spans;
    QList<Span> spans;
    for (const Span words : location.spans)
        spans.append(document.items[where.item].statement().toSource(words));
    return spans;
}

} // namespace shallot
