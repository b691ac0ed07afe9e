#include "views/project_flow.h"

#include "core/base/git.h"
#include "core/formats/format.h"
#include "core/formats/legacy/legacy_format.h"
#include "models/interface_language.h"
#include "models/preferences.h"
#include "models/scratch_projects.h"
#include "views/composition.h"
#include "views/frs/gitlab_dialog.h"
#include "views/gather/gather_dialog.h"
#include "views/mapping_dialog.h"
#include "views/review_page.h"
#include "views/rules/own_rules_dialog.h"
#include "views/scratch_pad.h"
#include "views/settings/settings_dialog.h"
#include "views/start_page.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QMimeData>

namespace shallot {

ProjectFlow::ProjectFlow(Workspace& workspace, Selection& selection, const Actions& actions, StartPage& start,
                         ReviewPage& review, OpenOptions defaults, QWidget* window)
    : QObject(window), m_workspace(workspace), m_selection(selection), m_actions(actions), m_start(start),
      m_review(review), m_defaults(std::move(defaults)), m_window(window)
{
    using enum ActionId;
    connect(&start, &StartPage::openRequested, this, &ProjectFlow::open);
    connect(&workspace, &Workspace::opened, this,
            [this] { preferences::addRecentProject(m_workspace.session().options().paths); });
    const auto lastFolder = [] { return QFileInfo(preferences::recentProjects().value(0).value(0)).path(); };
    m_actions.on(OpenFolder, this, [this, lastFolder] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(m_window, tr("Open a Folder of Requirements"), lastFolder());
            !folder.isEmpty())
            open({folder});
    });
    m_actions.on(OpenFiles, this, [this, lastFolder] {
        const QString filter = tr("Requirements (%1)").arg(u"*."_s + readableSuffixes().join(u" *."));
        open(QFileDialog::getOpenFileNames(m_window, tr("Open Files"), lastFolder(), filter));
    });
    m_actions.on(PasteText, this, [this] { openFrom(QApplication::clipboard()->mimeData()); });
    m_actions.on(CheckSentence, this, [this] {
        // One pad, which keeps its text while it is closed.
        auto* pad = m_window->findChild<ScratchPad*>();
        pad = pad ? pad : new ScratchPad(m_workspace, m_window);
        pad->show();
        pad->activateWindow();
    });
    m_actions.on(FetchIssues, this, [this] {
        auto* dialog = new GitLabDialog(
            m_workspace.isOpen() ? m_workspace.session().settings().root : QDir::currentPath(), m_window);
        connect(
            dialog, &GitLabDialog::fetched, this, [this](const QString& folder) { open({folder}); },
            Qt::QueuedConnection);
        dialog->open();
    });
    m_actions.on(AssessmentMode, this, &ProjectFlow::switchAssessment);
    m_actions.on(Gather, this, &ProjectFlow::gather);
    m_actions.on(NewFrs, this, &ProjectFlow::startFrs);
    m_actions.on(OpenExample, this, &ProjectFlow::openExample);
    m_actions.on(Save, this, [this] { m_workspace.saveAll(); });
    const auto onWholeReview = [this](ActionId id, const ReviewService::Task& task) {
        m_actions.on(id, this, [this, task] { m_workspace.service().when(Freshness::WholeProject, this, task); });
    };
    m_actions.on(SaveConverted, this, &ProjectFlow::saveConverted);
    m_actions.on(Reload, this, [this] { open(QStringList(m_workspace.session().options().paths)); });
    onWholeReview(ProjectSettings, [this] { (new SettingsDialog(m_workspace, m_window))->open(); });
    onWholeReview(OwnRules, [this] { (new OwnRulesDialog(m_workspace, m_window))->open(); });
    onWholeReview(Glossary, [this] { (new SettingsDialog(m_workspace, m_window))->openGlossary(); });
    onWholeReview(TableMapping, [this] { (new MappingDialog(m_workspace, m_selection, m_window))->open(); });
    m_actions.on(CloseProject, this, [this] {
        if (mayLeaveProject())
            m_workspace.close();
    });
    workspace.setNameQuestion(
        [this] { return preferences::reviewer().isEmpty() ? askName() : preferences::reviewer(); });
    m_actions.on(ChangeName, this, [this] {
        if (const QString name = askName(); !name.isEmpty() && m_workspace.isOpen())
            m_workspace.service().session().setReviewer(name);
    });
    m_actions.on(Quit, m_window, &QWidget::close);
}

void ProjectFlow::open(const QStringList& paths)
{
    if (paths.isEmpty() || !mayLeaveProject())
        return;
    OpenOptions options = m_defaults;
    options.paths = paths;
    options.reviewer = options.reviewer.isEmpty() ? preferences::reviewer() : options.reviewer;
    m_workspace.open(options);
    // It was given for this project, and is remembered with it.
    m_defaults.assessmentFolder.clear();
}

