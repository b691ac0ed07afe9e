#include "views/review_page.h"

#include "core/kinds/frs/frs.h"
#include "core/report/summary.h"
#include "models/interface_language.h"
#include "models/preferences.h"
#include "views/assess/assess_page.h"
#include "views/assess/record_page.h"
#include "views/coverage/coverage_page.h"
#include "views/document/source_view.h"
#include "views/exchange/changes_page.h"
#include "views/frs/frs_page.h"
#include "views/gate/gate_page.h"
#include "views/overview/overview_page.h"
#include "views/panes/compare_pane.h"
#include "views/panes/explanation_pane.h"
#include "views/panes/findings_pane.h"
#include "views/panes/foldable.h"
#include "views/panes/project_pane.h"
#include "views/panes/proposed_pane.h"
#include "views/panes/scorecard_pane.h"
#include "views/panes/similar_pane.h"
#include "views/panes/source_pane.h"
#include "views/panes/trace_pane.h"
#include "views/reading/reading_page.h"
#include "views/table_page.h"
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

constexpr std::array pageActions{
    ActionId::ShowOverview, ActionId::ShowReview, ActionId::ShowTable,  ActionId::ShowCoverage, ActionId::ShowFrs,
    ActionId::ShowGate,     ActionId::ShowAssess, ActionId::ShowRecord, ActionId::ShowReading,  ActionId::ShowChanges};

// The first screen says all that these say.
QStringList noticesOfOverview()
{
    return {u"reading"_s, u"problems"_s};
}

void setShares(QSplitter& splitter, QList<int> shares)
{
    // Larger than any screen, so that only the proportions count.
    for (int& share : shares)
        share *= 1000;
    splitter.setSizes(shares);
}

bool applies(ActionId page, const Review& review)
{
    const auto any = [&](auto holds) {
        return std::ranges::any_of(review.project().documents(), [&](const DocumentPtr& d) { return holds(*d); });
    };
    switch (page) {
    case ActionId::ShowTable:
        return any([](const Document& d) { return !d.items.isEmpty() && !d.kind->holdsScenarios; });
    case ActionId::ShowCoverage:
        return !review.graph().isEmpty();
    case ActionId::ShowFrs:
        return any([](const Document& d) { return frsOf(d) != nullptr; });
    case ActionId::ShowGate:
        return any([](const Document& d) { return d.kind->holdsScenarios; });
    default:
        return true;
    }
}

} // namespace

ReviewPage::ReviewPage(Workspace& workspace, Selection& selection, FindingsModel& findings, const Actions& actions)
    : m_workspace(workspace), m_selection(selection), m_findings(findings), m_actions(actions), m_banners(new Banners),
      m_pages(new QStackedWidget), m_frs(new FrsPage(workspace, selection, actions, *m_banners)),
      m_assess(new AssessPage(workspace, selection, actions, *m_banners)),
      m_table(new TablePage(workspace, selection, *m_banners)),
      m_changes(new ChangesPage(workspace, selection, *m_banners)), m_bookmark(workspace, selection)
{
    auto* overview = new OverviewPage(workspace, actions);
    m_pages->addWidget(overview);
    m_pages->addWidget(buildWorkbench());
    m_pages->addWidget(m_table);
    m_pages->addWidget(new CoveragePage(workspace, selection, *m_banners));
    m_pages->addWidget(m_frs);
    m_pages->addWidget(new GatePage(workspace, selection, actions));
    m_pages->addWidget(m_assess);
    m_pages->addWidget(new RecordPage(workspace, *m_banners));
    auto* reading = new ReadingPage(workspace);
    m_pages->addWidget(reading);
    m_pages->addWidget(m_changes);
    connect(m_changes, &ChangesPage::earlierChosen, this, [this] { showPage(ActionId::ShowChanges); });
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
    connect(overview, &OverviewPage::left, this, [this] {
        for (const QString& key : noticesOfOverview())
            m_banners->dismiss(key);
    });
    connect(&workspace, &Workspace::reviewChanged, this, &ReviewPage::listPages);
    const auto chooseUndo = [this] {
        const bool isGuided = m_pages->currentWidget() == m_frs && m_frs->canGoBack();
        m_decisions->divertUndo(isGuided ? std::function<void()>([this] { m_frs->goBack(); }) : nullptr);
    };
    connect(m_frs, &FrsPage::changed, m_decisions, chooseUndo);
    connect(m_pages, &QStackedWidget::currentChanged, m_decisions, chooseUndo);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 3, 0);
    row->setSpacing(0);
    row->addWidget(buildPageBar());
    row->addWidget(m_pages, 1);
    m_banners->floatOver(this);
}

