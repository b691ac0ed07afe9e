#include "views/main_window.h"

#include "core/base/version.h"
#include "core/formats/format.h"
#include "models/interface_language.h"
#include "models/scratch_projects.h"
#include "views/composition.h"
#include "views/export_flow.h"
#include "views/frs/gitlab_dialog.h"
#include "views/gather/gather_dialog.h"
#include "views/mapping_dialog.h"
#include "views/review_page.h"
#include "views/rules_dialog.h"
#include "views/scratch_pad.h"
#include "views/settings/settings_dialog.h"
#include "views/start_page.h"
#include "views/status_line.h"
#include "views/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>
#include <QUrl>

namespace shallot {

MainWindow::MainWindow(Workspace& workspace, OpenOptions defaults)
    : m_workspace(workspace), m_defaults(std::move(defaults)), m_selection(workspace), m_findings(workspace),
      m_actions(this), m_pages(new QStackedWidget), m_start(new StartPage(workspace, m_actions)),
      m_review(new ReviewPage(workspace, m_selection, m_findings, m_actions))
{
    setWindowIcon(theme::icon(u"shallot"_s));
    setAcceptDrops(true);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_review);
    setCentralWidget(m_pages);
    auto* status = new StatusLine(workspace, m_selection, m_findings);
    setStatusBar(status);
    connect(new ExportFlow(
                workspace, m_actions, m_review->banners(), [this] { return m_review->filteredReport(); }, this),
            &ExportFlow::progressed, status, &StatusLine::showJobProgress);
    buildMenus();
    buildToolBar();
    connectFileActions();

    connect(m_start, &StartPage::openRequested, this, &MainWindow::open);
    connect(&workspace, &Workspace::closed, this, &MainWindow::showPage);
    connect(&workspace, &Workspace::modifiedChanged, this, &MainWindow::showTitle);
    connect(&workspace, &Workspace::opened, this, [this] {
        preferences::addRecentProject(m_workspace.session().options().paths);
        showPage();
    });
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

void MainWindow::buildMenus()
{
    using enum ActionId;
    const auto fill = [this](QMenu* menu, const QList<QList<ActionId>>& groups) {
        for (const QList<ActionId>& group : groups) {
            menu->addSeparator();
            for (const ActionId id : group)
                menu->addAction(m_actions[id]);
        }
        return menu;
    };
    QMenu* file = fill(menuBar()->addMenu(tr("&File")),
                       {{OpenFolder, OpenFiles, PasteText, CheckSentence, OpenExample}, {Gather, FetchIssues, NewFrs}});
    QMenu* recent = file->addMenu(tr("&Recent Projects"));
    connect(file, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QStringList& paths : preferences::recentProjects())
            recent->addAction(QDir::toNativeSeparators(paths.join(u", ")).replace(u'&', u"&&"_s), this,
                              [this, paths] { open(paths); });
        recent->setEnabled(!recent->isEmpty());
    });
    fill(file,
         {{Save, Reload, ProjectSettings, Glossary, TableMapping}, {ExportPdf, ExportFindings}, {CloseProject, Quit}});
    fill(menuBar()->addMenu(tr("&Edit")), {{Undo, Redo}, {Find, FindNext, FindPrevious}, {Filter}});
    fill(menuBar()->addMenu(tr("&Review")),
         {{Accept, AcceptRewrite, Edit, Defer, Reject, Reopen, AllowTerm, CopyProposed},
          {SelectGroup, AcceptSafe, ApplyRewrites},
          {Next, Previous, NextOfAll, PreviousOfAll, GoBack},
          {ToggleItemKind, ToggleTypeKind, MarkPassage},
          {AssessmentMode, Authoring}});
    addAppearanceChoices(fill(menuBar()->addMenu(tr("&View")),
                              {{ShowOverview, ShowReview, ShowCoverage, ShowFrs, ShowGate, ShowAssess, ShowRecord},
                               {ShowBrief, ShowVerdicts},
                               {ShowRewrite, ShowNotes, ShowAllDocuments},
                               {NextPane}}));
    fill(menuBar()->addMenu(tr("&Help")), {{Rules, About}});

    m_actions.on(Rules, this, [this] {
        (new RulesDialog(m_selection.finding() ? m_selection.finding()->rule : nullptr, this))->show();
    });
    m_actions.on(About, this, [this] {
        QMessageBox::about(this, tr("About Shallot"),
                           buildDescription(interfaceLanguage()) + u"\n\n"_s
                               + tr("A workbench for reviewing requirements, offline. English word classes come from "
                                    "WordNet 3.0, © Princeton University."));
    });
}

