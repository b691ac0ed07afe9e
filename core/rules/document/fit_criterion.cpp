#include "core/rules/document/document_rules.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool asksForMeasure(const Diagnosis& finding)
{
    static const QStringList rules = u"P5 R7 R34 R35 TEXT-NO-DETAIL TEXT-NO-VALUE"_s.split(u' ');
    return finding.location.isInStatement() && rules.contains(finding.rule->id);
}

// In a field, or in what follows the statement before the next item. Criteria of acceptance must give a figure.
bool hasFitCriterion(const Document& document, qsizetype index)
{
    constexpr qsizetype farthest = 1200;
    static const QRegularExpression criterion(
        uR"((?i)\bfit[ _-]criteri(?:on|a)\W+(?!tb[dc]\b|n/?a\b|none\b)\w|\bacceptance[ _-]criteri(?:on|a)\b(?s:.){0,300}?\pL \d)"_s);
    const Item& item = document.items[index];
    if (std::ranges::any_of(item.fields, [](const Field& field) {
            return criterion.match(field.name + u": "_s + field.value).hasMatch();
        }))
        return true;
    const QString& source = document.source(item.part).text();
    const qsizetype begin = std::max(item.source.begin, item.statement().sourceSpan().begin);
    const bool hasNext = index + 1 < document.items.size() && document.items[index + 1].part == item.part;
    const qsizetype end = hasNext ? document.items[index + 1].source.begin : source.size();
    const QStringView below = QStringView(source).mid(begin, std::clamp<qsizetype>(end - begin, 0, farthest));
    return below.contains(u"riteri") && below.toString().contains(criterion);
}

} // namespace

bool isMeasuredByFitCriterion(const Diagnosis& finding, const Document& document)
{
    return finding.where.item >= 0 && asksForMeasure(finding) && hasFitCriterion(document, finding.where.item);
}

} // namespace shallot
