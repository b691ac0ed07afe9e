#include "views/main_window.h"

#include "core/report/summary.h"
#include "models/preferences.h"
#include "views/exchange/exchange_flow.h"
#include "views/export_flow.h"
#include "views/menu_bar.h"
#include "views/project_flow.h"
#include "views/review_page.h"
#include "views/start_page.h"
#include "views/status_line.h"
#include "views/theme.h"

#include <QCloseEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTimer>
#include <QToolBar>

namespace shallot {

MainWindow::MainWindow(Workspace& workspace, OpenOptions defaults)
    : m_workspace(workspace), m_selection(workspace), m_findings(workspace), m_actions(this),
      m_pages(new QStackedWidget), m_start(new StartPage(workspace, m_actions)),
      m_review(new ReviewPage(workspace, m_selection, m_findings, m_actions)),
      m_flow(new ProjectFlow(workspace, m_selection, m_actions, *m_start, *m_review, std::move(defaults), this))
{
    setWindowIcon(theme::icon(u"shallot"_s));
    setAcceptDrops(true);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_review);
    setCentralWidget(m_pages);
    // Whatever a page holds, the window fits the screen.
    m_pages->setMinimumSize(480, 320);
    auto* status = new StatusLine(workspace, m_selection, m_findings);
    setStatusBar(status);
    connect(new ExportFlow(
                workspace, m_actions, m_review->banners(), [this] { return m_review->filteredReport(); }, this),
            &ExportFlow::progressed, status, &StatusLine::showJobProgress);
    new ExchangeFlow(workspace, m_actions, *m_review, *m_flow, this);
    auto* menus = new MenuBar(m_actions, m_selection, *m_review);
    setMenuBar(menus);
    buildToolBar();

    connect(menus, &MenuBar::openRequested, m_flow, &ProjectFlow::open);
    connect(menus, &MenuBar::appearanceChanged, this, &MainWindow::appearanceChanged);
    connect(&workspace, &Workspace::closed, this, &MainWindow::showPage);
    connect(&workspace, &Workspace::modifiedChanged, this, &MainWindow::showTitle);
    connect(&workspace, &Workspace::opened, this, &MainWindow::showPage);
    connect(&workspace, &Workspace::openingFinished, this, &MainWindow::showTitle);
    if (!restoreGeometry(preferences::layout(u"window"_s))) {
        constexpr QSize roomy(1680, 1000);
        resize(screen()->availableSize().boundedTo(roomy));
        // On a smaller screen the frame would push the status bar out of sight.
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
    showPage();
}

// The pages refer to the members, so they must go first.
MainWindow::~MainWindow()
{
    delete m_pages;
}

void MainWindow::open(const QStringList& paths)
{
    m_flow->open(paths);
}

void MainWindow::openExample()
{
    m_flow->openExample();
}

void MainWindow::buildToolBar()
{
    using enum ActionId;
    m_toolBar = addToolBar(tr("Tools"));
    m_toolBar->setMovable(false);
    m_toolBar->toggleViewAction()->setVisible(false);
    m_toolBar->setIconSize({20, 20});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const QList<ActionId>& group :
         QList<QList<ActionId>>{{OpenFiles, Save, Undo}, {Previous, Next}, {Accept, Edit, Confirm, Defer, Reject}}) {
        for (const ActionId id : group)
            m_toolBar->addAction(m_actions[id]);
        m_toolBar->addSeparator();
    }
    auto* filter = new QLineEdit;
    filter->setObjectName(u"filterText"_s);
    filter->setPlaceholderText(tr("Search requirements and findings"));
    filter->setAccessibleName(m_actions[Filter]->iconText());
    filter->setClearButtonEnabled(true);
    m_toolBar->addWidget(filter);
    m_toolBar->addSeparator();
    m_toolBar->addAction(m_actions[ExportPdf]);
    connect(filter, &QLineEdit::textChanged, m_review, &ReviewPage::search);
    connect(filter, &QLineEdit::returnPressed, m_review, &ReviewPage::goToFirstMatch);
    connect(&m_workspace, &Workspace::closed, filter, &QLineEdit::clear);
    m_actions.on(Filter, filter, [filter] {
        filter->setFocus();
        filter->selectAll();
    });
}

void MainWindow::showPage()
{
    using enum ActionId;
    const bool isOpen = m_workspace.isOpen();
    m_pages->setCurrentWidget(isOpen ? static_cast<QWidget*>(m_review) : m_start);
    m_toolBar->setVisible(isOpen);
    statusBar()->setVisible(isOpen);
    for (const ActionId id :
         {Reload,         ProjectSettings, OwnRules,       Glossary,         TableMapping,  ShowOverview,
          ShowReview,     ShowCoverage,    ShowFrs,        ShowGate,         ShowAssess,    ShowRecord,
          AssessmentMode, Authoring,       ExportPdf,      ExportFindings,   CloseProject,  Find,
          FindNext,       FindPrevious,    Filter,         NextPane,         ShowReading,   ShowTable,
          ShowChanges,    SendFindings,    ReceiveAnswers, OpenNextDelivery, CompareEarlier})
        m_actions[id]->setEnabled(isOpen);
    m_actions[AssessmentMode]->setChecked(m_workspace.isAssessing());
    m_actions[Gather]->setEnabled(!m_workspace.isAssessing());
    // With no editor in view, the usual paste key can mean the same.
    QList<QKeySequence> pasteKeys{m_actions[PasteText]->shortcut()};
    m_actions[PasteText]->setShortcuts(isOpen ? pasteKeys : pasteKeys << QKeySequence::Paste);
    showTitle();
    if (isOpen)
        QTimer::singleShot(0, m_review, &ReviewPage::start);
}

void MainWindow::showTitle()
{
    const bool isModified = !m_workspace.modifiedFiles().isEmpty();
    setWindowTitle(m_workspace.isOpen() ? projectName(m_workspace.review().project()) + u"[*] — Shallot"_s
                                        : u"Shallot[*]"_s);
    setWindowModified(isModified);
    m_actions[ActionId::Save]->setEnabled(isModified);
}

void MainWindow::saveLayout() const
{
    preferences::setLayout(u"window"_s, saveGeometry());
    m_review->saveLayout();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_flow->mayLeaveProject());
    saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Text that is dragged about inside the editor is not a new project.
    if (event->mimeData()->hasUrls() || (event->mimeData()->hasText() && !event->source()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_flow->openFrom(event->mimeData());
}

} // namespace shallot
