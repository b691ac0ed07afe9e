#include "core/rules/set/set_rules.h"

#include "core/project/traceability.h"

namespace shallot {

QList<Finding> checkRequiredFields(const Project& project)
{
    static const Rule& rule = ruleNamed("NEED-FIELD");
    QMap<QString, QList<ItemRef>> lacking;
    QHash<QString, qsizetype> asked;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (!item.isNeed() || item.kind != ItemKind::Requirement)
            return;
        for (const QString& field : project.settings().requiredFields(item.type))
            ++asked[field];
        // ITEM-EMPTY reports missing content.
        for (const QString& field : missingFields(project, item)) {
            if (field != u"content")
                lacking[field].append(ref);
        }
    });
    QList<Finding> findings;
    for (auto field = lacking.cbegin(); field != lacking.cend(); ++field) {
        const bool isConvention = field->size() > 1 && field->size() * 2 > asked.value(field.key());
        for (const ItemRef ref : isConvention ? field->mid(0, 1) : *field) {
            auto finding = isConvention ? makeFinding(project.settings().config, rule, u"convention"_s, {}, field.key())
                                        : findingAtItem(project, ref, rule, {}, field.key());
            if (finding && isConvention)
                finding->arguments = {QString::number(field->size()), QString::number(asked.value(field.key()))};
            if (finding)
                findings.append(*finding);
        }
    }
    return findings;
}

} // namespace shallot
