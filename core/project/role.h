#pragma once

#include "core/base/enum_names.h"

namespace shallot {

// What a passage does in its document. Only the first three are held to the sentence rules.
enum class Role : quint8 {
    Obligation,
    Recommendation,
    Permission,
    Description, // design, fact, goal, assumption
    Definition,
    ListEntry, // completes a lead-in, even from a row of its own
    Acceptance,
    Note, // rationale, example, cross-reference
    Heading,
    Data,
};
inline constexpr EnumNames<Role, 10> roleNames{{"obligation", "recommendation", "permission", "description",
                                                "definition", "list_entry", "acceptance", "note", "heading", "data"}};

constexpr bool isDemand(Role role)
{
    return role <= Role::Permission;
}

} // namespace shallot