QWidget* ReviewPage::buildPageBar()
{
    m_pageBar = new QToolBar(tr("Pages"));
    m_pageBar->setObjectName(u"pages"_s);
    m_pageBar->setOrientation(Qt::Vertical);
    m_pageBar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    auto* group = new QActionGroup(m_pageBar);
    for (const ActionId page : pageActions) {
        m_actions[page]->setCheckable(true);
        group->addAction(m_actions[page]);
        m_actions.on(page, this, [this, page] { showPage(page); });
    }
    connect(m_proposed, &ProposedPane::editingChanged, group, &QActionGroup::setDisabled);
    return m_pageBar;
}

void ReviewPage::listPages()
{
    QList<QAction*> pages;
    for (const ActionId page : pageActions) {
        const bool isOfUse = page == ActionId::ShowChanges
                                 ? m_changes->hasEarlier()
                                 : m_workspace.isOpen() && applies(page, m_workspace.review());
        if (m_actions[page]->isChecked() || isOfUse)
            pages << m_actions[page];
    }
    if (pages == m_pageBar->actions())
        return;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    m_pageBar->clear();
    m_pageBar->addActions(pages);
    for (QAction* page : std::as_const(pages)) {
        m_pageBar->widgetForAction(page)->setFont(small);
        m_pageBar->widgetForAction(page)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    }
}

void ReviewPage::search(const QString& text)
{
    FindingsModel::View view = m_findings.view();
    view.filter = text;
    m_findings.setView(view);
    m_outline->setFilter(text);
    m_table->setFilter(text);
    if (!text.isEmpty() && m_pages->currentWidget() != m_table && !m_actions[ActionId::ShowReview]->isChecked())
        m_actions[ActionId::ShowReview]->trigger();
}

void ReviewPage::goToFirstMatch()
{
    if (m_pages->currentWidget() == m_table) {
        m_table->setFocus();
    } else if (m_findings.shownCount() > 0) {
        m_selection.selectFinding(m_findings.find(0, 1, false));
        m_panes.first()->setFocus();
    } else {
        m_outline->chooseFirst();
    }
}

