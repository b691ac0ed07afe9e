#include "core/text/nearest.h"

#include <algorithm>
#include <numeric>

namespace shallot {

namespace {

// A swap of two neighbours counts as one slip.
qsizetype slipsBetween(const QString& a, const QString& b)
{
    QList<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    QList<qsizetype> above;
    for (qsizetype i = 1; i <= a.size(); ++i) {
        const QList<qsizetype> twoAbove = std::exchange(above, row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.last();
}

} // namespace

QString nearestTo(const QString& word, const QStringList& candidates)
{
    QString nearest;
    qsizetype fewest = word.size() / 2 + 1;
    for (const QString& candidate : candidates) {
        if (const qsizetype slips = slipsBetween(word.toLower(), candidate.toLower()); slips < fewest)
            std::tie(nearest, fewest) = std::pair(candidate, slips);
    }
    return nearest;
}

} // namespace shallot
