#include "models/frs_flow.h"

#include "core/gitlab/issues.h"
#include "core/kinds/frs/fetched_issues.h"
#include "models/gitlab_account.h"

#include <QDir>

namespace shallot {

FrsFlow::FrsFlow(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::closed, this, &FrsFlow::reset);
    connect(&workspace, &Workspace::opened, this, &FrsFlow::restore);
    restore();
}

// A halt outlives the program.
void FrsFlow::restore()
{
    if (!m_workspace.isOpen() || !hasQueue())
        return;
    m_run = FrsRun::read(m_workspace.session().settings().root).value_or(FrsRun());
    setPhase(Phase::Report);
}

bool FrsFlow::hasQueue() const
{
    const auto issues = FetchedIssues::read(m_workspace.session().settings().root);
    return issues && !issues->queuedFiles().isEmpty();
}

bool FrsFlow::canResume() const
{
    return m_workspace.isOpen() && (m_run.count(Disposition::Pending) > 0 || hasQueue());
}

void FrsFlow::setPhase(Phase phase)
{
    m_phase = phase;
    emit changed();
}

void FrsFlow::reset()
{
    m_tokenSearch.reset();
    m_opening.reset();
    m_syncing.cancel();
    m_isActing = false;
    m_guided.reset();
    m_earlier.clear();
    m_run = {};
    setPhase(Phase::Setup);
}

void FrsFlow::start(const Plan& plan)
{
    m_syncsAtOnce = plan.syncsAtOnce;
    open(plan.forced,
         [plan](const Review& review) { return frsRunOf(review, plan.files, plan.mode, plan.contractOnly); });
}

void FrsFlow::open(const QStringList& forced, const std::function<FrsRun(const Review&)>& runFor)
{
    const Phase otherwise = m_run.results.isEmpty() ? Phase::Setup : Phase::Report;
    if (m_workspace.isAssessing() || !m_workspace.modifiedFiles().isEmpty()) {
        emit failed({Message{m_workspace.isAssessing() ? MessageId("assess.writesNothing") : "frs.saveFirst"}});
        setPhase(otherwise);
        return;
    }
    if (!m_workspace.knowsReviewer())
        return;
    m_earlier.clear();
    setPhase(Phase::Busy);
    m_opening = std::make_unique<QObject>();
    const auto begin = [forced, runFor](const Session& session) {
        return session.branch(forced).map(
            [&](const std::shared_ptr<Session>& branch) { return GuidedReview(branch, runFor(*branch->review())); });
    };
    m_workspace.service().compute(Freshness::Edits, m_opening.get(), begin,
                                  [this, otherwise](const Result<GuidedReview>& guided) {
                                      if (!guided) {
                                          emit failed(guided.error());
                                          setPhase(otherwise);
                                          return;
                                      }
                                      m_guided = std::make_unique<GuidedReview>(*guided);
                                      follow();
                                  });
}

void FrsFlow::follow()
{
    m_run = m_guided ? m_guided->run() : m_run;
    setPhase(m_guided && m_guided->stage() != GuidedReview::Stage::Done ? Phase::Reviewing : Phase::Report);
    if (m_phase == Phase::Report)
        showInProject();
}

// Takes in what the guided review has written and decided.
void FrsFlow::showInProject()
{
    m_workspace.setFrsRun(m_run);
    const Session& session = m_workspace.session();
    for (const FrsResult& result : std::as_const(m_run.results)) {
        const QString path = QDir(session.settings().root).filePath(result.file);
        if (result.output == result.file && !session.buffers().isModified(path)
            && session.buffers().isChangedOnDisk(path))
            m_workspace.disk().reload(path, false);
    }
    m_workspace.reloadLog();
}

void FrsFlow::act(const std::function<Result<void>(GuidedReview&)>& step)
{
    using Outcome = std::pair<GuidedReview, Result<void>>;
    if (std::exchange(m_isActing, true))
        return;
    const auto work = [before = m_guided->detached(), step](const Session&) {
        Outcome outcome{before, {}};
        outcome.second = step(outcome.first);
        return outcome;
    };
    m_workspace.service().compute(Freshness::Any, this, work,
                                  [this](const Outcome& outcome) { finishAct(outcome.first, outcome.second); });
}

void FrsFlow::finishAct(const GuidedReview& guided, const Result<void>& done)
{
    const qsizetype approved = m_run.count(Disposition::Approved);
    const auto written = [](const FrsRun& run) {
        return run.count(Disposition::Approved) + run.count(Disposition::ApprovedNoSync);
    };
    if (written(guided.run()) > written(m_run))
        m_earlier.clear();
    else if (done)
        m_earlier.push_back(*m_guided);
    m_isActing = false;
    *m_guided = guided;
    m_run = guided.run();
    if (!done)
        emit failed(done.error());
    const bool isApproved = m_run.count(Disposition::Approved) > approved;
    if (isApproved)
        showInProject();
    if (isApproved && m_syncsAtOnce && hasQueue())
        sync([this] { follow(); });
    else if (done || isApproved)
        follow();
}

void FrsFlow::goBack()
{
    if (m_isActing || !canGoBack() || !m_guided || m_phase == Phase::Busy)
        return;
    *m_guided = m_earlier.back();
    m_earlier.pop_back();
    follow();
}

void FrsFlow::sync(const std::function<void()>& then)
{
    setPhase(Phase::Busy);
    m_tokenSearch = std::make_unique<QObject>();
    withConnection(m_tokenSearch.get(), [this, then](const Connection& connection) {
        const Settings& settings = m_workspace.session().settings();
        const auto send = [connection, root = settings.root, run = m_run, labels = settings.config.frs.labels](
                              const Progress& progress) { return syncIssues(connection, root, run, labels, progress); };
        m_syncing.start(send, [this, then](const Result<FrsRun>& run) {
            if (!run)
                emit failed(run.error());
            m_run = run.value_or(m_run);
            if (m_guided)
                m_guided->adopt(m_run);
            if (run)
                then();
            else
                follow();
        });
    });
}

void FrsFlow::resume()
{
    m_guided.reset();
    m_earlier.clear();
    const auto goOn = [this] {
        QStringList pending;
        for (const FrsResult& result : std::as_const(m_run.results)) {
            if (result.disposition == Disposition::Pending)
                pending << result.file;
        }
        if (m_run.halt || pending.isEmpty())
            follow();
        else
            open(pending, [run = m_run](const Review&) { return run; });
    };
    m_syncsAtOnce = m_syncsAtOnce || hasQueue();
    if (hasQueue())
        sync(goOn);
    else
        goOn();
}

void FrsFlow::stop()
{
    // What is under way may be an approval, which must be seen through.
    if (m_isActing) {
        m_workspace.service().when(Freshness::Any, this, [this] { stop(); });
        return;
    }
    const bool wasSyncing = m_syncing.isRunning();
    m_tokenSearch.reset();
    m_opening.reset();
    m_syncing.cancel();
    if (wasSyncing)
        m_run = FrsRun::read(m_workspace.session().settings().root).value_or(m_run);
    m_guided.reset();
    m_earlier.clear();
    if (m_run.results.isEmpty())
        reset();
    else
        follow();
}

} // namespace shallot
