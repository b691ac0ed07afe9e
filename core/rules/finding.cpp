#include "core/rules/finding.h"

#include "core/base/hash.h"

namespace shallot {

QString Finding::idWith(QStringView key) const
{
    return shortHash({key, rule->id, excerpt, neighbours});
}

QString Finding::message(Language language) const
{
    return fillIn(rule->variant(variant).message.in(language),
                  QStringList{quotation.isEmpty() ? excerpt : quotation} + arguments);
}

QString Finding::advice(Language language) const
{
    return fillIn(rule->variant(variant).how.in(language),
                  QStringList{quotation.isEmpty() ? excerpt : quotation} + arguments);
}

const Fix* Finding::suggestion() const
{
    if (fix)
        return &*fix;
    return unwritable ? &unwritable->fix : nullptr;
}

QString Finding::suggestionTitle(Language language) const
{
    if (fix)
        return fix->title(language);
    return say(meaningChange(language).isEmpty() ? "fix.unwritable" : "fix.unwritableChange", language);
}

QString Finding::meaningChange(Language language) const
{
    const Fix* own = suggestion();
    return own && own->changesMeaning()
               ? sayKey(u"meaning."_s + meaningChangeNames.nameOf(own->meaningChange), language, {excerpt})
               : QString();
}

QList<Span> Finding::sourcePlaces(const Document& document) const
{
    if (!isInStatement)
        return places;
    QList<Span> spans;
    for (const Span place : places)
        spans.append(document.items[where.item].statement().toSource(place));
    return spans;
}

std::optional<Finding> makeFinding(const Config& config, const Rule& rule, const QString& variant, QStringView key,
                                   const QString& excerpt, QStringView neighbours)
{
    const auto severity = severityIn(config, rule, variant);
    if (!severity)
        return std::nullopt;
    Finding finding{.rule = &rule,
                    .variant = variant,
                    .severity = *severity,
                    .excerpt = excerpt,
                    .neighbours = neighbours.toString()};
    finding.id = finding.idWith(key);
    return finding;
}

Span headlineOf(const Document& document, const Item& item)
{
    return {item.source.begin,
            std::min(item.source.end, lineEndAt(document.source(item.part).text(), item.source.begin))};
}

Finding placedIn(qsizetype document, Finding finding)
{
    finding.where.document = document;
    for (ItemRef& other : finding.related)
        other.document = document;
    return finding;
}

} // namespace shallot
