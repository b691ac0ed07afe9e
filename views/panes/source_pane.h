#pragma once

#include "models/highlights.h"
#include "models/selection.h"
#include "views/actions.h"
#include "views/panes/pane.h"

class QMenu;

namespace shallot {

class SourceView;

// The real file, editable.
class SourcePane : public Pane {
    Q_OBJECT

public:
    SourcePane(Workspace& workspace, Selection& selection, const Actions& actions);

    SourceView& view() const { return *m_view; }
    // While the Proposed pane is being edited, so that the two cannot part ways.
    void setLocked(bool isLocked);

    void showRemovals(const QList<Highlight>& removals);

private:
    void followSelection(bool reveals);
    void changeRole();
    void showBuffer();
    void showHighlights();
    void fillMenu(QMenu* menu, const Actions& actions);
    qsizetype placeOfSelection() const;

    Workspace& m_workspace;
    Selection& m_selection;
    SourceView* m_view;
    QAction* m_rendersMarkup;
    QString m_path;
    QList<Highlight> m_removals;
    bool m_isLocked = false;
    bool m_isFollowing = false; // the view moves several times, and is highlighted once afterwards
};

} // namespace shallot
