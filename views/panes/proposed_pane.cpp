#include "views/panes/proposed_pane.h"

#include "core/report/summary.h"
#include "core/review/habit_answers.h"
#include "core/rewrite/slots.h"
#include "models/interface_language.h"
#include "views/editor/code_view.h"
#include "views/editor/slot_fields.h"
#include "views/explanation_html.h"
#include "views/widgets.h"
#include "views/zoom.h"

#include <QShortcut>
#include <QStackedWidget>
#include <QTextBrowser>
#include <QToolButton>

namespace shallot {

namespace {

// A new requirement shows no words as lost: they stay in the other parts.
doc::Text textOfPart(const Proposal::Part& part)
{
    doc::Text text = doc::withChangesMarked(part.before, part.after);
    text.runs.removeIf([&](const doc::Run& run) { return part.isNew && run.isStruck; });
    for (doc::Run& run : text.runs) {
        if (!run.isStruck && run.isUnderlined && !slotsIn(run.text).isEmpty())
            run.tone = doc::Tone::Warning;
    }
    return text;
}

} // namespace

ProposedPane::ProposedPane(Workspace& workspace, Selection& selection, const Actions& actions)
    : Pane(tr("Proposed")), m_workspace(workspace), m_selection(selection),
      m_showsRewrite(actions[ActionId::ShowRewrite]), m_modes(new QStackedWidget), m_view(new QTextBrowser),
      m_editor(new CodeView), m_slots(new SlotFields(*m_editor)), m_hint(plainLabel())
{
    m_view->setObjectName(u"proposal"_s);
    m_view->setAccessibleName(tr("Proposed"));
    m_view->setFrameShape(NoFrame);
    m_view->document()->setDocumentMargin(8);
    followZoom(*m_view);
    m_modes->addWidget(m_view);
    m_modes->addWidget(buildEditing(actions));
    m_modes->setFocusProxy(m_view);
    setContent(m_modes, u"proposedModes"_s);
    auto* whole = new QToolButton;
    whole->setDefaultAction(m_showsRewrite);
    addToHeader(whole);

    connect(m_editor, &CodeView::edited, this, [this] {
        if (m_draft)
            m_workspace.disk().keepDraft(m_draft->path(), m_draft->sourceWith(m_editor->text()));
    });
    connect(&selection, &Selection::changed, this, &ProposedPane::followSelection);
    connect(m_showsRewrite, &QAction::toggled, this, &ProposedPane::followSelection);
    connect(&workspace, &Workspace::closed, this, [this] {
        stopEditing();
        followSelection();
    });
}

QWidget* ProposedPane::buildEditing(const Actions& actions)
{
    m_editor->setObjectName(u"proposed"_s);
    m_editor->setAccessibleName(tr("Your text"));
    m_editor->setTabChangesFocus(true);
    m_editor->setMinimumHeight(fontMetrics().height() * 3);
    followZoom(*m_editor);
    m_hint->setContentsMargins(6, 2, 6, 0);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 2, 4, 2);
    row->addStretch();
    QAction* accept = actions[ActionId::Accept];
    addButton(row, "writeDraft",
              tr("Write to the file (%1)").arg(accept->shortcut().toString(QKeySequence::NativeText)),
              [accept] { accept->trigger(); });
    QPushButton* discard = addButton(row, "discardDraft", tr("Discard"), [this] { stopEditing(); });
    // Escape never throws typed text away by itself.
    connect(new QShortcut(Qt::Key_Escape, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
            &QShortcut::activated, this, [this, discard] {
                if (hasTypedText())
                    discard->setFocus();
                else
                    stopEditing();
            });
    auto* editing = new QWidget;
    auto* column = new QVBoxLayout(editing);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_editor, 1);
    column->addWidget(m_slots);
    column->addWidget(m_hint);
    column->addLayout(row);
    return editing;
}

