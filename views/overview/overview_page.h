#pragma once

#include "core/report/overview.h"
#include "models/findings_model.h"
#include "views/actions.h"
#include "views/overview/bar_chart.h"

class QLabel;

namespace shallot {

struct ReadingAccount;

// The project at a glance. Each bar leads to the findings behind it.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(Workspace& workspace, const Actions& actions);

signals:
    void picked(const shallot::FindingsModel::Focus& focus);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void present(const Overview& overview);
    std::function<void()> pick(const FindingsModel::Focus& focus);
    QList<BarChart::Bar> readingBars(const ReadingAccount& account);
    QList<BarChart::Bar> verdictBars(const Overview& overview);
    QList<BarChart::Bar> axisBars(const Overview& overview);
    QList<BarChart::Bar> faultBars(const Overview& overview);
    QList<BarChart::Bar> stepBars(const Overview& overview);
    QList<BarChart::Bar> documentBars(const Overview& overview);

    Workspace& m_workspace;
    const Actions& m_actions;
    ReviewPtr m_shown;
    QLabel* m_title;
    QLabel* m_counts;
    QHash<QString, BarChart*> m_charts;
    BackgroundJob<Overview> m_job;
};

} // namespace shallot
