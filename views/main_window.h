#pragma once

#include "models/findings_model.h"
#include "models/selection.h"
#include "views/actions.h"

#include <QMainWindow>

class QStackedWidget;

namespace shallot {

class ProjectFlow;
class ReviewPage;
class StartPage;

// A stack of two pages, with the menus and the tool bar. It wires; the pages do the work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    // `defaults` go with every project that is opened: the reviewer's name and the like.
    explicit MainWindow(Workspace& workspace, OpenOptions defaults = {});
    ~MainWindow() override;

    void open(const QStringList& paths);
    void openExample();
    void saveLayout() const;
    Selection& selection() { return m_selection; }

signals:
    // The language or the theme was changed, and takes a new window.
    void appearanceChanged(shallot::Language language);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildToolBar();
    void showPage();
    void showTitle();

    Workspace& m_workspace;
    Selection m_selection;
    FindingsModel m_findings;
    Actions m_actions;
    QStackedWidget* m_pages;
    StartPage* m_start;
    ReviewPage* m_review;
    ProjectFlow* m_flow;
    QToolBar* m_toolBar = nullptr;
};

} // namespace shallot
