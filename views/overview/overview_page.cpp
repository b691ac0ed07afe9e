#include "views/overview/overview_page.h"

#include "core/report/reading_account.h"
#include "core/report/summary.h"
#include "models/interface_language.h"
#include "models/short_paths.h"
#include "views/explanation_html.h"
#include "views/panes/pane.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTextBrowser>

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
    m_title->setObjectName(u"projectName"_s);
    m_title->setMinimumWidth(1);
    m_counts->setTextFormat(Qt::PlainText);
    m_counts->setObjectName(u"overviewCounts"_s);
    m_counts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* start = new QPushButton(theme::icon(u"next"_s), tr("Start the review"));
    start->setAutoDefault(true);
    connect(start, &QPushButton::clicked, this, &OverviewPage::left);
    connect(this, &OverviewPage::picked, this, &OverviewPage::left);
    connect(start, &QPushButton::clicked, actions[ActionId::ShowReview], &QAction::trigger);
    setFocusProxy(start);
    auto* header = new QHBoxLayout;
    header->setSpacing(14);
    header->addWidget(m_title);
    header->addWidget(m_counts, 1);
    header->addWidget(start);

    auto* answers = new QHBoxLayout;
    answers->addWidget(addAnswer(u"whatWasRead"_s, tr("What was read")), 1);
    answers->addWidget(addAnswer(u"howItWrites"_s, tr("How it is written")), 1);
    answers->addWidget(addAnswer(u"firstSteps"_s, tr("What to do first")), 1);
    auto* charts = new QHBoxLayout;
    charts->addWidget(addChart(u"verdicts"_s, tr("Verdicts"), tr("Requirements, and open findings")), 1);
    charts->addWidget(addChart(u"axes"_s, tr("The 11 axes"), tr("Requirements that fall short")), 1);
    charts->addWidget(addChart(u"checks"_s, tr("Scenario checks"), tr("Scenarios that fall short")), 1);
    charts->addWidget(addChart(u"documents"_s, tr("Worst documents"), tr("Open findings, weighted by severity")), 1);
    m_panes[u"checks"_s]->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addLayout(header);
    column->addLayout(answers, 10);
    column->addLayout(charts, 9);
    connect(&workspace, &Workspace::reviewChanged, this, &OverviewPage::refresh);
    connect(&workspace, &Workspace::closed, this, [this] {
        m_job.cancel();
        m_shown.reset();
        for (BarChart* chart : std::as_const(m_charts))
            chart->setBars({});
        for (QTextBrowser* answer : std::as_const(m_answers))
            answer->clear();
    });
}

QWidget* OverviewPage::addAnswer(const QString& name, const QString& title)
{
    QTextBrowser* view = m_answers[name] = new QTextBrowser;
    view->setFrameShape(QFrame::NoFrame);
    view->setOpenLinks(false);
    view->document()->setDocumentMargin(10);
    connect(view, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { follow(link.toString()); });
    auto* pane = new Pane(title);
    pane->setContent(view, name);
    return pane;
}

QWidget* OverviewPage::addChart(const QString& name, const QString& title, const QString& detail)
{
    Pane* pane = m_panes[name] = new Pane(title);
    pane->setContent(m_charts[name] = new BarChart, name);
    pane->setDetail(detail);
    return pane;
}

void OverviewPage::follow(const QString& link)
{
    if (const Rule* rule = findRule(link.section(u':', 1), m_workspace.review().settings().config))
        emit picked({rule->id, {.rule = rule}});
    else
        m_actions[link == u"mapping" ? ActionId::TableMapping : ActionId::ShowReading]->trigger();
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
    m_title->setText(projectName(m_shown->project()));
    m_job.start(
        [review = m_shown, language = interfaceLanguage()](const Progress& progress) {
            const Overview overview(*review, progress);
            return Results{overview, SuiteOverview(*review, progress), FirstScreen(*review, overview, language)};
        },
        [this](const Results& results) {
            m_answers[u"whatWasRead"_s]->setHtml(htmlOf(results.answers.whatWasRead));
            m_answers[u"howItWrites"_s]->setHtml(htmlOf(results.answers.howItWrites));
            m_answers[u"firstSteps"_s]->setHtml(htmlOf(results.answers.whatToDoFirst));
            present(results.overview, results.suite);
        },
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
    const Bar none{.label = say("reading.nothingChecked", interfaceLanguage()),
                   .icon = theme::iconOf(Grade::NotChecked)};
    const QList<Bar> verdicts = (isOfScenarios ? QList<Bar>() : verdictBars(overview)) + gateBars(suite)
                                + severityBars(overview, isOfScenarios);
    m_charts[u"verdicts"_s]->setBars(account.whyNothing ? QList<Bar>{none} : verdicts);
    m_charts[u"checks"_s]->setBars(checkBars(suite));
    m_charts[u"axes"_s]->setBars(axisBars(overview));
    m_charts[u"documents"_s]->setBars(documentBars(overview));
    m_panes[u"documents"_s]->setVisible(overview.worstDocuments.size() > 1);
}

std::function<void()> OverviewPage::pick(const FindingsModel::Focus& focus)
{
    return [this, focus] { emit picked(focus); };
}

QList<Bar> OverviewPage::verdictBars(const Overview& overview)
{
    QList<Bar> bars;
    for (const auto& [name, grades] : {std::pair{MessageId("label.wording"), &overview.wording},
                                       {MessageId("label.traceability"), &overview.traceability}}) {
        if (grades == &overview.traceability && m_shown->graph().isEmpty())
            continue;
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

QList<Bar> OverviewPage::documentBars(const Overview& overview)
{
    constexpr qsizetype mostDocuments = 50;
    const QStringList paths = shortPathsOf(m_shown->project());
    QList<Bar> bars;
    for (const Overview::DocumentFaults& faults : overview.worstDocuments.mid(0, mostDocuments)) {
        const Document& document = m_shown->project().document(faults.document);
        const QString& path = paths[faults.document];
        bars.append({document.title.isEmpty() || !document.places.isEmpty() ? path : document.title + u" · "_s + path,
                     QString::number(faults.count),
                     shareOf(faults.weight, overview.worstDocuments.first().weight),
                     theme::Hue::Plum,
                     {},
                     pick({path, {.file = document.file}})});
    }
    return bars;
}

} // namespace shallot
