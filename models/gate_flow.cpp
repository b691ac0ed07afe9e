#include "models/gate_flow.h"

#include "core/gate/stamp.h"

namespace shallot {

void approveFeature(Workspace& workspace, const QString& file, const QString& author, const QObject* context,
                    const std::function<void()>& done)
{
    const auto stamp = [file, author](Session& session) {
        const Review& review = *session.review();
        return writeStamp(Gate(review, review.project().indexOfFile(file)), author, session.reviewer())
            .map([](const Stamp&) {});
    };
    const auto report = [&workspace, done, context = QPointer<const QObject>(context)](const Result<void>& stamped) {
        workspace.wrote(stamped);
        if (context)
            done();
    };
    const auto stampIfRead = [&workspace, stamp, report](bool isRead) {
        if (isRead)
            workspace.service().compute(Freshness::WholeProject, &workspace, stamp, report);
    };
    if (!workspace.mayWrite())
        return;
    // The stamp must describe what is on disk.
    workspace.saveAll([&workspace, stampIfRead](bool isSaved) {
        if (isSaved)
            workspace.reloadSettings(stampIfRead);
    });
}

void setAuthoring(Workspace& workspace, bool isAuthoring)
{
    ReviewService& service = workspace.service();
    service.when(Freshness::Loaded, &workspace, [&service, isAuthoring] {
        service.session().setAuthoring(isAuthoring);
        service.reviewNow(ReviewScope::WholeProject);
    });
}

} // namespace shallot
