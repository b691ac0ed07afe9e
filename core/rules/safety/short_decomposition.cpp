#include "core/rules/safety/safety_rules.h"

namespace shallot {

namespace {

// The children among which a requirement's ASIL is shared out.
struct Shares {
    QList<ItemRef> lowered;
    QStringList titles;
    int sum = 0;           // QM counts 0 and ASIL D counts 4: each scheme of ISO 26262-9 then adds up
    bool hasWhole = false; // a child carries the parent's level alone
};

Shares sharesOf(const ProjectIndex& index, ItemRef parent, Asil level)
{
    const Lexicon& lexicon = index.project.settings().lexicon();
    Shares shares;
    for (const Relation& relation : index.graph.relationsOf(parent)) {
        const Item* child = relation.kind == Relation::Kind::Child ? otherEndOf(relation, index.project) : nullptr;
        const auto own = child && !isRetired(*child, lexicon) ? integrityOf(*child, lexicon) : std::nullopt;
        if (!own || shares.lowered.contains(relation.item))
            continue;
        shares.hasWhole = shares.hasWhole || own->level >= level;
        const bool isDeclared = own->origin >= level || safetyField(*child, SafetyAttribute::Decomposition, lexicon);
        if (own->level < level && isDeclared && relation.item.isValid()) {
            shares.lowered << relation.item;
            shares.titles << u"%1 (%2)"_s.arg(child->id, own->title());
            shares.sum += static_cast<int>(own->level);
        }
    }
    return shares;
}

} // namespace

void checkDecompositions(const ProjectIndex& index, SetCheck& check)
{
    index.project.forEachItem([&](ItemRef ref, const Item& item) {
        const auto whole = index.graph.has(ref, Relation::Kind::Child)
                               ? integrityOf(item, index.project.settings().lexicon())
                               : std::nullopt;
        const Shares shares = whole ? sharesOf(index, ref, whole->level) : Shares();
        if (!whole || shares.lowered.isEmpty() || shares.hasWhole || shares.sum >= static_cast<int>(whole->level))
            return;
        Diagnosis& finding =
            check.atItem(ref, shares.lowered.size() == 1 ? "alone" : "", whole->title(), whole->field.name);
        finding.arguments = {shares.titles.join(u", ")};
        finding.related = shares.lowered;
    });
}

} // namespace shallot
