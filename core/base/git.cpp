#include "core/base/git.h"

#include "core/base/literals.h"

#include <QFileInfo>
#include <QProcess>
#include <QSet>
#include <QStandardPaths>

namespace shallot {

std::optional<QByteArray> runGit(const QString& folder, const QStringList& arguments, const QByteArray& input)
{
    constexpr int patienceMs = 60'000;
    // Given a bare name, Windows would look in the current folder too, which may be a supplier's delivery.
    const QString program = QStandardPaths::findExecutable(u"git"_s);
    if (program.isEmpty())
        return std::nullopt;
    QProcess git;
    // An assessor may not write to the repository, so no monitor starts and the index is not refreshed.
    git.start(program,
              QStringList{u"-C"_s, folder, u"-c"_s, u"core.fsmonitor=false"_s, u"--no-optional-locks"_s} + arguments);
    if (!git.waitForStarted())
        return std::nullopt;
    git.write(input);
    git.closeWriteChannel();
    if (!git.waitForFinished(patienceMs) || git.exitCode() != 0)
        return std::nullopt;
    return git.readAllStandardOutput();
}

Result<QByteArrayList> gitFilesAt(const QString& folder, const QString& commit, const QStringList& files)
{
    QByteArray objects;
    QByteArray paths;
    for (const QString& file : files) {
        objects += (commit + u":./"_s + file + u'\n').toUtf8();
        paths += file.toUtf8() + '\0';
    }
    const auto blobs = runGit(folder, {u"cat-file"_s, u"--batch=%(objectsize)"_s}, objects);
    const auto attributes = runGit(
        folder, {u"check-attr"_s, u"-z"_s, u"--stdin"_s, u"filter"_s, u"working-tree-encoding"_s, u"ident"_s}, paths);
    if (!blobs || !attributes)
        return failure(Message{"assess.unknownBaseline", {commit}});
    QSet<QString> filtered;
    const QByteArrayList triples = attributes->split('\0');
    for (qsizetype i = 0; i + 2 < triples.size(); i += 3) {
        if (triples[i + 2] != "unspecified" && triples[i + 2] != "unset")
            filtered << QString::fromUtf8(triples[i]);
    }
    QByteArrayList contents;
    qsizetype at = 0;
    for (const QString& file : files) {
        const qsizetype header = blobs->indexOf('\n', at);
        const QByteArray blob = blobs->mid(header + 1, blobs->mid(at, header - at).toLongLong());
        at = header + blob.size() + 2;
        // One at a time, since a batch states the size from before the filter.
        const auto content = filtered.contains(file)
                                 ? runGit(folder, {u"cat-file"_s, u"--filters"_s, commit + u":./"_s + file})
                                 : std::optional(blob);
        if (!content)
            return failure(Message{"git.filterFailed", {commit.left(10)}}, file);
        contents << *content;
    }
    return contents;
}

QStringList gitAuthorsOf(const QString& path)
{
    const QFileInfo info(path);
    const auto log = runGit(info.isDir() ? path : info.path(), {u"log"_s, u"--reverse"_s, u"--no-show-signature"_s,
                                                                u"--format=%aN"_s, u"--"_s, path, u":!.shallot"_s});
    QStringList authors = QString::fromUtf8(log.value_or(QByteArray())).split(u'\n', Qt::SkipEmptyParts);
    authors.removeDuplicates();
    return authors;
}

QString gitCommitOf(const QString& folder)
{
    const auto head = runGit(folder, {u"rev-parse"_s, u"--verify"_s, u"HEAD"_s});
    if (!head)
        return {};
    const auto changes = runGit(folder, {u"status"_s, u"--porcelain"_s, u"--"_s, u"."_s, u":!.shallot"_s});
    return QString::fromLatin1(head->trimmed()) + (changes.value_or(QByteArray()).isEmpty() ? QString() : u"+"_s);
}

bool isSamePerson(const QString& one, const QString& other)
{
    const auto plain = [](const QString& name) {
        return name.section(u'<', 0, 0)
            .normalized(QString::NormalizationForm_KC)
            .simplified()
            .remove(u' ')
            .toCaseFolded();
    };
    return plain(one) == plain(other);
}

} // namespace shallot
