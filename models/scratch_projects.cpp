#include "models/scratch_projects.h"

#include "core/base/files.h"
#include "core/formats/format.h"
#include "core/kinds/frs/frs_inputs.h"
#include "core/report/export_file.h"
#include "core/review/loader.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QStandardPaths>

namespace shallot {

namespace {

QDir dataFolder(const QString& name)
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u'/' + name};
}

Result<void> createFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, bytes);
}

} // namespace

Result<QString> exampleProject()
{
    const QDir bundled(u":/examples"_s);
    const QDir copy = dataFolder(u"example"_s);
    for (QDirIterator files(bundled.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString target = copy.filePath(bundled.relativeFilePath(files.next()));
        if (QFileInfo::exists(target))
            continue;
        const auto copied =
            readFile(files.filePath()).and_then([&](const QByteArray& bytes) { return createFile(target, bytes); });
        if (!copied)
            return failureOf(copied);
    }
    return copy.path();
}

Result<QString> frsFromTemplate(const QString& path, Language language)
{
    return loadSettings({.paths = {path}})
        .and_then([&](const Settings& settings) {
            return writeExport(path, frsInputsOf(settings).profiles.last()->skeleton(language).toUtf8());
        })
        .map([&] { return path; });
}

QString newFetchFolder(const QString& reference)
{
    constexpr qsizetype longestName = 40;
    QString name = reference.section(u'/', -1).left(longestName);
    name.removeIf([](QChar c) { return !c.isLetterOrNumber() && c != u' '; });
    const QString folder =
        dataFolder(u"gitlab/"_s
                   + (name.simplified() + QDateTime::currentDateTime().toString(u" yyyy-MM-dd HHmmss")).trimmed())
            .path();
    QString unused = folder;
    for (int number = 2; QFileInfo::exists(unused); ++number)
        unused = folder + u'-' + QString::number(number);
    return unused;
}

Result<QString> projectFromText(const QString& text)
{
    if (text.trimmed().isEmpty())
        return failure(Message{"open.noText"});
    const QDir folder = dataFolder(u"pasted/"_s + QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss-zzz"));
    const QString suffix = guessSuffix(text);
    QString path = folder.filePath(u"pasted."_s + suffix);
    // Bare sentences are all meant as requirements, with a modal or without.
    const QByteArray config = suffix == u"txt" ? "version: 1\nevery_line: true\n" : "version: 1\n";
    return createFile(folder.filePath(u"shallot.yaml"_s), config)
        .and_then([&] { return createFile(path, text.toUtf8()); })
        .map([&] { return path; });
}

} // namespace shallot
