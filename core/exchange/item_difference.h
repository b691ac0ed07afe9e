#pragma once

#include "core/exchange/comparison.h"

namespace shallot {

// A scenario's steps and a need's body count too, where there is no statement.
QString wordsToCompare(const Item& item);

// What differs between two versions of a requirement, leaving out all that follows from renumbering or from the format.
class ItemDifference {
public:
    ItemDifference(const Project& old, const Project& now, const QList<std::pair<ItemRef, ItemRef>>& renumbered);

    bool changesWords(ItemRef old, ItemRef now) const;
    QList<AttributeChange> attributesOf(ItemRef old, ItemRef now) const;

private:
    // By their names in small letters.
    struct FieldNames {
        explicit FieldNames(const Project& project);

        QSet<QString> used;
        QSet<QString> counting; // they number the rows
    };

    bool isSame(const QString& before, const QString& after) const;

    const Project& m_old;
    const Project& m_now;
    FieldNames m_oldNames;
    FieldNames m_newNames;
    QHash<QString, QString> m_newIds;
};

} // namespace shallot
