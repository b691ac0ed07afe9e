#pragma once

#include "core/report/trace_matrix.h"

#include <QAbstractTableModel>

namespace shallot {

// A trace matrix with all that a view needs of it, made on another thread.
struct Coverage {
    Coverage() = default;
    // A side that the project no longer has gives way to all requirements.
    Coverage(ReviewPtr of, const QString& rowKey, const QString& columnKey);

    ReviewPtr review;
    QList<TraceSide> sides;
    TraceMatrix matrix;
    ShortIds ids;
};

// A row for each item of one side. After its id and its holes come its own links, or a column for each item of the
// other side.
class CoverageModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role : quint16 { KeyRole = Qt::UserRole, IsGapRole };
    enum Column : quint8 { IdColumn, HolesColumn, FirstLinkColumn };

    using QAbstractTableModel::QAbstractTableModel;

    void show(Coverage coverage, bool onlyGaps);
    const Coverage& coverage() const { return m_coverage; }
    // No item if there is no such row.
    ItemRef itemAt(int row) const { return m_rows.value(row, -1) < 0 ? ItemRef() : rowAt(row).item; }
    // -1 if it is not shown.
    int rowOf(const QString& key) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const TraceRow& rowAt(int row) const { return m_coverage.matrix.rows[m_rows[row]]; }
    QString textAt(const TraceRow& row, int column, const ShortIds& ids) const;
    bool isGap(const TraceRow& row, int column) const;

    Coverage m_coverage;
    QList<qsizetype> m_rows;
};

} // namespace shallot
