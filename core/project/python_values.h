#pragma once

#include <QVariant>

#include <functional>
#include <optional>

// The little of Python that settings and filters are written in: literals, names, comparisons, `and`, `or`, `not`, `+`
// and a few string methods. Nothing is run. An invalid QVariant stands for a value that cannot be told, also within a
// list or a dictionary whose other entries can.
namespace shallot {

using PythonNames = std::function<QVariant(const QString&)>;

QVariant pythonNone();
QVariant pythonValueOf(QStringView expression, const PythonNames& names);
std::optional<bool> pythonTruthOf(QStringView expression, const PythonNames& names);

// What a module's statements at the top level assign, append and update.
QVariantMap pythonVariablesIn(const QString& code);

} // namespace shallot