void MainWindow::addAppearanceChoices(QMenu* view)
{
    const auto addChoices = [&](const QString& title, const QStringList& names, int current,
                                const std::function<void(int)>& store) {
        QMenu* menu = view->addMenu(title);
        auto* group = new QActionGroup(menu);
        for (int i = 0; i < names.size(); ++i) {
            QAction* choice = menu->addAction(names[i], this, [store, i] { store(i); });
            choice->setCheckable(true);
            choice->setChecked(i == current);
            group->addAction(choice);
        }
        // The new window would not have the text that is being edited.
        connect(view, &QMenu::aboutToShow, menu,
                [this, menu] { menu->setEnabled(!m_review->hasUnwrittenEdit() && !m_review->hasStagedDecisions()); });
    };
    view->addSeparator();
    addChoices(tr("&Language"), {say("label.language", Language::English), say("label.language", Language::Korean)},
               static_cast<int>(interfaceLanguage()), [this](int i) {
                   preferences::setLanguage(static_cast<Language>(i));
                   emit appearanceChanged(static_cast<Language>(i));
               });
    addChoices(tr("&Theme"), {tr("As the System"), tr("Light"), tr("Dark")}, static_cast<int>(preferences::theme()),
               [this](int i) {
                   preferences::setTheme(static_cast<preferences::Theme>(i));
                   emit appearanceChanged(interfaceLanguage());
               });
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
         QList<QList<ActionId>>{{OpenFolder, Save, Undo}, {Previous, Next}, {Accept, Edit, Defer, Reject}}) {
        for (const ActionId id : group)
            m_toolBar->addAction(m_actions[id]);
        m_toolBar->addSeparator();
    }
    auto* filter = new QLineEdit;
    filter->setObjectName(u"filterText"_s);
    filter->setPlaceholderText(tr("Filter findings by rule, id, file or words"));
    filter->setAccessibleName(m_actions[Filter]->iconText());
    filter->setClearButtonEnabled(true);
    m_toolBar->addWidget(filter);
    m_toolBar->addSeparator();
    m_toolBar->addAction(m_actions[ExportPdf]);
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        FindingsModel::View view = m_findings.view();
        view.filter = text;
        m_findings.setView(view);
        if (!text.isEmpty() && !m_actions[ShowReview]->isChecked())
            m_actions[ShowReview]->trigger();
    });
    connect(filter, &QLineEdit::returnPressed, this, [this] {
        m_selection.selectFinding(m_findings.find(0, 1, false));
        m_actions[NextPane]->trigger();
    });
    connect(&m_workspace, &Workspace::closed, filter, &QLineEdit::clear);
    m_actions.on(Filter, filter, [filter] {
        filter->setFocus();
        filter->selectAll();
    });
}

void MainWindow::connectFileActions()
{
    using enum ActionId;
    const auto lastFolder = [] { return QFileInfo(preferences::recentProjects().value(0).value(0)).path(); };
    m_actions.on(OpenFolder, this, [this, lastFolder] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Open a Folder of Requirements"), lastFolder());
            !folder.isEmpty())
            open({folder});
    });
    m_actions.on(OpenFiles, this, [this, lastFolder] {
        const QString filter = tr("Requirements (%1)").arg(u"*."_s + readableSuffixes().join(u" *."));
        open(QFileDialog::getOpenFileNames(this, tr("Open Files"), lastFolder(), filter));
    });
    m_actions.on(PasteText, this, [this] { openFrom(QApplication::clipboard()->mimeData()); });
    m_actions.on(CheckSentence, this, [this] {
        // One pad, which keeps its text while it is closed.
        auto* pad = findChild<ScratchPad*>();
        pad = pad ? pad : new ScratchPad(m_workspace, this);
        pad->show();
        pad->activateWindow();
    });
    m_actions.on(FetchIssues, this, [this] {
        auto* dialog =
            new GitLabDialog(m_workspace.isOpen() ? m_workspace.session().settings().root : QDir::currentPath(), this);
        connect(
            dialog, &GitLabDialog::fetched, this, [this](const QString& folder) { open({folder}); },
            Qt::QueuedConnection);
        dialog->open();
    });
    m_actions.on(AssessmentMode, this, &MainWindow::switchAssessment);
    m_actions.on(Gather, this, &MainWindow::gather);
    m_actions.on(NewFrs, this, &MainWindow::startFrs);
    m_actions.on(OpenExample, this, &MainWindow::openExample);
    m_actions.on(Save, &m_workspace, &Workspace::saveAll);
    m_actions.on(Reload, this, [this] { open(QStringList(m_workspace.session().options().paths)); });
    m_actions.on(ProjectSettings, this, [this] { (new SettingsDialog(m_workspace, this))->open(); });
    m_actions.on(Glossary, this, [this] { (new SettingsDialog(m_workspace, this))->openGlossary(); });
    m_actions.on(TableMapping, this, [this] { (new MappingDialog(m_workspace, m_selection, this))->open(); });
    m_actions.on(CloseProject, this, [this] {
        if (mayLeaveProject())
            m_workspace.close();
    });
    m_actions.on(Quit, this, &QWidget::close);
}

