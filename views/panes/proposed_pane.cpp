#include "views/panes/proposed_pane.h"

#include "core/report/summary.h"
#include "core/review/habit_answers.h"
#include "core/rewrite/slots.h"
#include "models/interface_language.h"
#include "views/editor/code_view.h"
#include "views/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>

namespace shallot {

ProposedPane::ProposedPane(Workspace& workspace, Selection& selection, const Actions& actions)
    : Pane(tr("Proposed")), m_workspace(workspace), m_selection(selection),
      m_showsRewrite(actions[ActionId::ShowRewrite]), m_view(new CodeView), m_newParts(new QLabel),
      m_editButtons(new QWidget)
{
    m_view->setReadOnly(true);
    setContent(m_view, u"proposed"_s);
    auto* whole = new QToolButton;
    whole->setDefaultAction(m_showsRewrite);
    addToHeader(whole);

    m_newParts->setTextFormat(Qt::PlainText);
    m_newParts->setWordWrap(true);
    m_newParts->setMargin(6);
    m_newParts->setMaximumHeight(fontMetrics().lineSpacing() * 6 + 12);
    m_newParts->setAlignment(Qt::AlignTop);
    m_newParts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_newParts->setStyleSheet(u"background:"_s + theme::wash(theme::Hue::Green, 0.1).name());
    addFooter(m_newParts);
    m_newParts->hide();

    auto* write = new QPushButton(
        tr("Write to the file (%1)").arg(actions[ActionId::Accept]->shortcut().toString(QKeySequence::NativeText)));
    auto* discard = new QPushButton(tr("Discard"));
    auto* row = new QHBoxLayout(m_editButtons);
    row->setContentsMargins(4, 2, 4, 2);
    row->addStretch();
    row->addWidget(write);
    row->addWidget(discard);
    addFooter(m_editButtons);
    m_editButtons->hide();
    connect(write, &QPushButton::clicked, actions[ActionId::Accept], &QAction::trigger);
    connect(discard, &QPushButton::clicked, this, &ProposedPane::stopEditing);
    // Escape never throws typed text away by itself.
    connect(new QShortcut(Qt::Key_Escape, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
            &QShortcut::activated, this, [this, discard] {
                if (hasTypedText())
                    discard->setFocus();
                else
                    stopEditing();
            });

    m_view->installEventFilter(this);
    connect(m_view, &CodeView::edited, this, [this] {
        markSlots();
        if (m_draft)
            m_workspace.disk().keepDraft(m_draft->path, m_view->text());
    });
    connect(&selection, &Selection::changed, this, &ProposedPane::followSelection);
    connect(m_showsRewrite, &QAction::toggled, this, &ProposedPane::followSelection);
    connect(&workspace, &Workspace::closed, this, [this] {
        stopEditing();
        followSelection();
    });
}

void ProposedPane::scrollWith(CodeView& source)
{
    m_source = &source;
    connect(&source, &CodeView::viewportChanged, this, &ProposedPane::followSource);
    // Only the user's scrolling leads: the bar's value also changes whenever lines are laid out again.
    // Queued, because the action is announced before it moves the view.
    connect(m_view->verticalScrollBar(), &QScrollBar::actionTriggered, this, &ProposedPane::leadSource,
            Qt::QueuedConnection);
}

void ProposedPane::leadSource()
{
    if (m_draft)
        return;
    const QScopedValueRollback scrolling(m_isScrolling, true);
    const qsizetype top = m_view->topOffset();
    const bool isPastEdits =
        !m_proposal.edits.isEmpty() && top > shifted(m_proposal.edits.last().span.end, m_proposal.edits, Side::After);
    m_source->scrollToTop(isPastEdits ? top - m_proposal.source.size() + m_source->text().size() : top);
}

void ProposedPane::followSource()
{
    if (m_isScrolling || m_draft || !m_source)
        return;
    const QScopedValueRollback scrolling(m_isScrolling, true);
    m_view->scrollToTop(shifted(m_source->topOffset(), m_proposal.edits, Side::Before));
}

void ProposedPane::followSelection()
{
    if (m_draft)
        return;
    const qsizetype document = m_selection.document();
    m_proposal = document < 0
                     ? Proposal()
                     : proposalFor(m_workspace.review(), document, m_selection.finding(), m_showsRewrite->isChecked());
    m_view->showText(m_selection.file(), m_proposal.source);
    m_view->setHighlights(m_proposal.highlights);
    setDetail(statusText());
    showNewParts();
    followSource();
    emit proposalChanged();
}

// A new requirement's statement comes after all its fields, often below the view.
void ProposedPane::showNewParts()
{
    QStringList lines;
    for (const QString& part : m_proposal.parts.mid(1))
        lines.append(tr("New requirement: %1").arg(part));
    m_newParts->setText(lines.join(u'\n'));
    m_newParts->setVisible(!lines.isEmpty());
}

QString ProposedPane::statusText() const
{
    const Finding* finding = m_selection.finding();
    if (!finding)
        return {};
    if (const qsizetype count = m_workspace.review().withSameRenaming({finding->id()}).size();
        count > 1 && !m_showsRewrite->isChecked())
        return tr("Accept renames it in %n requirement(s)", nullptr, static_cast<int>(count));
    if (asksAboutHabit(*finding))
        return tr("Accept asks: convert or keep?");
    if (asksAboutPrefix(*finding))
        return tr("Accept asks whose ids these are");
    if (m_proposal.refusal && finding->stands())
        return tr("Can be copied, but not written");
    if (m_proposal.fix)
        return m_proposal.fix->title(interfaceLanguage());
    if (finding->state == State::Accepted)
        return stateTitle(*finding, interfaceLanguage());
    if (asksAboutRegister(*finding))
        return tr("Accept asks which ending to keep");
    if (finding->asksFor())
        return tr("Accept asks for the missing name");
    return finding->slot().isEmpty() ? tr("No automatic fix; Ctrl+E edits")
                                     : tr("Edit offers a slot for the missing value");
}

void ProposedPane::startEditing()
{
    const Finding* finding = m_selection.finding();
    if (m_draft || !finding || finding->where.document < 0)
        return;
    const Document& document = *m_workspace.review().documentOf(*finding);
    m_draft = {finding->id(),
               document.parts[finding->location().part].path,
               document.source(finding->location().part).text(),
               {}};
    m_offered = draftFor(m_workspace.review(), *finding, m_showsRewrite->isChecked());
    m_view->showText(m_selection.file(), m_offered);
    m_view->setReadOnly(false);
    m_view->setUndoRedoEnabled(true);
    m_newParts->hide();
    m_editButtons->show();
    // The words to replace are selected, ready to be typed over.
    const Span place = finding->sourceSpans(document).value(0);
    QTextCursor cursor(m_view->document());
    cursor.setPosition(static_cast<int>(shifted(place.begin, m_proposal.edits, Side::Before)));
    if (m_offered == m_draft->base && finding->location().isInStatement())
        cursor.setPosition(static_cast<int>(place.end), QTextCursor::KeepAnchor);
    m_view->setTextCursor(cursor);
    markSlots();
    goToSlot();
    m_view->setFocus();
    emit editingChanged(true);
}

QList<Span> ProposedPane::openSlots() const
{
    QList<Span> open = m_draft ? slotsIn(m_view->text()) : QList<Span>();
    open.removeIf([this](Span slot) { return m_draft->base.contains(slot.of(m_view->text())); });
    return open;
}

void ProposedPane::markSlots()
{
    QList<Highlight> marks;
    for (const Span slot : openSlots())
        marks.append({slot, Highlight::Kind::Slot});
    if (m_view->text() != m_proposal.source)
        m_view->setHighlights(marks);
    setDetail(marks.isEmpty() ? tr("Editing") : tr("Fill in each ⟨…⟩; Tab goes to the next"));
}

bool ProposedPane::goToSlot()
{
    const QList<Span> open = openSlots();
    if (open.isEmpty())
        return false;
    QTextCursor cursor = m_view->textCursor();
    const auto next = std::ranges::find_if(open, [&](Span slot) { return slot.begin >= cursor.selectionEnd(); });
    const Span slot = next == open.end() ? open.first() : *next;
    cursor.setPosition(static_cast<int>(slot.begin));
    cursor.setPosition(static_cast<int>(slot.end), QTextCursor::KeepAnchor);
    m_view->setTextCursor(cursor);
    return true;
}

bool ProposedPane::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return (key && key->key() == Qt::Key_Tab && goToSlot()) || Pane::eventFilter(watched, event);
}

void ProposedPane::stopEditing()
{
    if (!m_draft)
        return;
    m_draft.reset();
    m_workspace.disk().keepDraft({}, {});
    m_view->setReadOnly(true);
    m_view->setUndoRedoEnabled(false);
    m_editButtons->hide();
    followSelection();
    emit editingChanged(false);
}

std::optional<ProposedPane::Draft> ProposedPane::draft() const
{
    std::optional<Draft> current = m_draft;
    if (current)
        current->source = m_view->text();
    return current;
}

bool ProposedPane::hasTypedText() const
{
    return m_draft && m_view->text() != m_offered;
}

} // namespace shallot
