#include "core/base/git.h"

#include "core/base/literals.h"

#include <QFileInfo>
#include <QProcess>

namespace shallot {

std::optional<QByteArray> runGit(const QString& folder, const QStringList& arguments, const QByteArray& input)
{
    constexpr int patienceMs = 60'000;
    QProcess git;
    // An assessor may not write to the repository, so no monitor starts and the index is not refreshed.
    git.start(u"git"_s,
              QStringList{u"-C"_s, folder, u"-c"_s, u"core.fsmonitor=false"_s, u"--no-optional-locks"_s} + arguments);
    if (!git.waitForStarted())
        return std::nullopt;
    git.write(input);
    git.closeWriteChannel();
    if (!git.waitForFinished(patienceMs) || git.exitCode() != 0)
        return std::nullopt;
    return git.readAllStandardOutput();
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
