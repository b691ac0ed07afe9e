#pragma once

#include "models/selection.h"
#include "views/actions.h"
#include "views/panes/pane.h"

class QListWidget;

namespace shallot {

// The selected item's parents, children and tests. Activating one goes there.
class TracePane : public Pane {
    Q_OBJECT

public:
    TracePane(Workspace& workspace, Selection& selection, const Actions& actions);

private:
    void followSelection();

    Workspace& m_workspace;
    Selection& m_selection;
    QAction* m_back;
    QListWidget* m_list;
};

} // namespace shallot
