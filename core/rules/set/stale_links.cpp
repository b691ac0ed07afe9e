#include "core/project/need_filter.h"
#include "core/project/traceability.h"
#include "core/rules/set/near_ids.h"

namespace shallot {

namespace {

void checkLinkCondition(const Project& project, ItemRef ref, const QString& field, const Link& link, SetCheck& check)
{
    const Item* target = link.condition.isEmpty() ? nullptr : project.findId(link.target);
    if (!target)
        return;
    QStringList values;
    // A field that the target does not set may get its value from an extension of the build.
    const auto valueOf = [&](const QString& name) {
        const QString value = effectiveValue(project, *target, name);
        values << name + u" = "_s + value;
        return value.isEmpty() ? u"[[unset]]"_s : value;
    };
    QString condition = link.condition;
    while (condition.startsWith(u'[') && condition.endsWith(u']'))
        condition = condition.sliced(1).chopped(1);
    if (filterHolds(condition, *target, project.settings(), valueOf) != false)
        return;
    values.removeDuplicates();
    static const QRegularExpression pin(uR"(^\s*version\s*==\s*["']?([\w.]+)["']?\s*$)"_s);
    const auto pinned = pin.match(condition);
    check.atItem(ref, pinned.hasMatch() ? "" : "condition", link.target, field).arguments =
        pinned.hasMatch() ? QStringList{pinned.captured(1), effectiveValue(project, *target, u"version"_s)}
                          : QStringList{condition, values.isEmpty() ? target->type : values.join(u", ")};
}

bool hasChangedSincePinned(const Project& project, ItemRef ref, const Relation& relation)
{
    const QString pinned = project.document(ref.document).pinnedHashes.value(relation.id);
    if (pinned.isEmpty() || !relation.isOwn || !relation.item.isValid())
        return false;
    const QString& now = project.document(relation.item.document).contentHash;
    return !now.isEmpty() && now != pinned;
}

} // namespace

void checkLinkConditions(const ProjectIndex& index, SetCheck& check)
{
    const Project& project = index.project;
    NearIds nearIds(project);
    project.forEachItem([&](ItemRef ref, const Item& item) {
        QStringList fields;
        for (const Relation& relation : index.graph.relationsOf(ref)) {
            if (relation.isOwn && item.hasNeedType() && !fields.contains(relation.field))
                fields << relation.field;
            if (hasChangedSincePinned(project, ref, relation))
                check.atItem(ref, "suspect", relation.id, relation.field);
            if (const QString now = relation.isResolved ? QString() : nearIds.inOtherRevision(relation.id);
                !now.isEmpty())
                check.atItem(ref, "", relation.id.section(u'~', 0, 1), relation.field).arguments = {
                    relation.id.section(u'~', 2), now.section(u'~', 2)};
        }
        QSet<QString> seen;
        for (const QString& field : std::as_const(fields)) {
            for (const Link& link : linksIn(effectiveValue(project, item, field))) {
                if (!link.condition.isEmpty() && !seen.contains(link.target)) {
                    seen << link.target;
                    checkLinkCondition(project, ref, field, link, check);
                }
            }
        }
    });
}

} // namespace shallot
