#pragma once

#include "core/rules/set/set_rules.h"
#include "core/rules/set/variant_branches.h"

namespace shallot {

// What the rules that compare two requirements share.

// Parts of two requirements each hold on their parent's occasion only, and two variants are never built together.
bool holdTogether(const Project& project, const VariantBranches& branches, ItemRef a, ItemRef b);
// Of the product, by the item's own field; empty if it names none.
QString productVariantOf(const Project& project, ItemRef item);
// A made-up id, or one that the two share, would not lead a reader to the other.
QString nameOfOther(const Project& project, ItemRef other, ItemRef reported);

} // namespace shallot
