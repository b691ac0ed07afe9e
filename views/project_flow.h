#pragma once

#include "models/selection.h"
#include "models/workspace.h"
#include "views/actions.h"

class QMimeData;

namespace shallot {

class ReviewPage;
class StartPage;

// The File menu's ways into a project and out of it, and its dialogs.
class ProjectFlow : public QObject {
    Q_OBJECT

public:
    ProjectFlow(Workspace& workspace, Selection& selection, const Actions& actions, StartPage& start,
                ReviewPage& review, OpenOptions defaults, QWidget* window);

    void open(const QStringList& paths);
    void openExample();
    // Dropped or pasted files, or text.
    void openFrom(const QMimeData* data);
    // Asks about whatever would be lost.
    bool mayLeaveProject();

private:
    // Empty if the user gives none.
    QString askName();
    void saveConverted();
    void gather();
    void switchAssessment();
    void startFrs();
    void openScratch(const Result<QString>& path);

    Workspace& m_workspace;
    Selection& m_selection;
    const Actions& m_actions;
    StartPage& m_start;
    ReviewPage& m_review;
    OpenOptions m_defaults;
    QWidget* m_window;
};

} // namespace shallot
