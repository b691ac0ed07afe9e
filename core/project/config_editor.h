#pragma once

#include "core/project/config.h"

namespace shallot {

// One setting: a top-level key, or a key within a top-level map. The value is YAML; with none, the entry is removed.
struct ConfigEntry {
    QString section;
    QString key;
    QString value;
};

QList<ConfigEntry> entriesFor(const Conventions& conventions);

// With no mapping, the table is guessed at again.
ConfigEntry entryMapping(const QString& table, const std::optional<Mapping>& mapping);
ConfigEntry entryAllowing(const QString& term, const Config& config);
ConfigEntry entryExcluding(const QString& path, const Config& config);
// For all that the settings dialog can change.
QList<ConfigEntry> entriesChanging(const Config& from, const Config& to);

// Changes only the lines of those settings, so comments and order stay. It fails unless the new text, read back,
// has the asked values and leaves every other setting as it was.
Result<QString> withEntries(QString yaml, const QList<ConfigEntry>& entries);

// Makes the file if there is none. On a failure nothing is written.
[[nodiscard]] Result<void> writeEntries(const QString& path, const QList<ConfigEntry>& entries);

} // namespace shallot
