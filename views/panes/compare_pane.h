#pragma once

#include "models/selection.h"
#include "views/actions.h"
#include "views/panes/pane.h"

class QComboBox;
class QStackedWidget;
class QTextBrowser;

namespace shallot {

class SourceView;

// The other requirement of a duplicate or a contradiction, in its own document, with what differs marked. A family
// that was written from one template is shown as a table.
class ComparePane : public Pane {
    Q_OBJECT

public:
    ComparePane(Workspace& workspace, Selection& selection, const Actions& actions);

    // False if the selected finding is about one requirement alone.
    bool compare();

private:
    void showOther();

    Workspace& m_workspace;
    Selection& m_selection;
    SourceView* m_view;
    QTextBrowser* m_family;
    QStackedWidget* m_pages;
    QWidget* m_answers;
    QComboBox* m_others;
    QString m_findingId;
};

} // namespace shallot
