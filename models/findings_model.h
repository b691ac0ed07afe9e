#pragma once

#include "core/report/review_filter.h"
#include "models/two_level_model.h"
#include "models/workspace.h"

namespace shallot {

// The findings, grouped and filtered. It keeps its own lists of rows: a proxy model takes seconds on large reviews.
class FindingsModel : public TwoLevelModel {
    Q_OBJECT

public:
    enum Column : quint8 { MessageColumn, RuleColumn, ItemColumn, StateColumn, ColumnCount };
    // A finding's id or a group's key; its severity; its state.
    enum Role : quint16 { IdRole = Qt::UserRole, SeverityRole, StateRole };
    enum class Grouping : quint8 { Document, Severity, Rule };

    // What was picked in a chart.
    struct Focus {
        QString label; // empty if nothing was picked
        ReviewFilter filter;
    };

    struct View {
        Grouping grouping = Grouping::Document;
        QString filter;
        std::optional<State> state;
        bool showsNotes = false;
        Focus focus;
        std::optional<Stage> stage;
    };

    explicit FindingsModel(Workspace& workspace, QObject* parent = nullptr);

    const View& view() const { return m_view; }
    void setView(const View& view);
    void setFocus(const Focus& focus);

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    QModelIndex indexOf(const QString& id) const;
    // One id, or a group's.
    QStringList idsAt(const QModelIndex& index) const;

    // Positions count findings from the top of the list; -1 if the finding is not shown.
    qsizetype positionOf(const QString& id) const;
    // Of the first finding in the list that lies at the place or after it.
    qsizetype positionAfter(ItemRef place) const;
    // The nearest finding from `position` on, going round the end; empty if there is none.
    QString find(qsizetype position, int direction, bool onlyOpen) const;
    qsizetype shownCount() const { return m_rows.size(); }

    // Of the whole review, without hidden notes.
    qsizetype totalCount() const { return m_total; }
    qsizetype decidedCount() const { return m_decided; }

protected:
    qsizetype groupCount() const override { return m_groups.size(); }
    qsizetype rowsIn(qsizetype group) const override { return m_groups[group].rows.length(); }

private:
    struct Group {
        QString key;
        QString title;
        Span rows;
        qsizetype open = 0;
    };

    struct Row {
        const Finding* finding = nullptr;
        int rank = 0;
        bool isOpen = false;
    };

    void rebuild();
    QList<Row> shownRows();
    qsizetype rankOf(const Finding& finding) const;
    Group groupFor(const Finding& finding, const QStringList& shortPaths) const;
    QVariant findingData(const Finding& finding, int column, int role) const;

    Workspace& m_workspace;
    ReviewPtr m_review;
    View m_view;
    QList<const Finding*> m_rows;
    QList<Group> m_groups;
    qsizetype m_total = 0;
    qsizetype m_decided = 0;
};

} // namespace shallot
