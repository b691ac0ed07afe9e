#include "core/project/need_conventions.h"
#include "core/rules/set/set_rules.h"

#include "core/project/traceability.h"

namespace shallot {

void checkRequiredFields(const ProjectIndex& index, SetCheck& check)
{
    const Project& project = index.project;
    QMap<QString, QList<ItemRef>> lacking;
    QHash<QString, qsizetype> asked;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (!item.hasNeedType() || item.kind != ItemKind::Requirement)
            return;
        for (const QString& field : requiredFieldsOf(project.settings(), item.type))
            ++asked[field];
        // ITEM-EMPTY reports missing content, and LINK-ORPHAN a missing parent.
        for (const QString& field : missingFields(project, item)) {
            if (field != u"content"
                && !(index.graph.links().value(field).role == LinkRole::Parent && index.graph.isOrphan(ref)))
                lacking[field].append(ref);
        }
    });
    for (auto field = lacking.cbegin(); field != lacking.cend(); ++field) {
        if (check.asConvention(field.key(), *field, asked.value(field.key())))
            continue;
        for (const ItemRef ref : *field)
            check.atItem(ref, "", field.key());
    }
}

} // namespace shallot
