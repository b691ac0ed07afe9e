#pragma once

#include "core/review/review.h"

namespace shallot {

// A project as it was at a sign-off or in a git revision.
struct ReviewBaseline {
    struct Entry {
        QString key;
        QString id;
        QString text; // the statement, then its fields
    };

    QString label;
    QList<Entry> items;
    QSet<QString> findings;       // signatures
    QMap<QString, QString> files; // their content hashes, where those are known

    static ReviewBaseline of(const Review& review);
    // "signoff" is the latest; otherwise a sign-off's id, or a git revision.
    static Result<ReviewBaseline> named(const Review& review, const QString& name);
};

struct ItemChange {
    enum class Kind : quint8 { New, Changed, Suspect };

    Kind kind = Kind::New;
    QString before; // for a suspect: the ids of its parents that have changed or gone

    QString title(Language language) const;
};

inline constexpr EnumNames<ItemChange::Kind, 3> changeNames{{"new", "changed", "suspect"}};

// What needs another look. A requirement that was only moved or wrapped anew does not.
struct Changes {
    Changes(const Review& review, const ReviewBaseline& baseline);

    QString label;
    QHash<ItemRef, ItemChange> items;
    QStringList removedIds;
    QStringList changedElsewhere; // files that differ though none of their items does, as in a footnote
    QSet<QString> newFindings;    // ids

    QStringList lines(const Project& project, Language language) const;
};

QString comparedTextOf(const Item& item);

} // namespace shallot
