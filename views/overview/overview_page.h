#pragma once

#include "core/gate/suite_overview.h"
#include "core/report/overview.h"
#include "models/findings_model.h"
#include "models/first_screen.h"
#include "views/actions.h"
#include "views/overview/bar_chart.h"

class QLabel;
class QTextBrowser;

namespace shallot {

class Pane;

// The first screen: what was read, how it is written and what to do first. Each step and bar leads to the findings
// behind it.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(Workspace& workspace, const Actions& actions);

signals:
    void picked(const shallot::FindingsModel::Focus& focus);
    // Its reader goes on to the review.
    void left();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Results {
        Overview overview;
        SuiteOverview suite;
        FirstScreen answers;
    };

    QWidget* addAnswer(const QString& name, const QString& title);
    QWidget* addChart(const QString& name, const QString& title, const QString& detail);
    void follow(const QString& link);
    void refresh();
    void present(const Overview& overview, const SuiteOverview& suite);
    std::function<void()> pick(const FindingsModel::Focus& focus);
    BarChart::Bar shortfallBar(const QString& label, const Overview::Keys& failing, qsizetype checked);
    QList<BarChart::Bar> verdictBars(const Overview& overview);
    QList<BarChart::Bar> gateBars(const SuiteOverview& suite);
    QList<BarChart::Bar> severityBars(const Overview& overview, bool isOfScenarios);
    QList<BarChart::Bar> checkBars(const SuiteOverview& suite);
    QList<BarChart::Bar> axisBars(const Overview& overview);
    QList<BarChart::Bar> documentBars(const Overview& overview);

    Workspace& m_workspace;
    const Actions& m_actions;
    ReviewPtr m_shown;
    QLabel* m_title;
    QLabel* m_counts;
    QHash<QString, BarChart*> m_charts;
    QHash<QString, Pane*> m_panes;
    QHash<QString, QTextBrowser*> m_answers;
    BackgroundJob<Results> m_job;
};

} // namespace shallot
