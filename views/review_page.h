#pragma once

#include "models/bookmark.h"
#include "models/exporter.h"
#include "views/decision_flow.h"
#include "views/project_notices.h"

class QMenu;
class QSplitter;
class QStackedWidget;
class QToolBar;

namespace shallot {

class AssessPage;
class ChangesPage;
class FrsPage;
class ProjectPane;
class TablePage;

// An open project: its overview, the panes of the review, tied to one selection, and its coverage.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Workspace& workspace, Selection& selection, FindingsModel& findings, const Actions& actions);

    Banners& banners() const { return *m_banners; }
    ChangesPage& changes() const { return *m_changes; }
    // In the Proposed pane.
    bool hasUnwrittenEdit() const;
    bool hasStagedDecisions() const;
    void writeEdit() { m_decisions->writeDraft(false); }

    // Goes on where the last review of the project was. Else it shows the overview, or the page for a project of FRS
    // documents or of features.
    void start();
    // The next project that opens starts on this file, if it has it.
    void startAt(const QString& path) { m_pathToStartAt = path; }
    void saveLayout() const;
    // Narrows the findings, the outline and the table alike.
    void search(const QString& text);
    void goToFirstMatch();
    // Fills the menu with the buttons of each page.
    void offerButtons(QMenu& menu);
    // By the filter of the page that is shown; empty if none is on.
    ReportSource filteredReport() const;

private:
    QSplitter* addSplitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& parts,
                           const QList<int>& shares);
    QWidget* buildWorkbench();
    QWidget* buildPageBar();
    // Those that the project has no use for are left to the View menu.
    void listPages();
    void showPage(ActionId page);
    void showDocument(const QString& file);
    void goToFirstFinding();
    void focusNextPane();

    Workspace& m_workspace;
    Selection& m_selection;
    FindingsModel& m_findings;
    const Actions& m_actions;
    Banners* m_banners;
    QStackedWidget* m_pages;
    FrsPage* m_frs;
    AssessPage* m_assess;
    TablePage* m_table;
    ChangesPage* m_changes;
    QToolBar* m_pageBar = nullptr;
    ProjectPane* m_outline = nullptr;
    Bookmark m_bookmark;
    QString m_pathToStartAt;
    QString m_leftAt; // the finding that was selected when another page was shown
    QString m_leftAtItem;
    ProposedPane* m_proposed = nullptr;
    DecisionFlow* m_decisions = nullptr;
    QList<QWidget*> m_panes; // in the order of F6, the findings first
    QList<QSplitter*> m_splitters;
};

} // namespace shallot
