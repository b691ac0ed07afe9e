#include "views/review_page.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "models/preferences.h"
#include "views/assess/assess_page.h"
#include "views/assess/record_page.h"
#include "views/coverage_page.h"
#include "views/editor/code_view.h"
#include "views/frs/frs_page.h"
#include "views/gate/gate_page.h"
#include "views/overview/overview_page.h"
#include "views/panes/compare_pane.h"
#include "views/panes/explanation_pane.h"
#include "views/panes/findings_pane.h"
#include "views/panes/project_pane.h"
#include "views/panes/proposed_pane.h"
#include "views/panes/scorecard_pane.h"
#include "views/panes/source_pane.h"
#include "views/panes/trace_pane.h"
#include "views/reading/reading_page.h"
#include "views/widgets.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace shallot {

namespace {

constexpr std::array pageActions{ActionId::ShowOverview, ActionId::ShowReview, ActionId::ShowCoverage,
                                 ActionId::ShowFrs,      ActionId::ShowGate,   ActionId::ShowAssess,
                                 ActionId::ShowRecord,   ActionId::ShowReading};

} // namespace

ReviewPage::ReviewPage(Workspace& workspace, Selection& selection, FindingsModel& findings, const Actions& actions)
    : m_workspace(workspace), m_selection(selection), m_findings(findings), m_actions(actions), m_banners(new Banners),
      m_pages(new QStackedWidget), m_frs(new FrsPage(workspace, selection, actions, *m_banners)),
      m_assess(new AssessPage(workspace, selection, actions, *m_banners))
{
    auto* overview = new OverviewPage(workspace, actions);
    m_pages->addWidget(overview);
    m_pages->addWidget(buildWorkbench());
    m_pages->addWidget(new CoveragePage(workspace, selection));
    m_pages->addWidget(m_frs);
    m_pages->addWidget(new GatePage(workspace, selection, actions));
    m_pages->addWidget(m_assess);
    m_pages->addWidget(new RecordPage(workspace, *m_banners));
    auto* reading = new ReadingPage(workspace);
    m_pages->addWidget(reading);
    connect(reading, &ReadingPage::placePicked, this, [this](const QString& file, qsizetype offset) {
        m_selection.selectDocument(file);
        findChild<SourcePane*>()->view().reveal(offset);
    });
    connect(overview, &OverviewPage::picked, this, [this](const FindingsModel::Focus& focus) {
        m_findings.setFocus(focus);
        m_leftAt = m_findings.find(focus.filter.itemKeys ? m_findings.positionAfter({0, -1}) : 0, 1, true);
        showPage(ActionId::ShowReview);
    });
    connect(&selection, &Selection::changed, this, [this](bool reveals) {
        if (reveals && !m_actions[ActionId::ShowReview]->isChecked())
            showPage(ActionId::ShowReview);
    });
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(m_banners);
    column->addWidget(m_pages, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 3, 0);
    row->setSpacing(0);
    row->addWidget(buildPageBar());
    row->addLayout(column, 1);
}

QWidget* ReviewPage::buildPageBar()
{
    auto* bar = new QToolBar(tr("Pages"));
    bar->setOrientation(Qt::Vertical);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    auto* group = new QActionGroup(bar);
    for (const ActionId page : pageActions) {
        m_actions[page]->setCheckable(true);
        bar->addAction(group->addAction(m_actions[page]));
        bar->widgetForAction(m_actions[page])->setFont(small);
        bar->widgetForAction(m_actions[page])->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        m_actions.on(page, this, [this, page] { showPage(page); });
    }
    connect(m_proposed, &ProposedPane::editingChanged, group, &QActionGroup::setDisabled);
    return bar;
}

void ReviewPage::showPage(ActionId page)
{
    m_actions[page]->setChecked(true);
    m_pages->setCurrentIndex(static_cast<int>(std::ranges::find(pageActions, page) - pageActions.begin()));
    const bool isTyping = page == ActionId::ShowReview && qobject_cast<QLineEdit*>(QApplication::focusWidget())
                          && !isAncestorOf(QApplication::focusWidget());
    if (page != ActionId::ShowReview) {
        // No key may decide a finding that is out of sight.
        m_leftAt = m_selection.findingIds().value(0, m_leftAt);
        m_selection.clear();
    } else if (m_selection.document() < 0 && !m_selection.finding()) {
        goToFirstFinding();
    }
    if (!isTyping)
        (page == ActionId::ShowReview ? m_panes.first() : m_pages->currentWidget())->setFocus();
}

