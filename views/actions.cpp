#include "views/actions.h"

#include "models/interface_language.h"
#include "views/composition.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace shallot {

Actions::Actions(QWidget* window) : QObject(window), m_window(window)
{
    using enum ActionId;
    constexpr auto ctrl = Qt::ControlModifier;
    constexpr auto ctrlShift = Qt::ControlModifier | Qt::ShiftModifier;
    add(OpenFolder, "openFolder", tr("Open a &Folder…"), {ctrlShift | Qt::Key_O});
    add(OpenFiles, "openFiles", tr("&Open Files…"), {QKeySequence::Open}, "open");
    add(PasteText, "pasteText", tr("Review &Pasted Text"), {ctrlShift | Qt::Key_V}, "paste");
    add(CheckSentence, "checkSentence", tr("C&heck a Sentence"), {ctrl | Qt::Key_T});
    add(Gather, "gather", tr("Gather Req&uirements…"), {ctrl | Qt::Key_N}, "new");
    add(FetchIssues, "fetchIssues", tr("Review FRS from Git&Lab…"));
    add(NewFrs, "newFrs", tr("&New FRS from the Template…"));
    add(OpenExample, "openExample", tr("Open the E&xample"));
    add(Save, "save", tr("&Save"), {QKeySequence::Save}, "save");
    add(SaveConverted, "saveConverted", tr("Sa&ve in the New Format"));
    add(Reload, "reload", tr("Relo&ad Project"), {Qt::Key_F5}, "reload");
    add(ProjectSettings, "projectSettings", tr("Project Se&ttings…"), {ctrl | Qt::Key_Comma}, "settings");
    add(OwnRules, "ownRules", tr("O&wn Rules and Profiles…"), {}, "rules");
    add(Glossary, "glossary", tr("&Glossary…"));
    add(TableMapping, "tableMapping", tr("Table &Mapping…"));
    add(ExportPdf, "exportPdf", tr("&Export PDF…"), {ctrl | Qt::Key_P}, "export");
    add(ExportFindings, "exportFindings", tr("Export F&indings…"));
    add(CloseProject, "closeProject", tr("&Close Project"), {ctrl | Qt::Key_W});
    add(Quit, "quit", tr("&Quit"), {ctrl | Qt::Key_Q});
    add(Undo, "undo", tr("&Undo"), {QKeySequence::Undo}, "undo");
    add(Redo, "redo", tr("&Redo"), {ctrlShift | Qt::Key_Z, ctrl | Qt::Key_Y}, "redo");
    add(Find, "find", tr("&Find in Source…"), {QKeySequence::Find}, "search");
    add(FindNext, "findNext", tr("Find &Next"), {Qt::Key_F3});
    add(FindPrevious, "findPrevious", tr("Find &Previous"), {Qt::ShiftModifier | Qt::Key_F3});
    add(Filter, "filter", tr("&Search the Project"), {ctrl | Qt::Key_L}, "filter");
    add(Next, "next", tr("&Next"), {ctrl | Qt::Key_J, Qt::Key_F8}, "next");
    add(Previous, "previous", tr("&Previous"), {ctrl | Qt::Key_K, Qt::ShiftModifier | Qt::Key_F8}, "previous");
    add(NextOfAll, "nextOfAll", tr("Next, Open or Decided"), {ctrlShift | Qt::Key_J});
    add(PreviousOfAll, "previousOfAll", tr("Previous, Open or Decided"), {ctrlShift | Qt::Key_K});
    add(Accept, "accept", tr("&Accept"), {ctrl | Qt::Key_Return, ctrl | Qt::Key_Enter}, "accept");
    add(AcceptRewrite, "acceptRewrite", tr("Accept &Whole Rewrite"), {ctrlShift | Qt::Key_Return});
    add(AcceptSafe, "acceptSafe", tr("Accept All &Safe Fixes"));
    add(ApplyRewrites, "applyRewrites", tr("Apply Rewrites in &Bulk…"), {ctrlShift | Qt::Key_A});
    add(Edit, "edit", tr("&Edit"), {ctrl | Qt::Key_E}, "edit");
    add(Split, "split", tr("Spl&it…"), {ctrlShift | Qt::Key_E});
    add(Defer, "defer", tr("&Defer"), {ctrl | Qt::Key_D}, "defer");
    add(Reject, "reject", tr("&Reject"), {ctrl | Qt::Key_R}, "reject");
    add(Reopen, "reopen", tr("Re&open"), {ctrlShift | Qt::Key_R});
    add(MarkDuplicate, "markDuplicate", tr("Duplicate"), {Qt::AltModifier | Qt::Key_1});
    add(MarkContradiction, "markContradiction", tr("Contradiction"), {Qt::AltModifier | Qt::Key_2});
    add(MarkFine, "markFine", tr("Both Are Fine"), {Qt::AltModifier | Qt::Key_3});
    add(Confirm, "confirm", tr("&Confirm"), {ctrl | Qt::Key_U}, "confirm");
    add(Verify, "verify", tr("&Verify"), {ctrlShift | Qt::Key_Y});
    add(CloseFinding, "closeFinding", tr("C&lose the Finding"), {ctrlShift | Qt::Key_X});
    add(SendFindings, "sendFindings", tr("&Send Findings to the Author…"));
    add(ReceiveAnswers, "receiveAnswers", tr("&Receive Answers…"));
    add(OpenNextDelivery, "openNextDelivery", tr("Open the &Next Delivery…"));
    add(CompareEarlier, "compareEarlier", tr("Compare with an &Earlier Delivery…"));
    add(CopyProposed, "copyProposed", tr("&Copy Proposed Text"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_C)});
    add(AllowTerm, "allowTerm", tr("A&llow This Term in the Project"));
    add(SelectGroup, "selectGroup", tr("Select the Whole &Group"), {ctrl | Qt::Key_G});
    add(ToggleItemKind, "toggleItemKind", tr("This Item Is a Requirement"));
    add(ToggleTypeKind, "toggleTypeKind", tr("Items of This Type Are Requirements"));
    add(MarkPassage, "markPassage", tr("&Mark This Passage as a Requirement"));
    add(ChangeRole, "changeRole", say("reading.changeRole", interfaceLanguage()));
    add(GoBack, "goBack", tr("Go Bac&k"), {Qt::AltModifier | Qt::Key_Left}, "back");
    add(ShowOverview, "showOverview", tr("&Overview"), {ctrl | Qt::Key_1}, "overview");
    add(ShowReview, "showReview", tr("R&eview"), {ctrl | Qt::Key_2}, "review");
    add(ShowTable, "showTable", tr("Table"), {ctrl | Qt::Key_9}, "table");
    add(ShowCoverage, "showCoverage", tr("&Coverage"), {ctrl | Qt::Key_3}, "coverage");
    add(ShowFrs, "showFrs", tr("&FRS"), {ctrl | Qt::Key_4}, "frs");
    add(ShowGate, "showGate", tr("&Gate"), {ctrl | Qt::Key_5}, "gate");
    add(ShowAssess, "showAssess", tr("A&ssess"), {ctrl | Qt::Key_6}, "assess");
    add(ShowRecord, "showRecord", tr("Recor&d"), {ctrl | Qt::Key_7}, "record");
    add(ShowReading, "showReading", say("reading.page", interfaceLanguage()), {ctrl | Qt::Key_8}, "reading");
    add(ShowChanges, "showChanges", tr("Changes"), {}, "changes");
    add(AssessmentMode, "assessmentMode", tr("Assessmen&t Mode…"));
    add(Authoring, "authoring", tr("Scenario A&uthoring Mode"));
    add(ShowRewrite, "showRewrite", tr("&Whole Rewrite"), {ctrlShift | Qt::Key_W});
    add(ShowBrief, "showBrief", tr("&Brief Explanations"), {ctrl | Qt::Key_B});
    add(ShowVerdicts, "showVerdicts", tr("All 64 &Verdicts"), {ctrl | Qt::Key_I});
    add(ShowNotes, "showNotes", tr("&Notes Among the Findings"));
    add(ShowAllDocuments, "showAllDocuments", tr("Documents Witho&ut Requirements"));
    add(ShowRendered, "showRendered", tr("Without &Markup"), {ctrl | Qt::Key_M});
    add(ZoomIn, "zoomIn", tr("Zoom &In"), {ctrl | Qt::Key_Plus, ctrl | Qt::Key_Equal});
    add(ZoomOut, "zoomOut", tr("&Zoom Out"), {ctrl | Qt::Key_Minus});
    add(ResetZoom, "resetZoom", tr("Usual Size"), {ctrl | Qt::Key_0});
    add(ChangeName, "changeName", tr("&Your Name…"));
    add(NextPane, "nextPane", tr("Go to the Next &Pane"), {Qt::Key_F6});
    add(Manual, "manual", tr("User &Guide"), {Qt::ShiftModifier | Qt::Key_F1}, "help");
    add(Rules, "rules", tr("&Rules"), {Qt::Key_F1}, "rules");
    add(FindAction, "findAction", tr("&Find an Action…"), {ctrlShift | Qt::Key_P}, "search");
    add(Shortcuts, "shortcuts", tr("&Keyboard Shortcuts"), {ctrl | Qt::Key_Slash}, "keys");
    add(About, "about", tr("&About Shallot"));
    for (const ActionId id : {ToggleItemKind, ToggleTypeKind, ShowRewrite, ShowBrief, ShowVerdicts, ShowNotes,
                              ShowAllDocuments, ShowRendered})
        (*this)[id]->setCheckable(true);
    (*this)[OpenFiles]->setIconText(tr("Open"));
    (*this)[CloseFinding]->setIconText(tr("Close", "a finding"));
    (*this)[ExportPdf]->setIconText(tr("Export PDF"));
    QApplication::instance()->installEventFilter(this);
}

