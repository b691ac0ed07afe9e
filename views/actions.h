#pragma once

#include <QAction>
#include <QMap>

namespace shallot {

enum class ActionId : quint8 {
    OpenFolder,
    OpenFiles,
    PasteText,
    CheckSentence,
    Gather,
    FetchIssues,
    NewFrs,
    OpenExample,
    Save,
    SaveConverted,
    Reload,
    ProjectSettings,
    OwnRules,
    Glossary,
    TableMapping,
    ExportPdf,
    ExportFindings,
    CloseProject,
    Quit,
    Undo,
    Redo,
    Find,
    FindNext,
    FindPrevious,
    Filter,
    Next,
    Previous,
    NextOfAll,
    PreviousOfAll,
    Accept,
    AcceptRewrite,
    AcceptSafe,
    ApplyRewrites,
    Edit,
    Split,
    Defer,
    Reject,
    Reopen,
    MarkDuplicate,
    MarkContradiction,
    MarkFine,
    Confirm,
    Verify,
    CloseFinding,
    SendFindings,
    ReceiveAnswers,
    OpenNextDelivery,
    CompareEarlier,
    AllowTerm,
    CopyProposed,
    SelectGroup,
    ToggleItemKind,
    ToggleTypeKind,
    MarkPassage,
    ChangeRole,
    GoBack,
    ShowOverview,
    ShowReview,
    ShowTable,
    ShowCoverage,
    ShowFrs,
    ShowGate,
    ShowAssess,
    ShowRecord,
    ShowReading,
    ShowChanges,
    AssessmentMode,
    Authoring,
    ShowRewrite,
    ShowBrief,
    ShowVerdicts,
    ShowNotes,
    ShowAllDocuments,
    ShowRendered,
    ZoomIn,
    ZoomOut,
    ResetZoom,
    ChangeName,
    NextPane,
    Manual,
    Rules,
    FindAction,
    Shortcuts,
    About,
};

// Every command of the window with its text, icon and keys. Menus, buttons and keys all share these.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QWidget* window);

    QAction* operator[](ActionId id) const { return m_actions.value(id); }

    template<class Context, class Slot>
    void on(ActionId id, const Context* context, Slot slot) const
    {
        connect((*this)[id], &QAction::triggered, context, slot);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(ActionId id, const char* name, const QString& text, const QList<QKeySequence>& keys = {},
             const char* icon = "");

    QWidget* m_window;
    QMap<ActionId, QAction*> m_actions;
};

} // namespace shallot
