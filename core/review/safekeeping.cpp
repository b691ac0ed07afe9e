#include "core/review/safekeeping.h"

#include "core/base/files.h"
#include "core/base/hash.h"

#include <QDateTime>
#include <QDir>

namespace shallot {

namespace {

QDir backupsOf(const QString& root, const QString& path)
{
    return {root + u"/.shallot/backups/"_s + QDir(root).relativeFilePath(path).replace(u"../"_s, u"__/"_s)};
}

QString lastWrittenIn(const QDir& folder)
{
    return folder.filePath(u"last-written.sha256"_s);
}

} // namespace

bool isOpenInOffice(const QString& path)
{
    const QFileInfo file(path);
    const QString name = file.fileName();
    // Word drops the first letters of a long name, to keep its length.
    const qsizetype dropped = std::clamp<qsizetype>(file.completeBaseName().size() - 6, 0, 2);
    const QStringList locks{u"~$"_s + name, u"~$"_s + name.sliced(dropped), u".~lock."_s + name + u'#'};
    return std::ranges::any_of(locks, [&](const QString& lock) { return file.dir().exists(lock); });
}

Result<void> keepBackup(const QString& root, const QString& path, const QByteArray& before)
{
    const QDir folder = backupsOf(root, path);
    const QString hash = sha256(before);
    if (before.isEmpty() || readFile(lastWrittenIn(folder)) == hash.toLatin1())
        return {};
    const QString name =
        u"%1-%2.%3"_s.arg(QDate::currentDate().toString(Qt::ISODate), hash.left(8), QFileInfo(path).suffix());
    QDir().mkpath(folder.path());
    return writeFile(folder.filePath(name), before)
        .and_then([&] { return writeFile(root + u"/.shallot/backups/.gitignore"_s, "*\n"); })
        .map_error([&](const Error& error) {
            return Error{Message{"write.noBackup", error.cause.arguments}, path};
        });
}

void noteWritten(const QString& root, const QString& path, const QByteArray& after)
{
    // Without the note, the next write only keeps one more backup.
    std::ignore = writeFile(lastWrittenIn(backupsOf(root, path)), sha256(after).toLatin1());
}

} // namespace shallot
