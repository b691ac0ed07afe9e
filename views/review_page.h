#pragma once

#include "views/decision_flow.h"
#include "views/project_notices.h"

class QSplitter;

namespace shallot {

// The panes of an open project, laid out and tied to one selection.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Workspace& workspace, Selection& selection, FindingsModel& findings, const Actions& actions);

    Banners& banners() const { return *m_banners; }
    // In the Proposed pane.
    bool hasUnwrittenEdit() const;
    bool writeEdit() { return m_decisions->writeDraft(false); }

    // Goes to the first open finding.
    void start();
    void saveLayout() const;

private:
    QSplitter* addSplitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& parts,
                           const QList<int>& shares);
    void focusNextPane();

    Workspace& m_workspace;
    Selection& m_selection;
    FindingsModel& m_findings;
    Banners* m_banners;
    ProposedPane* m_proposed = nullptr;
    DecisionFlow* m_decisions = nullptr;
    QList<QWidget*> m_panes; // in the order of F6, the findings first
    QList<QSplitter*> m_splitters;
};

} // namespace shallot
