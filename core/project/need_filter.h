#pragma once

#include "core/project/settings.h"

namespace shallot {

// The field that holds the condition of the `if` or `when` around a need.
inline constexpr QStringView conditionField = u"if";

// The need's own value, or else the default that the project declares.
QString declaredValue(const Settings& settings, const Item& need, const QString& field);

// Whether one of sphinx-needs' Python filters holds for the need, whose fields have the values that `valueOf` gives.
// `home` is the file that the filter stands in. Nothing if only a build can tell.
std::optional<bool> filterHolds(const QString& filter, const Item& need, const Settings& settings,
                                const std::function<QString(const QString&)>& valueOf, const QString& home = {});

} // namespace shallot