void ReviewPage::showPage(ActionId page)
{
    m_actions[page]->setChecked(true);
    listPages();
    // These pages have their buttons at the bottom.
    const bool isForm =
        QList{ActionId::ShowFrs, ActionId::ShowGate, ActionId::ShowAssess, ActionId::ShowRecord}.contains(page);
    m_banners->keepTo(isForm ? Qt::TopEdge : Qt::BottomEdge);
    m_banners->holdBack(page == ActionId::ShowOverview ? noticesOfOverview() : QStringList());
    m_pages->setCurrentIndex(static_cast<int>(std::ranges::find(pageActions, page) - pageActions.begin()));
    const bool isTyping = page == ActionId::ShowReview && qobject_cast<QLineEdit*>(QApplication::focusWidget())
                          && !isAncestorOf(QApplication::focusWidget());
    if (page != ActionId::ShowReview) {
        // No key may decide a finding that is out of sight.
        m_leftAt = m_selection.findingIds().value(0, m_leftAt);
        if (m_selection.item().isValid())
            m_leftAtItem = m_workspace.review().project().item(m_selection.item()).key;
        if (m_selection.item().isValid() && m_findings.positionOf(m_selection.findingIds().value(0)) < 0)
            m_leftAt.clear();
        if (page == ActionId::ShowTable)
            m_table->showRequirement(m_leftAtItem);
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
    auto* compared = new ComparePane(workspace, selection, actions);
    auto* similar = new SimilarPane(workspace, selection);
    m_outline = new ProjectPane(workspace, selection, actions);
    auto* source = new SourcePane(workspace, selection, actions);
    m_proposed = new ProposedPane(workspace, selection, actions);
    auto* scorecard = new ScorecardPane(workspace, selection);
    auto* list = new FindingsPane(m_findings, selection, actions);
    const Language other = interfaceLanguage() == Language::Korean ? Language::English : Language::Korean;
    auto* explanation = new ExplanationPane(workspace, selection, actions, interfaceLanguage());
    auto* translation = new ExplanationPane(workspace, selection, actions, other);
    m_panes = {list, explanation, translation, m_outline, trace, similar, source, m_proposed, compared, scorecard};

    auto* beside = new QStackedWidget;
    beside->addWidget(m_proposed);
    beside->addWidget(compared);
    const auto chooseBeside = [this, beside, compared] {
        const bool proposes = m_proposed->draft() || m_proposed->proposal().fix;
        beside->setCurrentIndex(!proposes && compared->compare() ? 1 : 0);
    };
    connect(m_proposed, &ProposedPane::proposalChanged, beside, chooseBeside);
    connect(m_proposed, &ProposedPane::editingChanged, beside, chooseBeside);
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

    QSplitter* left = addSplitter(u"left"_s, Qt::Vertical, {m_outline, trace, similar}, {46, 32, 22});
    QSplitter* right = addSplitter(u"right"_s, Qt::Vertical, {beside, scorecard}, {62, 38});
    QSplitter* upper = addSplitter(u"top"_s, Qt::Horizontal, {left, source, right}, {15, 57, 28});
    const QList<Foldable*> explanations{new Foldable(explanation, u"own"_s, false),
                                        new Foldable(translation, u"other"_s, true)};
    const QList<int> shares{54, 44, 44};
    QSplitter* lower =
        addSplitter(u"bottom"_s, Qt::Horizontal, {list, explanations.first(), explanations.last()}, shares);
    for (const Foldable* foldable : explanations)
        connect(foldable, &Foldable::folded, lower, [lower, shares] { setShares(*lower, shares); });
    return addSplitter(u"workbench"_s, Qt::Vertical, {upper, lower}, {67, 33});
}

QSplitter* ReviewPage::addSplitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& parts,
                                   const QList<int>& shares)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    for (QWidget* part : parts)
        splitter->addWidget(part);
    if (!splitter->restoreState(preferences::layout(name)))
        setShares(*splitter, shares);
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
        QMenu* pageMenu = nullptr;
        for (QAbstractButton* button : m_pages->widget(i)->findChildren<QAbstractButton*>()) {
            if (qobject_cast<QToolButton*>(button) || withoutMnemonic(button->text()).isEmpty()
                || !button->isVisibleTo(m_pages->widget(i)))
                continue;
            pageMenu = pageMenu ? pageMenu : menu.addMenu(m_actions[page]->icon(), m_actions[page]->text());
            pageMenu->setEnabled(m_actions[page]->isEnabled());
            // Nothing is decided out of sight: the button of another page is only brought into view.
            QAction* entry = pageMenu->addAction(button->text(), button, [this, page, button, isShown] {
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
    const QString label =
        QStringList{view.focus.label, view.filter,
                    view.state ? stateTitle(*view.state, interfaceLanguage()) : QString(),
                    view.stage ? sayName<stageNames>("stage.", *view.stage, interfaceLanguage()) : QString()}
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
    m_leftAtItem.clear();
    if (!m_workspace.isOpen())
        return;
    const Project& project = m_workspace.review().project();
    const auto hasRequirements = [](const DocumentPtr& document) {
        return std::ranges::count(document->items, ItemKind::Requirement, &Item::kind) > 0;
    };
    const QString wanted = QDir(project.settings().root).relativeFilePath(std::exchange(m_pathToStartAt, {}));
    if (project.indexOfFile(wanted) >= 0)
        showDocument(wanted);
    else if (m_workspace.isAssessing())
        showPage(ActionId::ShowAssess);
    else if (m_leftAt = m_bookmark.findingId(); !m_leftAt.isEmpty() && !m_frs->suitsProject())
        showPage(ActionId::ShowReview);
    else if (featuresOf(project).size() == 1 && std::ranges::none_of(project.documents(), hasRequirements))
        showPage(ActionId::ShowGate);
    else
        showPage(m_frs->suitsProject() ? ActionId::ShowFrs : ActionId::ShowOverview);
}

void ReviewPage::showDocument(const QString& file)
{
    const Review& review = m_workspace.review();
    const QList<Finding>& findings = review.reviewed(review.project().indexOfFile(file)).findings;
    const auto first = std::ranges::find_if(
        findings, [this](const Finding& finding) { return m_findings.positionOf(finding.id()) >= 0; });
    m_selection.selectDocument(file);
    if (first != findings.end())
        m_selection.selectFinding(first->id());
    showPage(ActionId::ShowReview);
}

void ReviewPage::goToFirstFinding()
{
    if (m_leftAt.isEmpty() && m_workspace.review().project().findKey(m_leftAtItem).isValid()) {
        m_selection.selectItem(m_leftAtItem);
        return;
    }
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
