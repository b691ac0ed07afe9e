#pragma once

#include "core/base/literals.h"

#include <QStringList>

namespace shallot {

struct GlossaryEntry {
    QString term;
    QString meaning;
    QStringList avoided; // other names of the same thing
    int line = 0;

    bool operator==(const GlossaryEntry&) const = default;
};

using Glossary = QList<GlossaryEntry>;

} // namespace shallot
