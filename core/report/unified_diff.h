#pragma once

#include <QString>

namespace shallot {

// In the form that `patch -p1` and `git apply` take.
QString unifiedDiff(const QString& file, const QString& before, const QString& after);

} // namespace shallot
