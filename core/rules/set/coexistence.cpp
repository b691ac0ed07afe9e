#include "core/rules/set/coexistence.h"

namespace shallot {

bool holdTogether(const Project& project, const VariantBranches& branches, ItemRef a, ItemRef b)
{
    const ItemRef one = enclosingRequirementOf(project, a);
    const ItemRef other = one.isValid() ? enclosingRequirementOf(project, b) : ItemRef();
    return (!other.isValid() || one == other || one == b || other == a) && branches.meet(a, b);
}

QString productVariantOf(const Project& project, ItemRef item)
{
    static constexpr WordList variantFields{"variant-fields"};
    const Field* variant = fieldAmong(project.item(item), variantFields, project.settings().lexicon());
    return variant ? variant->value : QString();
}

QString nameOfOther(const Project& project, ItemRef other, ItemRef reported)
{
    const Item& item = project.item(other);
    return item.hasOwnId && item.id != project.item(reported).id ? item.id
                                                                 : project.document(other.document).shownPlaceOf(item);
}

} // namespace shallot
