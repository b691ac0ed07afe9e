#include "core/formats/legacy/conversion.h"

#include "core/base/cancellation.h"
#include "core/base/files.h"

#include <QCache>
#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QMutex>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUrl>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace shallot {

namespace {

// Empty if it is not installed.
QString libreOfficeProgram()
{
    const QStringList usualPlaces{qEnvironmentVariable("ProgramFiles", u"/opt"_s) + u"/LibreOffice/program"_s,
                                  u"/Applications/LibreOffice.app/Contents/MacOS"_s};
    const QString onPath = QStandardPaths::findExecutable(u"soffice"_s);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(u"soffice"_s, usualPlaces) : onPath;
}

// Its launcher starts further processes, which must end with it.
void startAsGroup(QProcess& office, const QString& program, const QStringList& arguments)
{
#ifdef Q_OS_UNIX
    office.setChildProcessModifier([] { setpgid(0, 0); });
#endif
    office.setStandardInputFile(QProcess::nullDevice());
    office.setStandardOutputFile(QProcess::nullDevice());
    office.setStandardErrorFile(QProcess::nullDevice());
    office.start(program, arguments);
}

void endGroup(QProcess& office)
{
    if (office.processId() == 0)
        return;
#ifdef Q_OS_UNIX
    kill(static_cast<pid_t>(-office.processId()), SIGKILL);
#endif
    office.kill();
    office.waitForFinished();
}

Result<QByteArray> converted(const QByteArray& bytes, const QString& from, const QString& to,
                             std::chrono::milliseconds patience)
{
    constexpr int pauseMs = 50;
    const QString program = libreOfficeProgram();
    if (program.isEmpty())
        return failure(Message{"file.saveAs", {from, to}});
    const QTemporaryDir folder;
    const QString copy = folder.filePath(u"copy."_s + from);
    const QString profile = folder.filePath(u"profile"_s);
    const auto settings = readFile(u":/libreoffice/registrymodifications.xcu"_s);
    if (!folder.isValid() || !settings || !QDir().mkpath(profile + u"/user"_s) || !writeFile(copy, bytes)
        || !writeFile(profile + u"/user/registrymodifications.xcu"_s, *settings))
        return failure(Message{"file.notConverted", {to}});
    QProcess office;
    const auto end = qScopeGuard([&office] { endGroup(office); });
    startAsGroup(office, program,
                 {u"-env:UserInstallation="_s + QUrl::fromLocalFile(profile).toString(QUrl::FullyEncoded),
                  u"--headless"_s, u"--norestore"_s, u"--convert-to"_s, to, u"--outdir"_s, folder.path(), copy});
    for (const QDeadlineTimer deadline(patience); office.state() != QProcess::NotRunning;) {
        throwIfCancelled();
        if (deadline.hasExpired())
            return failure(Message{"file.convertedTooSlowly", {QString::number(patience.count() / 1000), to}});
        office.waitForFinished(pauseMs);
    }
    const auto result = readFile(folder.filePath(u"copy."_s + to));
    return result ? result : failure(Message{"file.notConverted", {to}});
}

} // namespace

Result<QByteArray> convertedByLibreOffice(const QByteArray& bytes, const QString& from, const QString& to,
                                          std::chrono::milliseconds patience)
{
    // Reading a file again and saving it must not start the program again, nor give other bytes.
    constexpr qsizetype mostKeptBytes = 64 << 20;
    static QCache<QByteArray, QByteArray> known(mostKeptBytes);
    static QMutex mutex;
    const QByteArray key = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256) + to.toUtf8();
    QMutexLocker lock(&mutex);
    if (const QByteArray* result = known.object(key))
        return *result;
    lock.unlock();
    auto result = converted(bytes, from, to, patience);
    lock.relock();
    if (result)
        known.insert(key, new QByteArray(*result), result->size());
    return result;
}

} // namespace shallot
