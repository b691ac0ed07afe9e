#include "models/exporter.h"

#include "core/base/files.h"
#include "core/pdf/pdf_report.h"
#include "core/report/renderers.h"

namespace shallot {

void Exporter::start(const ReviewPtr& review, const QString& path, Language language, const FrsRun& run)
{
    const auto write = [review, path, language, run](const Progress& progress) {
        if (path.endsWith(u".md"))
            return writeFile(path, renderMarkdown(*review, language));
        if (path.endsWith(u".json"))
            return writeFile(path, renderJson(*review, language));
        if (path.endsWith(u".sarif"))
            return writeFile(path, renderSarif(*review, language));
        return writePdfReport(*review, path, language, progress, run);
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
