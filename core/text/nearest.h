#pragma once

#include <QStringList>

namespace shallot {

// The candidate that the fewest slips of typing turn into the word; empty if none is near.
QString nearestTo(const QString& word, const QStringList& candidates);

} // namespace shallot
