#include "core/rules/set/variant_branches.h"

#include "core/project/need_filter.h"

#include <QDir>

namespace shallot {

VariantBranches::VariantBranches(const Project& project) : m_project(project)
{
    const QDir root(project.settings().root);
    for (qsizetype index = 0; index < project.documents().size(); ++index) {
        for (const Inclusion& inclusion : project.document(index).inclusions) {
            const qsizetype included = project.indexOfFile(root.relativeFilePath(inclusion.path));
            if (!inclusion.isImport && included >= 0)
                m_inclusions[included].append({index, &inclusion});
        }
    }
}

QString VariantBranches::conditionOf(ItemRef item) const
{
    const Item& requirement = m_project.item(item);
    if (!requirement.hasNeedType())
        return {};
    const auto inclusions = inclusionsOf(item.document);
    QStringList conditions{inclusions.size() == 1 ? inclusions.first().second->condition : QString(),
                           requirement.value(conditionField)};
    conditions.removeAll(QString());
    return conditions.join(u" and ");
}

bool VariantBranches::meet(ItemRef a, ItemRef b) const
{
    const QString one = conditionOf(a);
    const QString other = conditionOf(b);
    if (one.isEmpty() || other.isEmpty() || one == other || one.startsWith(other + u" and "_s)
        || other.startsWith(one + u" and "_s))
        return true;
    const NeedTypes& needs = m_project.settings().needs;
    return needs.isChosen(one) == true && needs.isChosen(other) == true;
}

} // namespace shallot
