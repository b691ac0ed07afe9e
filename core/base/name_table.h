#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace shallot {

// Where the name stands in a sorted table, such as shallot_name_table() in CMakeLists.txt makes of YAML keys.
constexpr std::optional<std::size_t> indexOfName(std::span<const std::string_view> sortedNames, std::string_view name)
{
    const auto found = std::lower_bound(sortedNames.begin(), sortedNames.end(), name);
    if (found == sortedNames.end() || *found != name)
        return std::nullopt;
    return static_cast<std::size_t>(found - sortedNames.begin());
}

} // namespace shallot
