#pragma once

#include <QString>

#include <optional>

// What Qt does not offer for Windows' files. Only a Windows build has these functions.
namespace shallot::windows {

// With links, junctions and mapped drives followed, in the case that the disk has. Nothing if Windows cannot tell.
std::optional<QString> finalPathOf(const QString& path);

} // namespace shallot::windows