void MainWindow::open(const QStringList& paths)
{
    if (paths.isEmpty() || !mayLeaveProject())
        return;
    OpenOptions options = m_defaults;
    options.paths = paths;
    m_workspace.open(options);
    // It was given for this project, and is remembered with it.
    m_defaults.assessmentFolder.clear();
}

void MainWindow::switchAssessment()
{
    const bool starts = !m_workspace.isAssessing();
    m_actions[ActionId::AssessmentMode]->setChecked(!starts);
    const QString folder =
        starts ? QFileDialog::getExistingDirectory(this, tr("Choose a Folder for Your Log"), QDir::homePath())
               : QString();
    if (starts == folder.isEmpty() || !mayLeaveProject())
        return;
    OpenOptions options = m_workspace.session().options();
    options.assessmentFolder = folder;
    preferences::setOfProject(m_workspace.session().settings().root, "assessments", folder);
    m_workspace.open(options);
}

void MainWindow::gather()
{
    static const QRegularExpression storyPath(uR"(^(.*)/docs/stories/([^/]+)/spec/requirements\.json$)"_s);
    const QString root = m_workspace.isOpen() ? m_workspace.session().settings().root : QDir::homePath();
    const auto selected = storyPath.match(QDir(root).filePath(m_selection.file()));
    auto* dialog =
        new GatherDialog(m_defaults, selected.hasMatch() ? selected.captured(1) : root, selected.captured(2), this);
    connect(
        dialog, &GatherDialog::saved, this, [this](const QString& folder) { open({folder}); }, Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::startFrs()
{
    const QString folder = m_workspace.isOpen() ? m_workspace.session().settings().root : QDir::homePath();
    const QString path = QFileDialog::getSaveFileName(this, m_actions[ActionId::NewFrs]->iconText(),
                                                      folder + u"/FRS-XX-01.md"_s, u"Markdown (*.md)"_s);
    if (!path.isEmpty())
        openScratch(frsFromTemplate(path, interfaceLanguage()));
}

void MainWindow::openExample()
{
    openScratch(exampleProject());
}

void MainWindow::openScratch(const Result<QString>& path)
{
    if (path)
        open({*path});
    else if (m_workspace.isOpen())
        m_review->banners().post({u"error"_s, Notice::Kind::Error, path.error().in(interfaceLanguage())});
    else
        m_start->showError(path.error());
}

void MainWindow::openFrom(const QMimeData* data)
{
    QStringList paths;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    if (paths.isEmpty())
        openScratch(projectFromText(data ? data->text() : QString()));
    else
        open(paths);
}

void MainWindow::showPage()
{
    using enum ActionId;
    const bool isOpen = m_workspace.isOpen();
    m_pages->setCurrentWidget(isOpen ? static_cast<QWidget*>(m_review) : m_start);
    m_toolBar->setVisible(isOpen);
    statusBar()->setVisible(isOpen);
    for (const ActionId id :
         {Reload,         ProjectSettings, Glossary,   TableMapping, ShowOverview,   ShowReview, ShowCoverage,
          ShowFrs,        ShowGate,        ShowAssess, ShowRecord,   AssessmentMode, Authoring,  ExportPdf,
          ExportFindings, CloseProject,    Find,       FindNext,     FindPrevious,   Filter,     NextPane})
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
    setWindowTitle(m_workspace.isOpen() ? QDir(m_workspace.session().settings().root).dirName() + u"[*] — Shallot"_s
                                        : u"Shallot[*]"_s);
    setWindowModified(isModified);
    m_actions[ActionId::Save]->setEnabled(isModified);
}

bool MainWindow::mayLeaveProject()
{
    finishComposing();
    if (m_review->hasStagedDecisions()
        && QMessageBox::warning(this, tr("Unapproved Decisions"),
                                tr("Your decisions on this FRS are not approved yet, and would be lost."),
                                QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
               != QMessageBox::Discard)
        return false;
    QStringList unsaved = m_workspace.modifiedFiles();
    if (m_review->hasUnwrittenEdit())
        unsaved << tr("Your edit in the Proposed pane");
    if (unsaved.isEmpty())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Text"), {},
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("This text has not been saved:") + u"\n\n"_s + unsaved.join(u'\n'));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Save)
        return (!m_review->hasUnwrittenEdit() || m_review->writeEdit()) && m_workspace.saveAll();
    return answer == QMessageBox::Discard;
}

void MainWindow::saveLayout() const
{
    preferences::setLayout(u"window"_s, saveGeometry());
    m_review->saveLayout();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeaveProject());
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
    openFrom(event->mimeData());
}

} // namespace shallot
