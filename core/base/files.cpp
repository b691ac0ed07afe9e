#include "core/base/files.h"

#include "core/base/legacy_names.h"
#include "core/base/paths.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QThread>

namespace shallot {

namespace {

constexpr qint64 largestFileMiB = 256;

// Only Windows lets an open file keep others out. Qt gives the cause as text alone.
bool isHeldByAnother([[maybe_unused]] const QFileDevice& failed)
{
#ifdef Q_OS_WIN
    constexpr int accessDenied = 5;
    constexpr int sharingViolation = 32;
    constexpr int lockViolation = 33;
    const auto isCause = [&failed](int code) { return failed.errorString() == qt_error_string(code); };
    return isCause(sharingViolation) || isCause(lockViolation)
           || (failed.error() == QFileDevice::RenameError && isCause(accessDenied));
#else
    return false;
#endif
}

// A virus scanner or the search index lets go of a file within moments, and Word does not.
class Patience {
public:
    // After a pause, whether to try again what has failed on this file.
    bool outlasts(const QFileDevice& failed) const
    {
        constexpr int pauseMs = 50;
        if (!isHeldByAnother(failed) || m_deadline.hasExpired())
            return false;
        QThread::msleep(pauseMs);
        return true;
    }

private:
    QDeadlineTimer m_deadline{std::chrono::seconds(2)};
};

std::pair<QDateTime, qint64> timeAndSizeOf(const QString& path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

} // namespace

Result<QByteArray> readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return hasLegacyName(path) ? readLegacyFile(path, largestFileMiB) : failure(Message{"file.missing"}, path);
    // Opening a pipe or a device could wait for ever.
    if (!info.isFile())
        return failure(Message{"file.notRegular"}, path);
    if (info.size() > largestFileMiB << 20)
        return failure(Message{"file.tooLarge", {QString::number(largestFileMiB)}}, path);
    for (const Patience patience;;) {
        QFile file(path);
        QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (file.error() == QFileDevice::NoError)
            return bytes;
        if (!patience.outlasts(file))
            return failure(isHeldByAnother(file) ? Message{"file.heldUnread"}
                                                 : Message{"file.unreadable", {file.errorString()}},
                           path);
    }
}

Result<void> writeFile(const QString& path, const QByteArray& bytes)
{
    if (!QFileInfo::exists(path) && hasLegacyName(path))
        return failure(Message{"file.legacyName"}, path);
    const auto before = timeAndSizeOf(path);
    for (const Patience patience;;) {
        QSaveFile file(path);
        // commit() does not notice when buffered bytes find the disk full, and would put a cut file in place.
        if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, bytes) && file.commit())
            return {};
        if (!patience.outlasts(file))
            return failure(isHeldByAnother(file) ? Message{"file.heldUnwritten"}
                                                 : Message{"file.unwritable", {file.errorString()}},
                           path);
        // Whoever held the file may have saved it.
        if (timeAndSizeOf(path) != before)
            return failure(Message{"file.changedOnDisk"}, path);
    }
}

bool openToAppend(QFile& file)
{
    for (const Patience patience; !file.open(QIODevice::Append | QIODevice::Unbuffered);) {
        if (!patience.outlasts(file))
            return false;
    }
    return true;
}

bool writeAll(QFileDevice& file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

QString findUpwards(const QString& folder, const QString& name)
{
    QDir dir(folder);
    do {
        if (dir.exists(name))
            return dir.absoluteFilePath(name);
    } while (climb(dir));
    return {};
}

} // namespace shallot
