#include "core/base/files.h"

#include "core/base/legacy_names.h"

#include <QDir>
#include <QSaveFile>

namespace shallot {

namespace {
constexpr qint64 largestFileMiB = 256;
}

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
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return failure(Message{"file.unreadable", {file.errorString()}}, path);
    return bytes;
}

Result<void> writeFile(const QString& path, const QByteArray& bytes)
{
    if (!QFileInfo::exists(path) && hasLegacyName(path))
        return failure(Message{"file.legacyName"}, path);
    QSaveFile file(path);
    // commit() does not notice when buffered bytes find the disk full, and would put a cut file in place.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes) || !file.commit())
        return failure(Message{"file.unwritable", {file.errorString()}}, path);
    return {};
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
    } while (dir.cdUp() && !dir.isRoot());
    return {};
}

} // namespace shallot
