#pragma once

#include "core/gate/suite_overview.h"
#include "core/report/overview.h"
#include "models/findings_model.h"
#include "views/actions.h"
#include "views/overview/bar_chart.h"

class QLabel;

namespace shallot {

class Pane;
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
    void present(const Overview& overview, const SuiteOverview& suite);
    std::function<void()> pick(const FindingsModel::Focus& focus);
    BarChart::Bar shortfallBar(const QString& label, const Overview::Keys& failing, qsizetype checked);
    QList<BarChart::Bar> readingBars(const ReadingAccount& account);
    QList<BarChart::Bar> verdictBars(const Overview& overview);
    QList<BarChart::Bar> gateBars(const SuiteOverview& suite);
    QList<BarChart::Bar> severityBars(const Overview& overview, bool isOfScenarios);
    QList<BarChart::Bar> checkBars(const SuiteOverview& suite);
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
    QHash<QString, Pane*> m_panes;
    BackgroundJob<std::pair<Overview, SuiteOverview>> m_job;
};

} // namespace shallot
