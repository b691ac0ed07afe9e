#include "core/base/boundary.h"

#include "core/base/files.h"
#include "core/base/paths.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace shallot {

namespace {

// With its links followed as far as it exists.
QString resolvedPath(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists())
        return realPathOf(path);
    // A drive or a server that is not there.
    if (file.absolutePath() == file.absoluteFilePath())
        return file.absoluteFilePath();
    return QDir::cleanPath(resolvedPath(file.absolutePath()) + u'/' + file.fileName());
}

} // namespace

Boundary::Boundary(const QString& folder)
{
    const QString repository = findUpwards(folder, u".git"_s);
    m_top = resolvedPath(repository.isEmpty() ? folder : QFileInfo(repository).path());
}

Result<void> Boundary::allows(const QString& path, MessageId refusal) const
{
    const QString real = resolvedPath(path);
    const QString relative = QDir(m_top).relativeFilePath(real);
    if (m_top.isEmpty() || !(relative == u".." || relative.startsWith(u"../") || QDir::isAbsolutePath(relative)))
        return {};
    return failure(Message{refusal, {real}}, path);
}

} // namespace shallot
