#include "views/panes/source_pane.h"

#include "models/interface_language.h"
#include "models/role_choices.h"
#include "models/shown/shown_document.h"
#include "views/document/source_view.h"
#include "views/editor/find_bar.h"
#include "views/reading/role_dialog.h"

#include <QMenu>
#include <QToolButton>

namespace shallot {

SourcePane::SourcePane(Workspace& workspace, Selection& selection, const Actions& actions)
    : Pane(tr("Source"), Qt::ElideLeft), m_workspace(workspace), m_selection(selection),
      m_view(new SourceView(u"source"_s)), m_rendersMarkup(actions[ActionId::ShowRendered])
{
    setContent(m_view, u"sourceView"_s);
    auto* rendered = new QToolButton;
    rendered->setDefaultAction(m_rendersMarkup);
    addToHeader(rendered);
    connect(m_rendersMarkup, &QAction::toggled, m_view, &SourceView::setRendersMarkup);
    connect(m_rendersMarkup, &QAction::enabledChanged, rendered, &QWidget::setVisible);
    m_rendersMarkup->setEnabled(false);
    auto* findBar = new FindBar(*m_view);
    addFooter(findBar);
    actions.on(ActionId::Find, findBar, &FindBar::activate);
    actions.on(ActionId::FindNext, findBar, &FindBar::findNext);
    actions.on(ActionId::FindPrevious, findBar, &FindBar::findPrevious);
    actions.on(ActionId::MarkPassage, this,
               [this] { markAsRequirement(m_workspace, m_selection.file(), m_view->caret()); });
    actions.on(ActionId::ChangeRole, this,
               [this] { m_workspace.service().when(Freshness::Edits, this, [this] { changeRole(); }); });
    connect(m_view, &SourceView::menuOpening, this, [this, &actions](QMenu* menu) { fillMenu(menu, actions); });

    connect(m_view, &SourceView::edited, this, [this](const TextEdit& edit) { m_workspace.type(m_path, edit); });
    connect(m_view, &SourceView::viewportChanged, this, &SourcePane::showHighlights);
    connect(m_view, &SourceView::caretMoved, this, [this] {
        if (!m_path.isEmpty())
            m_selection.followCaret(QString(m_selection.file()), m_view->caret());
    });
    connect(&selection, &Selection::changed, this, &SourcePane::followSelection);
    connect(&workspace, &Workspace::closed, this, [this] { followSelection(false); });
    connect(&workspace, &Workspace::bufferChanged, this, &SourcePane::showBuffer);
    connect(&workspace, &Workspace::modifiedChanged, this, &SourcePane::showBuffer);
    connect(&workspace, &Workspace::textRevisited, this, [this](const QString& path, qsizetype offset) {
        if (path != m_path)
            m_selection.selectDocument(m_workspace.fileOf(path));
        m_view->reveal(offset);
    });
}

void SourcePane::changeRole()
{
    if (m_selection.document() < 0)
        return;
    const Document& document = m_workspace.review().project().document(m_selection.document());
    const ItemRef item = m_selection.item();
    const qsizetype offset = item.isValid() ? document.items[item.item].source.begin : m_view->caret();
    if (const auto names = namesAt(document, offset, m_workspace.review().settings().lexicon()))
        (new RoleDialog(m_workspace, document.file, *names, window()))->open();
    else
        emit m_workspace.failed({Message{"decide.notMarkable"}, document.file});
}

void SourcePane::setLocked(bool isLocked)
{
    m_isLocked = isLocked;
    showBuffer();
}

void SourcePane::followSelection(bool reveals)
{
    const qsizetype index = m_selection.document();
    const Document* document = index < 0 ? nullptr : &m_workspace.review().project().document(index);
    const Finding* finding = m_selection.finding();
    m_path = document ? document->parts.value(finding ? finding->location().part : 0).path : QString();
    m_isFollowing = true;
    showBuffer();
    if (reveals && !m_path.isEmpty() && (!finding || finding->where.document >= 0))
        m_view->reveal(placeOfSelection());
    m_isFollowing = false;
    showHighlights();
}

qsizetype SourcePane::placeOfSelection() const
{
    const Document& document = m_workspace.review().project().document(m_selection.document());
    if (const Finding* finding = m_selection.finding(); finding && !finding->location().spans.isEmpty())
        return finding->sourceSpans(document).first().begin;
    if (document.items.isEmpty())
        return 0;
    const Item& item = document.items[std::max<qsizetype>(0, m_selection.item().item)];
    return item.statement().isEmpty() ? item.source.begin : item.statement().sourceSpan().begin;
}

void SourcePane::showBuffer()
{
    const bool hasText = m_workspace.isOpen() && !m_path.isEmpty();
    const qsizetype index = m_selection.document();
    const DocumentPtr document = index < 0 ? nullptr : m_workspace.review().project().documents()[index];
    const SourceText text = hasText ? m_workspace.session().buffers().text(m_path) : SourceText();
    m_view->showFile(document, m_path, text);
    m_view->setReadOnly(!hasText || m_isLocked || m_workspace.isAssessing());
    m_rendersMarkup->setEnabled(document && hasShownForm(*document) && !text.package());
    setDetail(hasText && m_workspace.session().buffers().isModified(m_path)
                  ? tr("%1 (not saved)").arg(m_selection.file())
                  : m_selection.file());
}

// Until the review shows the edit, the old highlights move along with the text.
void SourcePane::showHighlights()
{
    if (m_selection.document() >= 0 && m_workspace.isUpToDate() && !m_path.isEmpty() && !m_isFollowing)
        m_view->setHighlights(
            highlightsIn(m_workspace.review(), m_selection.document(), m_view->visibleSpan(), m_selection.finding())
            + m_removals);
}

void SourcePane::showRemovals(const QList<Highlight>& removals)
{
    m_removals = removals;
    showHighlights();
}

void SourcePane::fillMenu(QMenu* menu, const Actions& actions)
{
    QAction* first = menu->actions().value(0);
    // The fix is offered in its own words, so that it can be taken without a look at the other pane.
    const Finding* finding = m_selection.finding();
    if (finding && finding->fix() && finding->location().isInStatement() && finding->stands()) {
        const QString change =
            Change{finding->diagnosis(), m_workspace.review().itemOf(*finding)->text()}.difference(interfaceLanguage());
        const int width = fontMetrics().averageCharWidth() * 70;
        auto* fix = new QAction(
            fontMetrics().elidedText(tr("Fix: %1").arg(change), Qt::ElideMiddle, width).replace(u'&', u"&&"_s), menu);
        fix->setObjectName(u"acceptFix"_s);
        fix->setEnabled(actions[ActionId::Accept]->isEnabled() && !actions[ActionId::ShowRewrite]->isChecked());
        connect(fix, &QAction::triggered, actions[ActionId::Accept], &QAction::trigger);
        menu->insertAction(first, fix);
    }
    using enum ActionId;
    for (const QList<ActionId>& group :
         QList<QList<ActionId>>{{Accept, AcceptRewrite, Edit, Split, Defer, Reject, AllowTerm, CopyProposed},
                                {ToggleItemKind, MarkPassage, ChangeRole},
                                {Undo, Redo}}) {
        for (const ActionId id : group)
            menu->insertAction(first, actions[id]);
        menu->insertSeparator(first);
    }
}

} // namespace shallot