QWidget* ReviewPage::buildWorkbench()
{
    Workspace& workspace = m_workspace;
    Selection& selection = m_selection;
    const Actions& actions = m_actions;
    auto* trace = new TracePane(workspace, selection, actions);
    auto* compared = new ComparePane(workspace, selection);
    auto* project = new ProjectPane(workspace, selection, actions);
    auto* source = new SourcePane(workspace, selection, actions);
    m_proposed = new ProposedPane(workspace, selection, actions);
    auto* scorecard = new ScorecardPane(workspace, selection);
    auto* list = new FindingsPane(m_findings, selection, actions);
    auto* korean = new ExplanationPane(workspace, selection, actions, Language::Korean);
    auto* english = new ExplanationPane(workspace, selection, actions, Language::English);
    m_panes = {list, korean, english, project, trace, source, m_proposed, compared, scorecard};

    auto* beside = new QStackedWidget;
    beside->addWidget(m_proposed);
    beside->addWidget(compared);
    const auto chooseBeside = [this, beside, compared] {
        const bool proposes = m_proposed->draft() || m_proposed->proposal().fix;
        beside->setCurrentIndex(!proposes && compared->compare() ? 1 : 0);
    };
    connect(m_proposed, &ProposedPane::proposalChanged, beside, chooseBeside);
    connect(m_proposed, &ProposedPane::editingChanged, beside, [this, chooseBeside](bool isEditing) {
        chooseBeside();
        if (isEditing)
            m_proposed->setFocus();
    });

    m_proposed->scrollWith(source->view());
    connect(m_proposed, &ProposedPane::proposalChanged, scorecard, [this, scorecard, source] {
        scorecard->showScores(m_proposed->proposal().scorecard);
        source->showRemovals(m_proposed->proposal().removals);
    });
    connect(m_proposed, &ProposedPane::editingChanged, source, [source, list](bool isEditing) {
        source->setLocked(isEditing);
        if (!isEditing)
            list->setFocus();
    });
    m_decisions = new DecisionFlow(workspace, selection, m_findings, actions, *m_banners, *m_proposed);
    m_decisions->setParent(this);
    (new ProjectNotices(workspace, selection, actions, *m_banners))->setParent(this);
    actions.on(ActionId::NextPane, this, &ReviewPage::focusNextPane);

    QSplitter* left = addSplitter(u"left"_s, Qt::Vertical, {project, trace}, {58, 42});
    QSplitter* upper = addSplitter(u"upper"_s, Qt::Horizontal, {left, source, beside, scorecard}, {16, 33, 33, 18});
    QSplitter* lower = addSplitter(u"lower"_s, Qt::Horizontal, {list, korean, english}, {42, 29, 29});
    return addSplitter(u"rows"_s, Qt::Vertical, {upper, lower}, {60, 40});
}

QSplitter* ReviewPage::addSplitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& parts,
                                   const QList<int>& shares)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    QList<int> sizes;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        splitter->addWidget(parts[i]);
        // Larger than any screen, so that only the proportions count.
        sizes.append(shares[i] * 1000);
    }
    if (!splitter->restoreState(preferences::layout(name)))
        splitter->setSizes(sizes);
    splitter->setChildrenCollapsible(false);
    m_splitters.append(splitter);
    return splitter;
}

void ReviewPage::saveLayout() const
{
    // A page that was never shown has no sizes worth keeping.
    if (m_panes.first()->testAttribute(Qt::WA_PendingResizeEvent))
        return;
    for (const QSplitter* splitter : m_splitters)
        preferences::setLayout(splitter->objectName(), splitter->saveState());
}

