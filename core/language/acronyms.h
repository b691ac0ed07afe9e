#pragma once

#include <QSet>
#include <QString>

namespace shallot {

// The names that the text explains: "Radio Block Centre (RBC)", "RBC (Radio Block Centre)", or an entry of a
// glossary that starts a line or a table's row.
QSet<QString> namesDefinedIn(const QString& text);
bool defines(const QString& text, QStringView name);

} // namespace shallot
