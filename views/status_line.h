#pragma once

#include "models/findings_model.h"
#include "models/selection.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace shallot {

// How far the review has come, and how the file on show is saved.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, Selection& selection, FindingsModel& findings);

    // Of a long job; -1 goes back to the review's own progress.
    void showJobProgress(int percent);

private:
    void refresh();

    Workspace& m_workspace;
    Selection& m_selection;
    FindingsModel& m_findings;
    QLabel* m_text;
    QProgressBar* m_progress;
    int m_jobPercent = -1;
    QTimer m_patience; // before a wait is worth mentioning
    bool m_showsBusy = false;
};

} // namespace shallot
