#pragma once

#include "core/frs/frs_run.h"
#include "core/review/review.h"
#include "models/background_job.h"

namespace shallot {

// Writes a report in the background, in the form that the file's suffix names: pdf, md, json or sarif.
class Exporter : public QObject {
    Q_OBJECT

public:
    void start(const ReviewPtr& review, const QString& path, Language language, const FrsRun& run = {});
    void cancel() { m_job.cancel(); }

signals:
    void progressed(int percent);
    void finished(const QString& path);
    void failed(const shallot::Error& error);

private:
    BackgroundJob<Result<void>> m_job;
};

} // namespace shallot
