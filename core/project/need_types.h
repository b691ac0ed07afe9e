#pragma once

#include "core/base/boundary.h"
#include "core/base/result.h"
#include "core/project/item.h"

#include <QMap>
#include <QSet>
#include <QVariant>

namespace shallot {

// What a field is worth in a need that does not set it: the value of the first filter that holds. An empty one always
// does.
using FieldDefaults = QMap<QString, QList<std::pair<QString, QString>>>;

// Another project's needs.json.
struct NeedImport {
    QString path; // absolute
    QString prefix;
    QString version;
    QStringList ids; // empty for all
    QString filter;

    bool operator==(const NeedImport&) const = default;
};

struct NeedType {
    QString prefix;
    bool isDeclared = false;
    std::optional<ItemKind> kind;
    QStringList mandatoryFields;
    QMap<QString, QString> valuePatterns; // by field
    FieldDefaults fieldDefaults;
    QString base; // the type that it inherits from
};

// What a Sphinx project says about its needs.
struct NeedTypes {
    QMap<QString, NeedType> types;
    QSet<QString> links{u"links"_s};
    QMap<QString, QString> linkTitles; // what an outgoing link is called on the page
    FieldDefaults fieldDefaults;
    QVariantMap variantData;
    QString idPattern;
    int idLength = 5;
    bool idFromTitle = false;
    bool titleFromContent = false;
    QString sourceFolder;         // of conf.py; empty if there is none
    bool knowsBuiltFiles = false; // every source in that folder is built, but for `excludes`
    QStringList excludes;         // absolute wildcard patterns
    QStringList needsJson;        // absolute paths of needs from elsewhere
    QList<NeedImport> externals;
    QMap<QString, QString> importKeys;

    // The five that sphinx-needs knows with no configuration.
    static NeedTypes defaults();

    // Adds what conf.py, ubproject.toml or metamodel.yaml declares. Python is read for its literals and never run.
    [[nodiscard]] Result<void> read(const QString& path, const Boundary& boundary);
    static bool isDeclaration(const QString& fileName);

    // The id that sphinx-needs gives a need that has none.
    QString generatedId(const Item& need) const;
    // Whether the condition of an `if` holds for the configured variant. Nothing if that cannot be told.
    std::optional<bool> isChosen(const QString& condition) const;
};

} // namespace shallot
