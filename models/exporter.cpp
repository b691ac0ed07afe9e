#include "models/exporter.h"

#include "core/pdf/pdf_report.h"
#include "core/report/export_file.h"
#include "core/report/renderers.h"

namespace shallot {

void Exporter::start(const ReportSource& source, const QString& path, const QString& format,
                     const ReportOptions& options)
{
    const auto write = [source, path, format, options](const Progress& progress) {
        if (format == u"docx")
            return writeWordReport(source(), path, options);
        return format == u"pdf" ? writePdfReport(source(), path, options, progress)
                                : writeExport(path, renderers()[format](source(), options.languages.first()));
    };
    const auto finish = [this, path](const Result<void>& written) {
        if (written)
            emit finished(path);
        else
            emit failed(written.error());
    };
    m_job.start(write, finish, [this](int percent) { emit progressed(percent); });
}

} // namespace shallot
