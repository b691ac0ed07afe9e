#pragma once

#include "core/review/review.h"

#include <QAbstractTableModel>

namespace shallot {

// A row for each requirement, and a column for its parents, for each type of child, and for its tests.
class CoverageModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role : quint16 { KeyRole = Qt::UserRole, IsGapRole };

    using QAbstractTableModel::QAbstractTableModel;

    // An empty `series` takes them all.
    void show(ReviewPtr review, const QString& series, bool onlyGaps);
    qsizetype gapCount() const { return m_gapCount; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Column {
        Relation::Kind kind;
        QString childType;
    };

    QString typeOf(const Relation& relation) const;
    QStringList cell(ItemRef item, const Column& column) const;
    bool isGap(ItemRef item, const Column& column) const;

    ReviewPtr m_review;
    QList<ItemRef> m_rows;
    QList<Column> m_columns;
    QSet<std::pair<QString, QString>> m_usualChildren; // a series, and a type of its children
    qsizetype m_gapCount = 0;
};

} // namespace shallot
