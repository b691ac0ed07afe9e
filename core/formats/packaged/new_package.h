#pragma once

#include "core/formats/packaged/archive.h"

namespace shallot {

// The pieces of an Office file that Shallot makes from nothing.

using NamedTypes = QList<std::pair<QByteArray, QByteArray>>;

inline constexpr QByteArrayView ownApplication = "<Application>Shallot</Application>";
// A property that Word keeps when it saves, and that a copied passage does not take along.
inline constexpr QByteArrayView ownReportProperty = "ShallotReport";

QByteArray partWith(const QByteArray& root, const QByteArray& space, const QByteArray& content);
// By type and target. A relationship's id is its target, with dots for slashes.
QByteArray relationshipsPart(const NamedTypes& related);
// By a part's name without ".xml", and the type after "officedocument.".
QByteArray contentTypesPart(const NamedTypes& parts);
QByteArray applicationPart(QByteArrayView application);
Result<QByteArray> packageOf(const QMap<QString, QByteArray>& parts);

} // namespace shallot