void Actions::add(ActionId id, const char* name, const QString& text, const QList<QKeySequence>& keys, const char* icon)
{
    auto* action = new QAction(text, this);
    const QString plain = withoutMnemonic(text).remove(u'…');
    action->setObjectName(QString::fromLatin1(name));
    action->setShortcuts(keys);
    action->setIconText(plain);
    action->setToolTip(keys.isEmpty() ? plain
                                      : u"%1 (%2)"_s.arg(plain, keys.first().toString(QKeySequence::NativeText)));
    if (*icon != '\0')
        action->setIcon(theme::icon(QString::fromLatin1(icon)));
    // Connected first, so that it runs before the command itself.
    connect(action, &QAction::triggered, this, &finishComposing);
    m_window->addAction(action);
    m_actions.insert(id, action);
}

// Text fields claim Ctrl+D, Ctrl+E and Ctrl+K for deleting and moving. Here those keys decide findings wherever the
// focus is, and must never delete text instead.
bool Actions::eventFilter(QObject* watched, QEvent* event)
{
    noteComposition(watched, *event);
    const auto* widget = qobject_cast<QWidget*>(watched);
    // The press itself arrives only if the action is disabled.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto* key = isKey ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !widget || widget->window() != m_window)
        return false;
    const auto* editor = qobject_cast<const QPlainTextEdit*>(widget);
    const bool hasOwnUndo = qobject_cast<const QLineEdit*>(widget) || (editor && editor->isUndoRedoEnabled());
    const QKeySequence pressed(QKeyCombination(key->modifiers() & ~Qt::KeypadModifier, key->keyCombination().key()));
    for (auto action = m_actions.cbegin(); action != m_actions.cend(); ++action) {
        const bool isUndo = action.key() == ActionId::Undo || action.key() == ActionId::Redo;
        if ((*action)->shortcuts().contains(pressed) && !(isUndo && hasOwnUndo)) {
            // The syllable may be the only change, and Save is enabled only once there is one.
            finishComposing();
            event->ignore();
            return true;
        }
    }
    return false;
}

} // namespace shallot
