#pragma once

#include "core/base/background_job.h"
#include "core/pdf/pdf_report.h"

#include <QObject>

namespace shallot {

// What a report is to cover. It is called on another thread, and keeps its review alive.
using ReportSource = std::function<ReportModel()>;

// Writes a report in the background.
class Exporter : public QObject {
    Q_OBJECT

public:
    // The format is "pdf", "docx", or a renderer's name, which takes the first of the options' languages.
    void start(const ReportSource& source, const QString& path, const QString& format, const ReportOptions& options);
    void cancel() { m_job.cancel(); }

signals:
    void progressed(int percent);
    void finished(const QString& path);
    void failed(const shallot::Error& error);

private:
    BackgroundJob<Result<void>> m_job;
};

} // namespace shallot
