#pragma once

#include "models/proposal.h"
#include "models/selection.h"
#include "views/actions.h"
#include "views/panes/pane.h"

class QStackedWidget;
class QTextBrowser;

namespace shallot {

class CodeView;
class SlotFields;

// The requirement after its fix, with every part of a split, and where the reviewer writes their own text.
class ProposedPane : public Pane {
    Q_OBJECT

public:
    ProposedPane(Workspace& workspace, Selection& selection, const Actions& actions);

    const Proposal& proposal() const { return m_proposal; }

    // While editing, the pane stays with its finding whatever is selected.
    void startEditing();
    void startFrom(Draft::From from);
    void stopEditing();
    // Null unless it is being edited.
    const Draft* draft() const { return m_draft ? &*m_draft : nullptr; }
    QString typedText() const;
    bool hasTypedText() const;

signals:
    void proposalChanged();
    void editingChanged(bool isEditing);

private:
    QWidget* buildEditing(const Actions& actions);
    void followSelection();
    void focusEditing();
    QString statusText() const;

    Workspace& m_workspace;
    Selection& m_selection;
    QAction* m_showsRewrite;
    QStackedWidget* m_modes;
    QTextBrowser* m_view;
    CodeView* m_editor;
    SlotFields* m_slots;
    QLabel* m_hint;
    Proposal m_proposal;
    std::optional<Draft> m_draft;
};

} // namespace shallot
