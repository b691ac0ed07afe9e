#pragma once

#include "core/frs/guided_review.h"
#include "models/workspace.h"

namespace shallot {

// The guided FRS review as the window runs it: in the background, on a branch of the project's session. So staged
// decisions stay out of the project's buffers, where Save would write them.
class FrsFlow : public QObject {
    Q_OBJECT

public:
    enum class Phase : quint8 { Setup, Busy, Reviewing, Report };

    struct Plan {
        QStringList files;
        QStringList forced;
        OutputMode mode = OutputMode::Interactive;
        bool contractOnly = false;
        bool syncsAtOnce = false;
    };

    explicit FrsFlow(Workspace& workspace);

    Phase phase() const { return m_phase; }
    // Null before the first start.
    const GuidedReview* guided() const { return m_guided.get(); }
    const FrsRun& run() const { return m_run; }
    bool hasStagedDecisions() const { return m_guided && m_guided->hasStagedDecisions(); }
    // Something is approved and not synced, or was not reached.
    bool canResume() const;

    void start(const Plan& plan);
    void resume();
    // The step runs on another thread. One that is asked for meanwhile is dropped, since its finding was never shown.
    void act(const std::function<Result<void>(GuidedReview&)>& step);
    // Takes back the last step. What was written stays so.
    void goBack();
    bool canGoBack() const { return !m_earlier.empty(); }
    void stop();
    void reset();

signals:
    void changed();
    void failed(const shallot::Error& error);

private:
    void restore();
    void open(const QStringList& forced, const std::function<FrsRun(const Review&)>& runFor);
    void sync(const std::function<void()>& then);
    void finishAct(const GuidedReview& guided, const Result<void>& done);
    void follow();
    void showInProject();
    void setPhase(Phase phase);
    bool hasQueue() const;

    Workspace& m_workspace;
    Phase m_phase = Phase::Setup;
    std::unique_ptr<GuidedReview> m_guided;
    std::vector<GuidedReview> m_earlier; // since the last write
    FrsRun m_run;
    bool m_syncsAtOnce = false;
    std::unique_ptr<QObject> m_tokenSearch; // deleting it drops the answer
    std::unique_ptr<QObject> m_opening;     // the same
    bool m_isActing = false;
    BackgroundJob<Result<FrsRun>> m_syncing;
};

} // namespace shallot