void ProposedPane::followSelection()
{
    if (m_draft)
        return;
    m_proposal = m_selection.document() < 0 ? Proposal()
                                            : proposalFor(m_workspace.review(), m_selection.item(),
                                                          m_selection.finding(), m_showsRewrite->isChecked());
    ReportDocument blocks;
    if (const QString status = statusText(); !status.isEmpty())
        blocks << doc::paragraph(doc::quiet(status));
    for (const Proposal::Part& part : std::as_const(m_proposal.parts)) {
        const QString name = part.isNew ? (tr("New requirement") + u"  "_s + part.name).trimmed() : part.name;
        const doc::Text heading = doc::bold(doc::toned(part.isNew ? doc::Tone::Good : doc::Tone::Accent, name));
        blocks << doc::table(
            {100},
            {{{name.isEmpty() ? textOfPart(part) : heading + u"\n"_s + textOfPart(part)}, doc::Row::Look::Shaded}}, 6);
        blocks.last().padding = 6;
    }
    m_view->setHtml(htmlOf(blocks));
    emit proposalChanged();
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
    if (finding->state == State::Accepted || finding->stage == Stage::ToVerify)
        return stateTitle(*finding, interfaceLanguage());
    if (asksAboutRegister(*finding))
        return tr("Accept asks which ending to keep");
    if (finding->asksFor())
        return tr("Accept asks for the missing name");
    if (finding->rule() == &ruleNamed("R18") || finding->rule() == &ruleNamed("KO-SPLIT"))
        return tr("No split is sure to keep the meaning; Ctrl+Shift+E drafts one");
    return finding->slot().isEmpty() ? tr("No automatic fix; Ctrl+E edits")
                                     : tr("Edit offers a slot for the missing value");
}

void ProposedPane::startEditing()
{
    startFrom(m_showsRewrite->isChecked() ? Draft::From::WholeRewrite : Draft::From::Fix);
}

void ProposedPane::startFrom(Draft::From from)
{
    const Finding* finding = m_selection.finding();
    if (m_draft || !finding || finding->where.document < 0)
        return;
    const Draft& draft = m_draft.emplace(m_workspace.session().review(), *finding, from);
    const bool isProse = m_workspace.review().documentOf(*finding)->format->isRendered();
    m_editor->setShowsProse(isProse);
    m_editor->showText(isProse ? QString() : draft.path(), draft.offered());
    m_editor->setHighlights({});
    m_editor->setUndoRedoEnabled(true);
    // The words to replace are selected, ready to be typed over.
    m_editor->select(draft.words());
    m_slots->offer(draft.base());
    const QString howToSplit =
        draft.isStatement() ? tr("To split it, leave a blank line before each new requirement.") : QString();
    const QString caution =
        from == Draft::From::Split ? tr("This is a draft: check that each part stands alone.") : QString();
    m_hint->setText((caution + u' ' + howToSplit).trimmed());
    m_hint->setVisible(!m_hint->text().isEmpty() && m_slots->isEmpty());
    setDetail(tr("Editing"));
    m_modes->setCurrentIndex(1);
    emit editingChanged(true);
    focusEditing();
}

void ProposedPane::focusEditing()
{
    m_modes->setFocusProxy(m_editor);
    (m_slots->firstField() ? m_slots->firstField() : m_editor)->setFocus();
}

void ProposedPane::stopEditing()
{
    if (!m_draft)
        return;
    m_draft.reset();
    m_workspace.disk().keepDraft({}, {});
    m_editor->setUndoRedoEnabled(false);
    m_modes->setCurrentIndex(0);
    m_modes->setFocusProxy(m_view);
    m_slots->offer({});
    setDetail({});
    followSelection();
    emit editingChanged(false);
}

QString ProposedPane::typedText() const
{
    return m_editor->text();
}

bool ProposedPane::hasTypedText() const
{
    return m_draft && m_editor->text() != m_draft->offered();
}

} // namespace shallot
