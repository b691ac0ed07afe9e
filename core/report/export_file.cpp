#include "core/report/export_file.h"

#include "core/base/files.h"
#include "core/review/own_reports.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace shallot {

namespace {

// The descriptor that a path such as /dev/stdout names, even if it is redirected to a file; otherwise -1.
int descriptorNamedBy(const QString& path)
{
    static const QRegularExpression numbered(uR"(^/(?:dev|proc/self)/fd/(\d+)$)"_s);
    if (path == u"/dev/stdout" || path == u"/dev/stderr")
        return path == u"/dev/stdout" ? 1 : 2;
    const auto match = numbered.match(path);
    return match.hasMatch() ? match.captured(1).toInt() : -1;
}

bool isStream(const QString& path)
{
    std::error_code missing;
    const auto status = std::filesystem::status(QFileInfo(path).filesystemFilePath(), missing);
    return descriptorNamedBy(path) >= 0 || std::filesystem::is_fifo(status)
           || std::filesystem::is_character_file(status);
}

Result<void> writeToStream(const QString& path, const QByteArray& bytes)
{
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const int descriptor = descriptorNamedBy(path);
    QFile file(descriptor < 0 ? path : QString());
    if (!(descriptor < 0 ? file.open(mode) : file.open(descriptor, mode)) || !writeAll(file, bytes))
        return failure(Message{"export.cutShort", {file.errorString()}}, path);
    return {};
}

} // namespace

Result<void> mayExportTo(const QString& path, const ExportTest& isEarlier)
{
    const QFileInfo target(path);
    if (!target.exists() || isStream(path))
        return {};
    if (!target.isFile())
        return failure(Message{"file.notRegular"}, path);
    if (target.size() == 0 || provenanceOfFile(path) == Provenance::Report
        || (isEarlier && readFile(path).map(isEarlier).value_or(false)))
        return {};
    return failure(Message{"export.wouldReplace"}, path);
}

Result<void> writeExport(const QString& path, const QByteArray& bytes, const ExportTest& isEarlier)
{
    return mayExportTo(path, isEarlier).and_then([&] {
        return isStream(path) ? writeToStream(path, bytes) : writeFile(path, bytes);
    });
}

} // namespace shallot
