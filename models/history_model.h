#pragma once

#include "core/review/review.h"

#include <QAbstractTableModel>

namespace shallot {

// Records of the log, the latest first.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const ReviewPtr& review, const QList<DecisionPtr>& decisions);
    // Null if there is no such row.
    DecisionPtr decisionAt(int row) const { return m_decisions.value(row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ReviewPtr m_review;
    QList<DecisionPtr> m_decisions;
};

} // namespace shallot
