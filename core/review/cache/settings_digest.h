#pragma once

#include "core/project/settings.h"

namespace shallot {

// Equal only where reading and checking a plain document must give the same: it covers the settings, this very
// program and its dictionaries.
QByteArray digestOf(const Settings& settings);

QByteArray digestOf(std::initializer_list<QByteArrayView> parts);

} // namespace shallot
