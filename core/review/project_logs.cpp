#include "core/review/project_logs.h"

#include "core/base/paths.h"

#include <QDir>

namespace shallot {

namespace {

bool leadsUp(const QString& file)
{
    return file.startsWith(u"../") || QDir::isAbsolutePath(file);
}

// Both folders are real paths.
QString respelled(const QString& file, const QString& from, const QString& to)
{
    return file.isEmpty() || file == u"-" ? file : QDir(to).relativeFilePath(QDir(from).filePath(file));
}

// Up to the top of the repository. Without one, up to a folder that holds unrelated things.
QStringList foldersAbove(const QString& root)
{
    const QStringList shared{realPathOf(QDir::homePath()), realPathOf(QDir::tempPath())};
    QStringList folders;
    for (QDir dir(root); !dir.exists(u".git"_s) && climb(dir);) {
        if (shared.contains(dir.path()) && !dir.exists(u".git"_s))
            break;
        folders << dir.path();
    }
    return folders;
}

QStringList foldersBelow(const Settings& settings, const Discovery& found)
{
    QSet<QString> folders;
    for (QString path : found.sources + found.folders) {
        for (; path.size() > settings.root.size() && !folders.contains(path); path = QFileInfo(path).path())
            folders << path;
    }
    QStringList logged;
    for (const QString& folder : std::as_const(folders)) {
        if (const QString logs = ReviewLog::folderIn(folder);
            QFileInfo::exists(logs) && settings.boundary.allowsReading(logs))
            logged << realPathOf(folder);
    }
    logged.sort();
    return logged;
}

} // namespace

ReviewLog::Contents readProjectLogs(const Settings& settings, const Discovery& found)
{
    ReviewLog::Contents all = ReviewLog::read(settings.root, settings.assessmentFolder);
    const QString root = realPathOf(settings.root);
    for (const QString& folder : root.isEmpty() ? QStringList() : foldersAbove(root) + foldersBelow(settings, found)) {
        if (!QFileInfo::exists(ReviewLog::folderIn(folder)))
            continue;
        const ReviewLog::Contents other = ReviewLog::read(folder);
        all.history.addFolder(folder);
        all.history.add(other.history, [&](Decision& decision) {
            const QString file = respelled(decision.file, folder, root);
            if (!decision.itemKey.isEmpty())
                decision.itemKey = file + decision.itemKey.mid(decision.file.size());
            decision.file = file;
            decision.folder = folder;
            // The requirements of a file that is gone may have moved here.
            return !leadsUp(file) || !QDir(root).exists(file);
        });
        for (const Error& problem : other.problems)
            all.problems.append({problem.cause, respelled(problem.file, folder, root), problem.line});
    }
    return all;
}

QString fileFromRoot(const Decision& decision, const QString& file, const QString& root)
{
    return decision.folder.isEmpty() ? file : respelled(file, decision.folder, realPathOf(root));
}

QString fileFromFolder(const QString& folder, const QString& file, const QString& root)
{
    return respelled(file, realPathOf(root), folder);
}

bool sawWholeProject(const Decision& decision, const Project& project)
{
    const QString root = realPathOf(project.settings().root);
    return decision.folder.isEmpty() || std::ranges::none_of(project.documents(), [&](const DocumentPtr& document) {
               return !document->items.isEmpty() && leadsUp(respelled(document->file, root, decision.folder));
           });
}

} // namespace shallot
