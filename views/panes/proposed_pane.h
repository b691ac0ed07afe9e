#pragma once

#include "models/highlights.h"
#include "models/selection.h"
#include "views/actions.h"
#include "views/panes/pane.h"

namespace shallot {

class CodeView;

// The same place as in Source with the fix applied, and where the reviewer writes their own text.
class ProposedPane : public Pane {
    Q_OBJECT

public:
    // What the reviewer is writing, and what it started from.
    struct Draft {
        QString findingId;
        QString path;
        QString base;
        QString source;
    };

    ProposedPane(Workspace& workspace, Selection& selection, const Actions& actions);

    void scrollWith(CodeView& source);
    const Proposal& proposal() const { return m_proposal; }

    // While editing, the pane stays with its finding whatever is selected.
    void startEditing();
    void stopEditing();
    std::optional<Draft> draft() const;
    bool hasTypedText() const;
    // The requirement as the fix would leave it; a split's parts one a line.
    QString proposedText() const { return m_proposal.parts.join(u'\n'); }

signals:
    void proposalChanged();
    void editingChanged(bool isEditing);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followSelection();
    void showNewParts();
    // Selects the next slot that is left. False if there is none.
    bool goToSlot();
    void markSlots();
    QList<Span> openSlots() const;
    QString statusText() const;
    void followSource();
    void leadSource();

    Workspace& m_workspace;
    Selection& m_selection;
    QAction* m_showsRewrite;
    CodeView* m_view;
    CodeView* m_source = nullptr;
    QLabel* m_newParts;
    QWidget* m_editButtons;
    Proposal m_proposal;
    std::optional<Draft> m_draft;
    QString m_offered; // the text that editing began with
    bool m_isScrolling = false;
};

} // namespace shallot
