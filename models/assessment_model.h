#pragma once

#include "core/assess/agenda.h"
#include "core/base/background_job.h"
#include "core/report/report_model.h"
#include "models/workspace.h"

#include <QAbstractListModel>

namespace shallot {

// The stations that an assessor steps through, of which the first is the project. A decision leaves the rows where they
// are, even if the filter would now hide one.
class AssessmentModel : public QAbstractListModel {
    Q_OBJECT

public:
    // A requirement that nobody is to judge has no grade.
    enum Role : quint16 { GradeRole = Qt::UserRole, ReachRole };

    explicit AssessmentModel(Workspace& workspace, QObject* parent);

    // Nothing is worked out while it is not.
    void setActive(bool isActive);
    const ReviewFilter& filter() const { return m_filter; }
    void setFilter(const ReviewFilter& filter);
    // A sign-off or a git revision; empty for everything.
    void compareWith(const QString& baseline);
    const std::optional<Changes>& changes() const { return m_changes; }

    // Null while there are no rows.
    const ReviewPtr& review() const { return m_review; }
    Station stationAt(int row) const { return m_rows.value(row); }
    // No item unless the row is a requirement's.
    ItemRef itemAt(int row) const { return stationAt(row).place.isValid() ? stationAt(row).place : ItemRef(); }
    // The next row after that one with something left to settle; -1 if there is none.
    int nextOpenRow(int row) const;
    // The first row if it is not shown.
    int rowOf(const QString& key) const;
    // Without notes. The project has those that stand at no other row.
    QList<const Finding*> findingsAt(int row) const;
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    // It has a new review, with the same rows.
    void refreshed();
    void tallied(const shallot::Tally& tally);
    void failed(const shallot::Error& error);

private:
    void follow();
    void rebuild();
    void tallyWhenQuiet();
    void tally();
    Grade gradeAt(int row) const;

    Workspace& m_workspace;
    bool m_isActive = false;
    ReviewPtr m_review;
    ReviewFilter m_filter;
    std::optional<ReviewBaseline> m_baseline;
    std::optional<Changes> m_changes;
    QList<Station> m_rows;
    mutable QHash<int, Grade> m_grades; // of the rows that have been shown
    bool m_isTallied = false;
    QTimer m_quiet;
    BackgroundJob<Tally> m_tallying;
    BackgroundJob<Result<ReviewBaseline>> m_loading;
};

} // namespace shallot
