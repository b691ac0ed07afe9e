#pragma once

#include <QString>

namespace shallot {

using namespace Qt::StringLiterals;

} // namespace shallot
