#include "core/formats/tables/row_filter.h"

namespace shallot {

QStringList valuesIn(const RowTable& table, qsizetype column, const GridScene& scene)
{
    QStringList values;
    int coveredUntil = 0;
    for (const GridRow& row : table.rows) {
        if (const GridCell* cell = table.cellOf(row, column, scene)) {
            values << scene.textOf(cell).simplified();
            coveredUntil = row.number + cell->rowSpan;
        } else {
            values << (row.number < coveredUntil ? values.last() : QString());
        }
    }
    return values;
}

QSet<int> rowsFilteredOut(const RowTable& table, const Mapping& mapping, const GridScene& scene)
{
    QSet<int> numbers;
    const auto apply = [&](const Mapping::Filter& filter, bool keepsListed) {
        for (auto listed = filter.cbegin(); listed != filter.cend(); ++listed) {
            const int column = table.columnCalled(listed.key());
            const QStringList values = column < 0 ? QStringList() : valuesIn(table, column, scene);
            for (qsizetype i = 0; i < values.size(); ++i) {
                if (listed->contains(values[i], Qt::CaseInsensitive) != keepsListed)
                    numbers << table.rows[static_cast<std::size_t>(i)].number;
            }
        }
    };
    apply(mapping.only, true);
    apply(mapping.except, false);
    return numbers;
}

} // namespace shallot
