#include "core/rules/document/document_rules.h"

namespace shallot {

QList<Diagnosis> checkEmptyRequirements(const Document& document, const Config& config)
{
    static const Rule& rule = ruleNamed("ITEM-EMPTY");
    QList<Diagnosis> findings;
    Reporter reporter(config, findings);
    for (qsizetype i = 0; i < document.items.size(); ++i) {
        const Item& item = document.items[i];
        const auto spoilsIt = [&](const MarkupFault& fault) { return fault.itemAt == item.source.begin; };
        if (item.kind != ItemKind::Requirement || !item.text().isEmpty()
            || std::ranges::any_of(document.markupFaults, spoilsIt))
            continue;
        reporter.report(FaultSubject::ofItem(document, {-1, i}),
                        {rule, item.body.isEmpty() ? QString() : u"no-prose"_s, item.id});
    }
    return findings;
}

} // namespace shallot
