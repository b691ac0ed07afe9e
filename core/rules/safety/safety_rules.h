#pragma once

#include "core/project/safety.h"
#include "core/rules/set/set_rules.h"

namespace shallot {

// The checks of ISO 26262-8, clause 6. They are silent in a project that has no ASIL.
void checkAllocation(const ProjectIndex& index, SetCheck& check);
void checkDecompositions(const ProjectIndex& index, SetCheck& check);
void checkFaultReactions(const ProjectIndex& index, SetCheck& check);
void checkFaultTiming(const ProjectIndex& index, SetCheck& check);
void checkLowerIntegrity(const ProjectIndex& index, SetCheck& check);
void checkSafetyAttributes(const ProjectIndex& index, SetCheck& check);
void checkSafetyVerification(const ProjectIndex& index, SetCheck& check);

// The requirements that have an ASIL above QM, and are not withdrawn.
QList<ItemRef> safetyRequirementsOf(const Project& project);
// Null if it is neither in the documents nor in a needs.json.
const Item* otherEndOf(const Relation& relation, const Project& project);
// The item and all that it derives from in the documents, the nearest first.
QList<ItemRef> lineageOf(const TraceGraph& graph, ItemRef item);
// The item's own, or else that of the nearest ancestor who has it. No item if there is none.
std::pair<ItemRef, std::optional<Field>> inheritedField(const Project& project, const TraceGraph& graph, ItemRef item,
                                                        SafetyAttribute attribute);

} // namespace shallot
