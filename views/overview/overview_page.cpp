#include "views/overview/overview_page.h"

#include "core/report/reading_account.h"
#include "core/report/summary.h"
#include "models/interface_language.h"
#include "models/short_paths.h"
#include "views/panes/pane.h"

#include <QDir>
#include <QGridLayout>
#include <QPushButton>

namespace shallot {

namespace {

using Bar = BarChart::Bar;

double shareOf(qsizetype part, qsizetype whole)
{
    return static_cast<double>(part) / static_cast<double>(std::max<qsizetype>(1, whole));
}

} // namespace

OverviewPage::OverviewPage(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_actions(actions), m_title(new QLabel), m_counts(new QLabel)
{
    setObjectName(u"overview"_s);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    large.setBold(true);
    m_title->setFont(large);
    m_title->setTextFormat(Qt::PlainText);
    m_counts->setTextFormat(Qt::PlainText);
    m_counts->setObjectName(u"overviewCounts"_s);
    m_counts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* start = new QPushButton(theme::icon(u"next"_s), tr("Start the review"));
    start->setAutoDefault(true);
    connect(start, &QPushButton::clicked, actions[ActionId::ShowReview], &QAction::trigger);
    setFocusProxy(start);
    auto* header = new QHBoxLayout;
    header->setSpacing(14);
    header->addWidget(m_title);
    header->addWidget(m_counts, 1);
    header->addWidget(start);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 6, 4);
    grid->addLayout(header, 0, 0, 1, 6);
    const auto add = [&](const QString& name, const QString& title, const QString& detail, int row, int column,
                         int width) {
        Pane* pane = m_panes[name] = new Pane(title);
        pane->setContent(m_charts[name] = new BarChart, name);
        pane->setDetail(detail);
        grid->addWidget(pane, row, column, 1, width);
        grid->setRowStretch(row, row == 1 ? 11 : 9);
    };
    add(u"firstSteps"_s, tr("Fix first"), tr("Click a bar to see its findings"), 1, 0, 2);
    add(u"verdicts"_s, tr("Verdicts"), tr("Requirements, and open findings"), 1, 2, 2);
    add(u"axes"_s, tr("The 11 axes"), tr("Requirements that fall short"), 1, 4, 2);
    add(u"checks"_s, tr("Scenario checks"), tr("Scenarios that fall short"), 1, 4, 2);
    m_panes[u"checks"_s]->hide();
    add(u"faults"_s, tr("Commonest faults"), tr("Open findings"), 2, 0, 3);
    add(u"documents"_s, tr("Worst documents"), tr("Open findings, weighted by severity"), 2, 3, 3);
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, 1);
    connect(&workspace, &Workspace::reviewChanged, this, &OverviewPage::refresh);
    connect(&workspace, &Workspace::closed, this, [this] {
        m_job.cancel();
        m_shown.reset();
        for (BarChart* chart : std::as_const(m_charts))
            chart->setBars({});
    });
}

void OverviewPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void OverviewPage::refresh()
{
    if (!isVisible() || !m_workspace.isOpen() || m_shown == m_workspace.session().review()
        || (m_shown && !m_workspace.review().isComplete()))
        return;
    m_shown = m_workspace.session().review();
    m_title->setText(QDir(m_shown->settings().root).dirName());
    m_job.start(
        [review = m_shown](const Progress& progress) {
            return std::pair(Overview(*review, progress), SuiteOverview(*review, progress));
        },
        [this](const std::pair<Overview, SuiteOverview>& both) { present(both.first, both.second); },
        [this](int percent) { m_counts->setText(tr("Scoring… %1 %").arg(percent)); });
}