void ReviewPage::offerButtons(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    for (int i = 0; i < m_pages->count(); ++i) {
        const ActionId page = pageActions.at(static_cast<std::size_t>(i));
        const bool isShown = i == m_pages->currentIndex();
        QMenu* own = nullptr;
        for (QAbstractButton* button : m_pages->widget(i)->findChildren<QAbstractButton*>()) {
            if (qobject_cast<QToolButton*>(button) || withoutMnemonic(button->text()).isEmpty()
                || !button->isVisibleTo(m_pages->widget(i)))
                continue;
            own = own ? own : menu.addMenu(m_actions[page]->icon(), m_actions[page]->text());
            own->setEnabled(m_actions[page]->isEnabled());
            // Nothing is decided out of sight: the button of another page is only brought into view.
            QAction* entry = own->addAction(button->text(), button, [this, page, button, isShown] {
                if (isShown) {
                    button->click();
                } else {
                    showPage(page);
                    button->setFocus(Qt::ShortcutFocusReason);
                }
            });
            entry->setObjectName(button->objectName() + u"Entry"_s);
            entry->setEnabled(!isShown || button->isEnabled());
            entry->setCheckable(button->isCheckable());
            entry->setChecked(button->isChecked());
        }
    }
}

ReportSource ReviewPage::filteredReport() const
{
    if (m_pages->currentWidget() == m_assess)
        return m_assess->filteredReport();
    const FindingsModel::View& view = m_findings.view();
    const QString label = QStringList{view.focus.label, view.filter,
                                      view.state ? stateTitle(*view.state, interfaceLanguage()) : QString()}
                              .join(u' ')
                              .simplified();
    if (label.isEmpty())
        return {};
    QSet<QString> ids;
    for (qsizetype position = 0; position < m_findings.shownCount(); ++position)
        ids << m_findings.find(position, 1, false);
    return [review = m_workspace.session().review(), ids, label] { return ReportModel(*review, ids, label); };
}

bool ReviewPage::hasUnwrittenEdit() const
{
    return m_proposed->hasTypedText();
}

bool ReviewPage::hasStagedDecisions() const
{
    return m_frs->hasStagedDecisions();
}

void ReviewPage::start()
{
    m_leftAt.clear();
    if (!m_workspace.isOpen())
        return;
    const Project& project = m_workspace.review().project();
    const auto hasRequirements = [](const DocumentPtr& own) {
        return std::ranges::count(own->items, ItemKind::Requirement, &Item::kind) > 0;
    };
    const QString wanted = QDir(project.settings().root).relativeFilePath(std::exchange(m_pathToStartAt, {}));
    if (project.indexOfFile(wanted) >= 0)
        showDocument(wanted);
    else if (m_workspace.isAssessing())
        showPage(ActionId::ShowAssess);
    else if (featuresOf(project).size() == 1 && std::ranges::none_of(project.documents(), hasRequirements))
        showPage(ActionId::ShowGate);
    else
        showPage(m_frs->suitsProject() ? ActionId::ShowFrs : ActionId::ShowOverview);
}

void ReviewPage::showDocument(const QString& file)
{
    const Review& review = m_workspace.review();
    const QList<Finding>& own = review.reviewed(review.project().indexOfFile(file)).findings;
    const auto first =
        std::ranges::find_if(own, [this](const Finding& finding) { return m_findings.positionOf(finding.id) >= 0; });
    m_selection.selectDocument(file);
    if (first != own.end())
        m_selection.selectFinding(first->id);
    showPage(ActionId::ShowReview);
}

void ReviewPage::goToFirstFinding()
{
    // Findings about the whole project head the list, but a requirement is the better thing to open on.
    const QString id =
        m_findings.positionOf(m_leftAt) >= 0 ? m_leftAt : m_findings.find(m_findings.positionAfter({0, -1}), 1, true);
    // Showing a document alone scores the whole project, so it is done only if the finding brings none.
    if (const Finding* finding = m_workspace.review().find(id); !finding || finding->where.document < 0) {
        const Project& project = m_workspace.review().project();
        const auto hasItems = [](const DocumentPtr& document) { return !document->items.isEmpty(); };
        const auto first = std::ranges::find_if(project.documents(), hasItems);
        m_selection.selectDocument((first == project.documents().end() ? project.documents().first() : *first)->file);
    }
    m_selection.selectFinding(id);
}

void ReviewPage::focusNextPane()
{
    const auto current = std::ranges::find_if(
        m_panes, [](const QWidget* pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
    qsizetype next = current == m_panes.end() ? 0 : current - m_panes.begin() + 1;
    while (next < m_panes.size() && !m_panes[next]->isVisible())
        ++next;
    next %= m_panes.size();
    m_panes[next]->setFocus(Qt::TabFocusReason);
}

} // namespace shallot
