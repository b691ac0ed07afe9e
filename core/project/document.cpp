#include "core/project/document.h"

#include <QHash>

namespace shallot {

QList<qsizetype> indexesIn(const Document& other, const Document& document)
{
    QList<qsizetype> indexes(document.items.size());
    QHash<QString, qsizetype> byKey; // only made once the two are out of step
    for (qsizetype i = 0; i < indexes.size(); ++i) {
        const QString& key = document.items[i].key;
        const qsizetype expected = i == 0 ? 0 : indexes[i - 1] + 1;
        const bool isInStep = expected < other.items.size() && other.items[expected].key == key;
        for (qsizetype otherIndex = byKey.isEmpty() && !isInStep ? other.items.size() : 0; otherIndex > 0; --otherIndex)
            byKey.insert(other.items[otherIndex - 1].key, otherIndex - 1);
        indexes[i] = isInStep ? expected : byKey.value(key, -1);
    }
    return indexes;
}

} // namespace shallot
