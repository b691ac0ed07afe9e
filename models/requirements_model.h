#pragma once

#include "models/workspace.h"

#include <QAbstractTableModel>

namespace shallot {

// Every requirement of the project in a row, with its attributes, verdicts and findings. It keeps its own order of
// rows, since a proxy model takes seconds on a large project.
class RequirementsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    // The attributes follow.
    enum Column : quint8 {
        IdColumn,
        StatementColumn,
        WordingColumn,
        OpenColumn,
        FindingsColumn,
        TraceabilityColumn,
        TitleColumn,
        RoleColumn,
        DocumentColumn,
        PlaceColumn,
        FixedColumnCount
    };
    // A row's item key, or a column's name in no language; the grade of a verdict.
    enum Role : quint16 { KeyRole = Qt::UserRole, GradeRole };

    explicit RequirementsModel(Workspace& workspace, QObject* parent = nullptr);

    // While it is out of sight, it does not follow the review.
    void setLive(bool isLive);
    // As in the search box.
    void setFilter(const QString& text);
    qsizetype totalCount() const { return m_total; }
    // It would say the same in every row.
    bool isIdle(int column) const;
    // -1 if it is not shown.
    int rowOf(const QString& key) const;
    // As they are shown, under their headers.
    QList<QStringList> textsOf(const QList<int>& columns) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    // A statement is changed as if it were typed in Source, and is saved and undone so.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    // By no column, they are in the order of the documents.
    void sort(int column, Qt::SortOrder order) override;

private:
    void rebuild();
    void sortRows();
    QString textOf(ItemRef ref, int column) const;
    QList<const Finding*> openFindingsOf(ItemRef ref) const;
    std::optional<Grade> gradeOf(ItemRef ref, int column) const;

    Workspace& m_workspace;
    ReviewPtr m_review;
    bool m_isLive = false;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_order = Qt::AscendingOrder;
    QList<ItemRef> m_rows;
    QStringList m_attributes;
    qsizetype m_total = 0;
    bool m_hasIds = false;
    bool m_hasTitles = false;
};

} // namespace shallot
