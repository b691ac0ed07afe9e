#pragma once

#include "core/base/boundary.h"
#include "core/base/result.h"
#include "core/project/item.h"

#include <QMap>
#include <QSet>

namespace shallot {

struct NeedType {
    QString prefix;
    bool isDeclared = false;
    std::optional<ItemKind> kind;
    QStringList mandatoryFields;
    QMap<QString, QString> valuePatterns; // by field
};

// What a Sphinx project says about its needs.
struct NeedTypes {
    QMap<QString, NeedType> types;
    QSet<QString> links{u"links"_s};
    QString idPattern;
    int idLength = 5;
    bool idFromTitle = false;
    QStringList excludes;  // absolute wildcard patterns
    QStringList needsJson; // absolute paths of needs from elsewhere

    // The five that sphinx-needs knows with no configuration.
    static NeedTypes defaults();

    // Adds what conf.py, ubproject.toml or metamodel.yaml declares. Python is read for its literals and never run.
    [[nodiscard]] Result<void> read(const QString& path, const Boundary& boundary);
    static bool isDeclaration(const QString& fileName);

    // The id that sphinx-needs gives a need that has none.
    QString generatedId(const Item& need) const;
};

} // namespace shallot