void OverviewPage::present(const Overview& overview, const SuiteOverview& suite)
{
    const auto open = static_cast<int>(overview.open[0] + overview.open[1] + overview.open[2]);
    const bool isOfScenarios = overview.requirements == 0 && suite.features > 0;
    QStringList counts;
    if (!isOfScenarios)
        counts << tr("%n requirement(s)", nullptr, static_cast<int>(overview.requirements));
    if (suite.features > 0)
        counts << tr("%n feature(s)", nullptr, static_cast<int>(suite.features))
               << tr("%n scenario(s)", nullptr, static_cast<int>(suite.scenarios));
    m_counts->setText((counts << tr("%n open finding(s)", nullptr, open)).join(u" · "_s));
    m_panes[u"axes"_s]->setVisible(!isOfScenarios);
    m_panes[u"checks"_s]->setVisible(isOfScenarios);
    m_panes[u"verdicts"_s]->setDetail(isOfScenarios ? tr("Features, and open findings")
                                                    : tr("Requirements, and open findings"));
    const ReadingAccount account(m_shown->project());
    const Bar none = account.whyNothing ? Bar{.label = say("reading.nothingChecked", interfaceLanguage()),
                                              .icon = theme::iconOf(Grade::NotChecked)}
                                        : Bar{.label = tr("Nothing is open."), .icon = theme::iconOf(Grade::Pass)};
    const auto orNone = [&none](const QList<Bar>& bars) { return bars.isEmpty() ? QList<Bar>{none} : bars; };
    m_charts[u"firstSteps"_s]->setBars(orNone(readingBars(account) + stepBars(overview)));
    const QList<Bar> verdicts = (isOfScenarios ? QList<Bar>() : verdictBars(overview)) + gateBars(suite)
                                + severityBars(overview, isOfScenarios);
    m_charts[u"verdicts"_s]->setBars(account.whyNothing ? QList<Bar>{none} : verdicts);
    m_charts[u"checks"_s]->setBars(checkBars(suite));
    m_charts[u"axes"_s]->setBars(axisBars(overview));
    m_charts[u"faults"_s]->setBars(orNone(faultBars(overview)));
    m_charts[u"documents"_s]->setBars(orNone(documentBars(overview)));
}

std::function<void()> OverviewPage::pick(const FindingsModel::Focus& focus)
{
    return [this, focus] { emit picked(focus); };
}

// They stay when the banner is dismissed.
QList<Bar> OverviewPage::readingBars(const ReadingAccount& account)
{
    QList<Bar> bars;
    for (const auto& [title, count] :
         {std::pair<MessageId, qsizetype>{MessageId("reading.passages"), account.passages.size()},
          {MessageId("reading.files"), account.skipped.size() + account.unreadable.size()}}) {
        if (count > 0)
            bars.append({say(title, interfaceLanguage()), QString::number(count), 0, theme::Hue::Amber,
                         theme::icon(u"help"_s, theme::Hue::Amber),
                         [this] { m_actions[ActionId::ShowReading]->trigger(); }});
    }
    return bars;
}

QList<Bar> OverviewPage::verdictBars(const Overview& overview)
{
    QList<Bar> bars;
    for (const auto& [name, grades] : {std::pair{MessageId("label.wording"), &overview.wording},
                                       {MessageId("label.traceability"), &overview.traceability}}) {
        for (const Grade grade : {Grade::Pass, Grade::NeedsWork, Grade::Fail, Grade::NotChecked}) {
            const Overview::Keys& keys = grades->at(static_cast<std::size_t>(grade));
            const QString label = say(name, interfaceLanguage()) + u": "_s + gradeTitle(grade, interfaceLanguage());
            if (!keys.isEmpty() || grade == Grade::Pass)
                bars.append({label, QString::number(keys.size()), shareOf(keys.size(), overview.requirements),
                             theme::hueOf(grade), theme::iconOf(grade), pick({label, {.itemKeys = keys}})});
        }
    }
    return bars;
}

QList<Bar> OverviewPage::gateBars(const SuiteOverview& suite)
{
    QList<Bar> bars;
    for (const auto& [name, features, grade] :
         {std::tuple{MessageId("gate.approves"), &suite.ready, Grade::Pass},
          {MessageId("gate.requestsChanges"), &suite.needingChanges, Grade::Fail}}) {
        const QString label = say(name, interfaceLanguage());
        if (suite.ready.count + suite.needingChanges.count > 0)
            bars.append({label, tr("%1 of %2").arg(features->count).arg(suite.features),
                         shareOf(features->count, suite.features), theme::hueOf(grade), theme::iconOf(grade),
                         pick({label, {.itemKeys = features->scenarios}})});
    }
    return bars;
}

