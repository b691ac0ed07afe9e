#include "core/rules/document/document_rules.h"
#include "core/rules/facts.h"

namespace shallot {

QList<Finding> checkUncheckedLanguage(const Document& document, const QList<qsizetype>& foreign, const Config& config)
{
    static const Rule& rule = ruleNamed("DOC-LANGUAGE");
    QMap<QString, QList<qsizetype>> byMissingDictionary;
    for (const qsizetype index : foreign)
        byMissingDictionary[dictionaryMissingFor(document.items[index].text())] << index;
    QList<Finding> findings;
    for (auto items = byMissingDictionary.cbegin(); items != byMissingDictionary.cend(); ++items) {
        const QString variant = items.key().isEmpty() ? QString() : u"no-dictionary"_s;
        auto finding = makeFinding(config, rule, variant, document.file, {}, variant);
        if (!finding)
            continue;
        finding->arguments = {QString::number(items->size()), items.key()};
        finding->marker = document.items[items->first()].layout.marker;
        for (const qsizetype index : *items) {
            finding->places.append(headlineOf(document, document.items[index]));
            finding->related.append({-1, index});
        }
        findings << *finding;
    }
    return findings;
}

} // namespace shallot
