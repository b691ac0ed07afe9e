#include "views/exchange/exchange_flow.h"

#include "core/exchange/sending.h"
#include "models/interface_language.h"
#include "views/exchange/changes_page.h"
#include "views/exchange/exchange_dialogs.h"
#include "views/exchange/file_questions.h"
#include "views/project_flow.h"
#include "views/review_page.h"

#include <QDate>
#include <QDir>
#include <QStandardPaths>

namespace shallot {

ExchangeFlow::ExchangeFlow(Workspace& workspace, const Actions& actions, ReviewPage& review, ProjectFlow& projects,
                           QWidget* window)
    : QObject(window), m_workspace(workspace), m_actions(actions), m_review(review), m_projects(projects),
      m_window(window)
{
    using enum ActionId;
    actions.on(SendFindings, this,
               [this] { m_workspace.service().when(Freshness::WholeProject, this, [this] { askWhatToSend(); }); });
    actions.on(ReceiveAnswers, this, [this] {
        askForFile(m_window, m_actions[ReceiveAnswers]->iconText(), exchangeFolder(),
                   u"docx xlsx xlsm ods doc xls csv"_s.split(u' '), [this](const QString& path) { receive(path); });
    });
    actions.on(OpenNextDelivery, this, [this] {
        askForDelivery(m_window, m_actions[OpenNextDelivery]->iconText(), m_workspace.session().settings().root,
                       isFolderOpen(), [this](const QString& path) {
                           m_workspace.service().when(Freshness::WholeProject, this, [this, path] {
                               // Leaving the project ends the service's tasks, of which this is one.
                               QTimer::singleShot(0, this, [this, path] { openNextDelivery(path); });
                           });
                       });
    });
    actions.on(CompareEarlier, this, [this] { m_review.changes().askForEarlier(isFolderOpen()); });
    connect(&workspace, &Workspace::openingFinished, this, [this] {
        const ReviewPtr earlier = std::exchange(m_earlier, {});
        if (!earlier || !m_workspace.isOpen() || m_workspace.session().options().paths != QStringList{m_nextDelivery})
            return;
        // After the page that every project starts on has been chosen.
        QTimer::singleShot(0, this, [this, earlier] {
            if (!m_workspace.isOpen())
                return;
            m_review.changes().compareWith(earlier);

            m_review.changes().carryDecisionsOver();
        });
    });
}

bool ExchangeFlow::isFolderOpen() const
{
    return QFileInfo(m_workspace.session().options().paths.value(0)).isDir();
}

// A copy that is saved into the project would be reviewed beside its original.
QString ExchangeFlow::exchangeFolder() const
{
    if (!m_lastFolder.isEmpty())
        return m_lastFolder;
    return isFolderOpen() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                          : m_workspace.session().settings().root;
}

void ExchangeFlow::askWhatToSend()
{
    auto* dialog = new SendDialog(m_workspace.session().review(), m_review.filteredReport(), m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { send(*dialog); });
    dialog->open();
}

void ExchangeFlow::send(const SendDialog& chosen)
{
    const auto write = [this, ids = chosen.findingIds(), language = chosen.language()](const QString& path) {
        m_lastFolder = QFileInfo(path).path();
        const auto plan = [ids, language, path](Session& session) {
            const Review& review = *session.review();
            return sendFindings(review, findingsToSend(ReportModel(review, {ids.begin(), ids.end()}, {})), path,
                                language, session.reviewer())
                .map([](const Sending& sending) { return sending.step; });
        };
        m_workspace.makeStep(Freshness::WholeProject, plan, m_actions[ActionId::SendFindings]->iconText(), this,
                             [this, path](const Step* step) {
                                 if (step)
                                     m_review.banners().post(noticeOfFile(
                                         say("send.done", interfaceLanguage(),
                                             {QString::number(step->decisions.size()), QDir::toNativeSeparators(path)}),
                                         path));
                             });
    };
    const bool isCopy = !chosen.wordFile().isEmpty();
    const QString name = isCopy ? QFileInfo(chosen.wordFile()).completeBaseName() + u"-review-"_s : u"findings-"_s;
    askWhereToSave(m_window, chosen.windowTitle(),
                   QDir(exchangeFolder()).filePath(name + QDate::currentDate().toString(Qt::ISODate)),
                   {isCopy ? u"docx"_s : u"xlsx"_s}, write);
}

void ExchangeFlow::receive(const QString& path)
{
    if (!m_workspace.knowsReviewer())
        return;
    m_lastFolder = QFileInfo(path).path();
    const auto take = [this](const Receipt& receipt) {
        m_workspace.makeStep(
            Freshness::Loaded, [step = receipt.step()](Session&) { return Result<Step>(step); },
            m_actions[ActionId::ReceiveAnswers]->iconText(), this,
            [this](const Step* step) {
                if (step)
                    m_review.banners().post(
                        {u"done"_s, Notice::Kind::Success, say("receive.taken", interfaceLanguage())});
            });
    };
    m_workspace.service().compute(
        Freshness::WholeProject, this,
        [path](Session& session) { return readAnswers(*session.review(), path, session.reviewer()); },
        [this, take](const Result<Receipt>& receipt) {
            if (!receipt) {
                m_review.banners().postError(receipt.error());
                return;
            }
            auto* dialog = new ReceiveDialog(*receipt, m_window);
            connect(dialog, &QDialog::accepted, this, [take, receipt] { take(*receipt); });
            dialog->open();
        });
}

void ExchangeFlow::openNextDelivery(const QString& path)
{
    if (!m_workspace.isOpen())
        return;
    m_earlier = m_workspace.session().review();
    m_nextDelivery = path;
    m_projects.open({path});
}

} // namespace shallot
