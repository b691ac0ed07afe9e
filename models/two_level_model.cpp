#include "models/two_level_model.h"

namespace shallot {

QModelIndex TwoLevelModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.isValid() ? quintptr(parent.row()) + 1 : 0)
                                         : QModelIndex();
}

QModelIndex TwoLevelModel::parent(const QModelIndex& child) const
{
    return child.isValid() && !isGroup(child) ? createIndex(static_cast<int>(groupOf(child)), 0, quintptr(0))
                                              : QModelIndex();
}

int TwoLevelModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(groupCount());
    return isGroup(parent) && parent.column() == 0 ? static_cast<int>(rowsIn(parent.row())) : 0;
}

qsizetype TwoLevelModel::groupOf(const QModelIndex& index)
{
    return isGroup(index) ? index.row() : static_cast<qsizetype>(index.internalId()) - 1;
}

QModelIndex TwoLevelModel::rowIndex(qsizetype group, qsizetype row) const
{
    return index(static_cast<int>(row), 0, index(static_cast<int>(group), 0));
}

} // namespace shallot
