#include "core/rules/safety/safety_rules.h"

namespace shallot {

void checkLowerIntegrity(const ProjectIndex& index, SetCheck& check)
{
    const Project& project = index.project;
    const Lexicon& lexicon = project.settings().lexicon();
    project.forEachItem([&](ItemRef ref, const Item& item) {
        const auto own = item.kind == ItemKind::Requirement && index.graph.has(ref, Relation::Kind::Parent)
                             ? integrityOf(item, lexicon)
                             : std::nullopt;
        if (!own || safetyField(item, SafetyAttribute::Decomposition, lexicon))
            return;
        for (const Relation& relation : index.graph.relationsOf(ref)) {
            const Item* parent = relation.kind == Relation::Kind::Parent ? otherEndOf(relation, project) : nullptr;
            if (const auto above = parent ? integrityOf(*parent, lexicon) : std::nullopt;
                above && above->level > own->origin) {
                Diagnosis& finding = check.atItem(ref, "", own->field.value, own->field.name);
                finding.arguments = {parent->id, above->field.value};
                finding.related = relation.item.isValid() ? QList{relation.item} : QList<ItemRef>();
                return;
            }
        }
    });
}

} // namespace shallot
