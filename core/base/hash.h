#pragma once

#include <QByteArray>
#include <QString>

#include <initializer_list>

namespace shallot {

// Stored in markers and logs, so neither may ever change.
QString shortHash(std::initializer_list<QStringView> parts, int digits = 12);
QString sha256(const QByteArray& bytes);

} // namespace shallot
