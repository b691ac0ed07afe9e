#pragma once

#include "models/selection.h"
#include "views/panes/pane.h"

class QComboBox;

namespace shallot {

class SourceView;

// The other requirement of a duplicate or a contradiction, in its own document, with what differs marked.
class ComparePane : public Pane {
    Q_OBJECT

public:
    ComparePane(Workspace& workspace, Selection& selection);

    // False if the selected finding is about one requirement alone.
    bool compare();

private:
    void showOther();

    Workspace& m_workspace;
    Selection& m_selection;
    SourceView* m_view;
    QComboBox* m_others;
    QString m_findingId;
};

} // namespace shallot
