#include "core/rules/document/document_rules.h"

namespace shallot {

QList<Finding> checkEmptyRequirements(const Document& document, const Config& config)
{
    static const Rule& rule = ruleNamed("ITEM-EMPTY");
    QList<Finding> findings;
    for (qsizetype i = 0; i < document.items.size(); ++i) {
        const Item& item = document.items[i];
        const auto spoilsIt = [&](const Slip& slip) { return slip.itemAt == item.source.begin; };
        if (item.kind != ItemKind::Requirement || !item.text().isEmpty()
            || std::ranges::any_of(document.slips, spoilsIt))
            continue;
        if (auto finding =
                makeFinding(config, rule, item.body.isEmpty() ? QString() : u"no-prose"_s, item.key, item.id)) {
            finding->where.item = i;
            finding->part = item.part;
            finding->places = {headlineOf(document, item)};
            findings.append(*finding);
        }
    }
    return findings;
}

} // namespace shallot