QList<Bar> OverviewPage::checkBars(const SuiteOverview& suite)
{
    QList<Bar> bars;
    for (const SuiteOverview::Check& check : suite.checks)
        bars << shortfallBar(check.fault.in(interfaceLanguage()), check.failing, check.checked);
    return bars;
}

Bar OverviewPage::shortfallBar(const QString& label, const Overview::Keys& failing, qsizetype checked)
{
    return {label,
            checked == 0 ? gradeTitle(Grade::NotChecked, interfaceLanguage())
                         : tr("%1 of %2").arg(failing.size()).arg(checked),
            shareOf(failing.size(), checked),
            theme::Hue::Amber,
            {},
            failing.isEmpty() ? nullptr : pick({label, {.itemKeys = failing}})};
}

QList<Bar> OverviewPage::severityBars(const Overview& overview, bool isOfScenarios)
{
    QList<Bar> bars;
    for (const Severity severity : {Severity::Blocker, Severity::Major, Severity::Minor}) {
        const qsizetype count = overview.open.at(static_cast<std::size_t>(severity));
        const QString title = severityTitle(severity, interfaceLanguage());
        const QString tier = say(severity == Severity::Blocker ? MessageId("gate.mustFix") : "gate.shouldStrengthen",
                                 interfaceLanguage());
        const QString label = isOfScenarios ? u"%1 (%2)"_s.arg(tier, title) : tr("Findings: %1").arg(title);
        bars.append({label, QString::number(count), shareOf(count, *std::ranges::max_element(overview.open)),
                     theme::hueOf(severity), theme::iconOf(severity), pick({label, {.severity = severity}})});
    }
    return bars;
}

QList<Bar> OverviewPage::axisBars(const Overview& overview)
{
    QList<Bar> bars;
    for (const Axis axis : shownAxes)
        bars << shortfallBar(axisTitle(axis, interfaceLanguage()), overview.weak.at(static_cast<std::size_t>(axis)),
                             overview.scored.at(static_cast<std::size_t>(axis)));
    return bars;
}

QList<Bar> OverviewPage::faultBars(const Overview& overview)
{
    QList<Bar> bars;
    for (const Overview::Fault& fault : overview.commonest) {
        bars.append({fault.rule->id + u"  "_s + fault.rule->title.in(interfaceLanguage()), QString::number(fault.count),
                     shareOf(fault.count, overview.commonest.first().count), theme::hueOf(fault.severity),
                     theme::iconOf(fault.severity), pick({fault.rule->id, {.rule = fault.rule}})});
    }
    return bars;
}

QList<Bar> OverviewPage::stepBars(const Overview& overview)
{
    constexpr qsizetype mostSteps = 9;
    QList<Bar> bars;
    for (const Overview::Fault& fault : overview.mostPressing.mid(0, mostSteps)) {
        const QString count = fault.fixable == 0 ? QString::number(fault.count)
                                                 : tr("%1 (%2 with a fix)").arg(fault.count).arg(fault.fixable);
        bars.append({u"%1. %2"_s.arg(QString::number(bars.size() + 1), fault.rule->title.in(interfaceLanguage())),
                     fault.isAboutProject ? tr("Project") : count, 0, theme::hueOf(fault.severity),
                     theme::iconOf(fault.severity), pick({fault.rule->id, {.rule = fault.rule}})});
    }
    return bars;
}

QList<Bar> OverviewPage::documentBars(const Overview& overview)
{
    constexpr qsizetype mostDocuments = 50;
    const QStringList paths = shortPathsOf(m_shown->project());
    QList<Bar> bars;
    for (const Overview::DocumentFaults& faults : overview.worstDocuments.mid(0, mostDocuments)) {
        const Document& document = m_shown->project().document(faults.document);
        const QString& path = paths[faults.document];
        bars.append({document.title.isEmpty() ? path : document.title + u" · "_s + path,
                     QString::number(faults.count),
                     shareOf(faults.weight, overview.worstDocuments.first().weight),
                     theme::Hue::Plum,
                     {},
                     pick({path, {.file = document.file}})});
    }
    return bars;
}

} // namespace shallot
