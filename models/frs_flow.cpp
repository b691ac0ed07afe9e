#include "models/frs_flow.h"

#include "core/gitlab/issues.h"
#include "models/gitlab_account.h"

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
    m_opening.cancel();
    m_syncing.cancel();
    m_guided.reset();
    m_run = {};
    setPhase(Phase::Setup);
}

void FrsFlow::start(const Plan& plan)
{
    m_syncsAtOnce = plan.syncsAtOnce;
    open(plan.forced,
         [plan](const Review& review) { return frsRunOf(review, plan.files, plan.mode, plan.contractOnly); });
}

// Afresh, so that the profile and the files are as they are now.
void FrsFlow::open(const QStringList& forced, const std::function<FrsRun(const Review&)>& runFor)
{
    const Phase otherwise = m_run.results.isEmpty() ? Phase::Setup : Phase::Report;
    if (m_workspace.isAssessing() || !m_workspace.modifiedFiles().isEmpty()) {
        emit failed({Message{m_workspace.isAssessing() ? "assess.writesNothing" : "frs.saveFirst"}});
        setPhase(otherwise);
        return;
    }
    OpenOptions options = m_workspace.session().options();
    options.forcedFrs = forced;
    setPhase(Phase::Busy);
    m_opening.start([options](const Progress& progress) { return Session::open(options, progress); },
                    [this, runFor, otherwise](const Result<std::shared_ptr<Session>>& session) {
                        if (!session) {
                            emit failed(session.error());
                            setPhase(otherwise);
                            return;
                        }
                        m_guided = std::make_unique<GuidedReview>(*session, runFor(*(*session)->review()));
                        follow();
                    });
}

void FrsFlow::follow()
{
    m_run = m_guided ? m_guided->run() : m_run;
    setPhase(m_guided && m_guided->stage() != GuidedReview::Stage::Done ? Phase::Reviewing : Phase::Report);
    if (m_phase == Phase::Report)
        m_workspace.adoptFrsRun(m_run);
}

void FrsFlow::act(const std::function<Result<void>(GuidedReview&)>& step)
{
    const qsizetype approved = m_run.count(Disposition::Approved);
    const Result<void> done = step(*m_guided);
    m_run = m_guided->run();
    if (!done)
        emit failed(done.error());
    const bool isApproved = m_run.count(Disposition::Approved) > approved;
    if (isApproved)
        m_workspace.adoptFrsRun(m_run);
    if (isApproved && m_syncsAtOnce && hasQueue())
        sync([this] { follow(); });
    else if (done || isApproved)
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
    const bool wasSyncing = m_syncing.isRunning();
    m_tokenSearch.reset();
    m_opening.cancel();
    m_syncing.cancel();
    if (wasSyncing)
        m_run = FrsRun::read(m_workspace.session().settings().root).value_or(m_run);
    if (m_guided) {
        m_guided->adopt(m_run);
        m_guided->stop();
    }
    if (m_run.results.isEmpty())
        reset();
    else
        follow();
}

} // namespace shallot
