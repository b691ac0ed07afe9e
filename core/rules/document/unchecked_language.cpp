#include "core/rules/document/document_rules.h"
#include "core/rules/facts.h"

namespace shallot {

QList<Diagnosis> checkUncheckedLanguage(const Document& document, const QList<qsizetype>& foreign, const Config& config)
{
    static const Rule& rule = ruleNamed("DOC-LANGUAGE");
    QMap<QString, QList<qsizetype>> byMissingDictionary;
    for (const qsizetype index : foreign)
        byMissingDictionary[dictionaryMissingFor(document.items[index].text())] << index;
    QList<Diagnosis> findings;
    Reporter reporter(config, findings);
    for (auto items = byMissingDictionary.cbegin(); items != byMissingDictionary.cend(); ++items) {
        const QString variant = items.key().isEmpty() ? QString() : u"no-dictionary"_s;
        Diagnosis& finding = reporter.report(FaultSubject::ofDocument(document), {rule, variant, {}, variant});
        finding.arguments = {QString::number(items->size()), items.key()};
        finding.marker = document.items[items->first()].layout.marker;
        for (const qsizetype index : *items) {
            finding.location.spans.append(headlineOf(document, document.items[index]));
            finding.related.append({-1, index});
        }
    }
    return findings;
}

} // namespace shallot
