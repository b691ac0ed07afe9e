#pragma once

#include "core/assess/questions.h"
#include "core/base/background_job.h"
#include "core/report/report_model.h"
#include "models/workspace.h"

#include <QAbstractListModel>

namespace shallot {

// The requirements that an assessor steps through, after one row for the set. A decision leaves the rows where they
// are, even if the filter would now hide one.
class AssessmentModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : quint16 { GradeRole = Qt::UserRole };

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
    ItemRef itemAt(int row) const { return m_rows.value(row); }
    // The first row if it is not shown.
    int rowOf(const QString& key) const;
    // Without notes. For the set, those that stand at no item.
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
    QList<ItemRef> m_rows;
    mutable QHash<int, Grade> m_grades; // of the rows that have been shown
    bool m_isTallied = false;
    QTimer m_quiet;
    BackgroundJob<Tally> m_tallying;
    BackgroundJob<Result<ReviewBaseline>> m_loading;
};

} // namespace shallot
