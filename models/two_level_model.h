#pragma once

#include <QAbstractItemModel>

namespace shallot {

// The index arithmetic of a tree of groups and their rows.
class TwoLevelModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;

    static bool isGroup(const QModelIndex& index) { return index.isValid() && index.internalId() == 0; }

protected:
    virtual qsizetype groupCount() const = 0;
    virtual qsizetype rowsIn(qsizetype group) const = 0;

    static qsizetype groupOf(const QModelIndex& index);
    QModelIndex rowIndex(qsizetype group, qsizetype row) const;
};

} // namespace shallot
