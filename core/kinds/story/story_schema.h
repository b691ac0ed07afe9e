#pragma once

#include "core/kinds/story/story.h"

namespace shallot {

// The source must be JSON.
QList<SchemaError> schemaErrorsOf(const QString& source);
// Empty where the schema lists none. Any number stands for a list's entry.
QStringList allowedValuesAt(const QStringList& path);

} // namespace shallot
