#include "core/base/files.h"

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
        return failure(Message{"file.missing"}, path);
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
    QSaveFile file(path);
    // commit() does not notice when the last buffered bytes find the disk full, and would put a cut file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return failure(Message{"file.unwritable", {file.errorString()}}, path);
    return {};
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
