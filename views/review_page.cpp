#include "views/review_page.h"

#include "models/preferences.h"
#include "views/panes/explanation_pane.h"
#include "views/panes/findings_pane.h"
#include "views/panes/project_pane.h"
#include "views/panes/proposed_pane.h"
#include "views/panes/scorecard_pane.h"
#include "views/panes/source_pane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QSplitter>

namespace shallot {

ReviewPage::ReviewPage(Workspace& workspace, Selection& selection, FindingsModel& findings, const Actions& actions)
    : m_workspace(workspace), m_selection(selection), m_findings(findings), m_banners(new Banners)
{
    auto* project = new ProjectPane(workspace, selection, actions);
    auto* source = new SourcePane(workspace, selection, actions);
    m_proposed = new ProposedPane(workspace, selection, actions);
    auto* scorecard = new ScorecardPane(workspace, selection);
    auto* list = new FindingsPane(findings, selection, actions);
    auto* korean = new ExplanationPane(workspace, selection, actions, Language::Korean);
    auto* english = new ExplanationPane(workspace, selection, actions, Language::English);
    m_panes = {list, korean, english, project, source, m_proposed, scorecard};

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
    m_decisions = new DecisionFlow(workspace, selection, findings, actions, *m_banners, *m_proposed);
    m_decisions->setParent(this);
    (new ProjectNotices(workspace, selection, actions, *m_banners))->setParent(this);
    actions.on(ActionId::NextPane, this, &ReviewPage::focusNextPane);

    QSplitter* upper =
        addSplitter(u"upper"_s, Qt::Horizontal, {project, source, m_proposed, scorecard}, {16, 33, 33, 18});
    QSplitter* lower = addSplitter(u"lower"_s, Qt::Horizontal, {list, korean, english}, {42, 29, 29});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3, 2, 3, 0);
    column->setSpacing(2);
    column->addWidget(m_banners);
    column->addWidget(addSplitter(u"rows"_s, Qt::Vertical, {upper, lower}, {60, 40}), 1);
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

bool ReviewPage::hasUnwrittenEdit() const
{
    return m_proposed->hasTypedText();
}

void ReviewPage::start()
{
    if (!m_workspace.isOpen())
        return;
    // Findings about the whole project head the list, but a requirement is the better thing to open on.
    const QString id = m_findings.find(m_findings.positionAfter({0, -1}), 1, true);
    // Showing a document alone scores the whole project, so it is done only if the finding brings none.
    if (const Finding* finding = m_workspace.review().find(id); !finding || finding->where.document < 0) {
        const Project& project = m_workspace.review().project();
        const auto hasItems = [](const DocumentPtr& document) { return !document->items.isEmpty(); };
        const auto first = std::ranges::find_if(project.documents(), hasItems);
        m_selection.selectDocument((first == project.documents().end() ? project.documents().first() : *first)->file);
    }
    m_selection.selectFinding(id);
    m_panes.first()->setFocus();
}

void ReviewPage::focusNextPane()
{
    const auto current = std::ranges::find_if(
        m_panes, [](const QWidget* pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype next = current == m_panes.end() ? 0 : (current - m_panes.begin() + 1) % m_panes.size();
    m_panes[next]->setFocus(Qt::TabFocusReason);
}

} // namespace shallot
