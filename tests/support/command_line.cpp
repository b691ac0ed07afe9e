#include "tests/support/command_line.h"

#include "core/base/files.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QProcess>

namespace shallot::test {

namespace {

QString releasedPath(const QString& name)
{
    return SHALLOT_SOURCE_DIR "/tests/released/fd4ee60/" + name;
}

} // namespace

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/shallot-cli";
}

Output runCli(const Folder& folder, const QString& call)
{
    return run(cliPath(), QProcess::splitCommand("--lang en " + call).replaceInStrings("@", folder.path()));
}

void copyReleased(const QString& name, const Folder& folder, const QString& into)
{
    const QDir source(releasedPath(name));
    for (QDirIterator it(source.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        folder.write(into + '/' + source.relativeFilePath(path), readFile(path).value());
    }
}

QByteArray releasedBytes(const QString& file)
{
    return readFile(releasedPath(file)).value();
}

} // namespace shallot::test
