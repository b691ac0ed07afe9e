#include "core/rules/safety/safety_rules.h"

namespace shallot {

QList<ItemRef> safetyRequirementsOf(const Project& project)
{
    const Lexicon& lexicon = project.settings().lexicon();
    QList<ItemRef> refs;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (item.kind == ItemKind::Requirement && isSafetyRelated(item, lexicon) && !isRetired(item, lexicon))
            refs << ref;
    });
    return refs;
}

const Item* otherEndOf(const Relation& relation, const Project& project)
{
    if (relation.item.isValid())
        return &project.item(relation.item);
    return relation.isResolved ? project.findId(relation.id) : nullptr;
}

QList<ItemRef> lineageOf(const TraceGraph& graph, ItemRef item)
{
    // No safety concept is deeper, and a chain as long as the project would make this quadratic.
    constexpr qsizetype mostAncestors = 64;
    QList<ItemRef> lineage{item};
    for (qsizetype next = 0; next < lineage.size() && lineage.size() < mostAncestors; ++next) {
        for (const Relation& relation : graph.relationsOf(lineage[next])) {
            if (relation.kind == Relation::Kind::Parent && relation.item.isValid() && !lineage.contains(relation.item))
                lineage << relation.item;
        }
    }
    return lineage;
}

std::pair<ItemRef, std::optional<Field>> inheritedField(const Project& project, const TraceGraph& graph, ItemRef item,
                                                        SafetyAttribute attribute)
{
    for (const ItemRef holder : lineageOf(graph, item)) {
        if (const auto field = safetyField(project.item(holder), attribute, project.settings().lexicon()))
            return {holder, field};
    }
    return {};
}

} // namespace shallot