void ProjectFlow::saveConverted()
{
    // The project's paths afterwards. In a folder, the new file takes the old one's place by itself.
    const auto save = [](const Session& session) -> Result<QStringList> {
        QStringList paths = session.options().paths;
        for (const DocumentPtr& document : convertedDocumentsOf(session.review()->project())) {
            const QString old = document->parts.first().path;
            const auto saved = saveInNewFormat(old);
            if (!saved)
                return failureOf(saved);
            std::replace_if(
                paths.begin(), paths.end(), [&](const QString& path) { return QFileInfo(path) == QFileInfo(old); },
                *saved);
        }
        return paths;
    };
    m_workspace.service().compute(Freshness::WholeProject, this, save, [this](const Result<QStringList>& paths) {
        // Leaving a project waits for its tasks, of which this is one.
        if (paths)
            QTimer::singleShot(0, this, [this, paths] { open(*paths); });
        else
            m_review.banners().postError(paths.error());
    });
}

QString ProjectFlow::askName()
{
    QInputDialog dialog(m_window);
    dialog.setObjectName(u"nameQuestion"_s);
    dialog.setWindowTitle(m_actions[ActionId::ChangeName]->iconText());
    dialog.setLabelText(tr("Decisions, tracked changes and comments bear your name:"));
    dialog.setTextValue(preferences::reviewer());
    BackgroundJob<QByteArray> asking;
    const QString folder = m_workspace.isOpen() ? m_workspace.session().settings().root : QDir::homePath();
    asking.start(
        [folder](const Progress&) {
            return runGit(folder, {u"config"_s, u"user.name"_s}).value_or(QByteArray());
        },
        [&dialog](const QByteArray& name) {
            if (dialog.textValue().isEmpty())
                dialog.setTextValue(QString::fromUtf8(name).simplified());
        });
    QString name = dialog.exec() == QDialog::Accepted ? dialog.textValue().simplified() : QString();
    if (!name.isEmpty())
        preferences::setReviewer(name);
    return name;
}

void ProjectFlow::switchAssessment()
{
    const bool starts = !m_workspace.isAssessing();
    m_actions[ActionId::AssessmentMode]->setChecked(!starts);
    const QString folder =
        starts ? QFileDialog::getExistingDirectory(m_window, tr("Choose a Folder for Your Log"), QDir::homePath())
               : QString();
    if (starts == folder.isEmpty() || !mayLeaveProject())
        return;
    OpenOptions options = m_workspace.session().options();
    options.assessmentFolder = folder;
    preferences::setOfProject(m_workspace.session().settings().root, "assessments", folder);
    m_workspace.open(options);
}

void ProjectFlow::gather()
{
    static const QRegularExpression storyPath(uR"(^(.*)/docs/stories/([^/]+)/spec/requirements\.json$)"_s);
    const QString root = m_workspace.isOpen() ? m_workspace.session().settings().root : QDir::homePath();
    const auto selected = storyPath.match(QDir(root).filePath(m_selection.file()));
    auto* dialog =
        new GatherDialog(m_defaults, selected.hasMatch() ? selected.captured(1) : root, selected.captured(2), m_window);
    connect(
        dialog, &GatherDialog::saved, this,
        [this](const QString& folder, const QString& story) {
            m_review.startAt(story);
            open({folder});
        },
        Qt::QueuedConnection);
    dialog->open();
}

void ProjectFlow::startFrs()
{
    const QString folder = m_workspace.isOpen() ? m_workspace.session().settings().root : QDir::homePath();
    const QString path = QFileDialog::getSaveFileName(m_window, m_actions[ActionId::NewFrs]->iconText(),
                                                      folder + u"/FRS-XX-01.md"_s, u"Markdown (*.md)"_s);
    if (!path.isEmpty())
        openScratch(frsFromTemplate(path, interfaceLanguage()));
}

void ProjectFlow::openExample()
{
    openScratch(exampleProject());
}

void ProjectFlow::openScratch(const Result<QString>& path)
{
    if (path)
        open({*path});
    else if (m_workspace.isOpen())
        m_review.banners().postError(path.error());
    else
        m_start.showError(path.error());
}

void ProjectFlow::openFrom(const QMimeData* data)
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

bool ProjectFlow::mayLeaveProject()
{
    finishComposing();
    m_workspace.service().finishTasks();
    if (m_review.hasStagedDecisions()
        && QMessageBox::warning(m_window, tr("Unapproved Decisions"),
                                tr("Your decisions on this FRS are not approved yet, and would be lost."),
                                QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
               != QMessageBox::Discard)
        return false;
    QStringList unsaved = m_workspace.modifiedFiles();
    if (m_review.hasUnwrittenEdit())
        unsaved << tr("Your edit in the Proposed pane");
    if (unsaved.isEmpty())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Text"), {},
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("This text has not been saved:") + u"\n\n"_s + unsaved.join(u'\n'));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    if (m_review.hasUnwrittenEdit())
        m_review.writeEdit();
    m_workspace.service().finishTasks();
    if (!m_review.hasUnwrittenEdit())
        m_workspace.saveAll();
    m_workspace.service().finishTasks();
    return !m_review.hasUnwrittenEdit() && m_workspace.modifiedFiles().isEmpty();
}

} // namespace shallot
