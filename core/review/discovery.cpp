#include "core/review/discovery.h"

#include "core/base/cancellation.h"
#include "core/base/legacy_names.h"
#include "core/base/paths.h"
#include "core/formats/story/story_format.h"
#include "core/language/lexicon.h"
#include "core/project/need_types.h"
#include "core/review/foreign_files.h"

#include "core/kinds/scenario/ticket.h"

#include <QDir>

namespace shallot {

namespace {

// Tools keep specifications in hidden folders such as .kiro/specs; their other hidden folders hold none.
bool isSkippedFolder(const QFileInfo& folder, const Lexicon& lexicon)
{
    static constexpr WordList skipped{"skipped-folders"};
    const QDir dir(folder.filePath());
    if (isLink(folder) || lexicon.contains(skipped, folder.fileName()) || dir.exists(u"CMakeCache.txt"_s))
        return true;
    return folder.fileName().startsWith(u'.') && !dir.exists(u"specs"_s);
}

// The document beside it that has the same name and is more likely the one that people edit; empty if there is none.
QString originalOf(const QFileInfo& file)
{
    static const QList<QStringList> ranks{u"docx xlsx hwpx md rst adoc mdx"_s.split(u' '), u"hwp odt ods"_s.split(u' '),
                                          u"pdf"_s.split(u' '), u"doc xls html htm"_s.split(u' ')};
    const auto own =
        std::ranges::find_if(ranks, [&](const QStringList& rank) { return hasSuffixAmong(file.fileName(), rank); });
    for (auto rank = ranks.begin(); own != ranks.end() && rank != own; ++rank) {
        for (const QString& suffix : *rank) {
            if (QString name = file.completeBaseName() + u'.' + suffix; file.dir().exists(name))
                return name;
        }
    }
    return {};
}

void sortFile(const QFileInfo& entry, const Lexicon& lexicon, Discovery& found)
{
    static constexpr WordList skipped{"skipped-files"};
    const QString path = entry.filePath();
    const QString name = entry.fileName();
    // A licence is full of "shall", but license_manager.rst is a document like any other.
    const bool isLegalText =
        lexicon.contains(skipped, name) && (name.front().isUpper() || entry.completeBaseName().size() < 9);
    if (NeedTypes::isDeclaration(name))
        found.declarations.append(path);
    else if (name.endsWith(u".json"))
        (StoryFormat::looksLikeStory(path) ? found.sources : found.jsonFiles).append(path);
    else if (name.startsWith(u'.') || name.startsWith(u"~$") || isLegalText)
        return;
    else if (const QString original = originalOf(entry); !original.isEmpty())
        found.skipped.append({path, Message{"skipped.copy", {original}}});
    else if (!formatFor(path))
        found.foreignFiles.append(path);
    // What "skip sync" wrote is a second copy of the document beside it.
    else if (name.contains(u".reviewed."))
        found.skipped.append({path, Message{"skipped.copy", {QString(name).replace(u".reviewed."_s, u"."_s)}}});
    else
        found.sources.append(path);
}

void walk(const QString& folder, const Settings& settings, Discovery& found)
{
    const Config& config = settings.config;
    if (!QFileInfo(folder).isReadable()) {
        found.unreadableFolders.append(folder);
        return;
    }
    found.folders.append(folder);
    const auto filters = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    const bool onlySpecs = QFileInfo(folder).fileName().startsWith(u'.') && found.folders.size() > 1;
    const LegacyNames legacy = legacyNamesIn(folder);
    for (const QString& path : legacy.undecodable) {
        if (formatFor(path) && !isExcluded(path, config))
            found.skipped.append({path, Message{"skipped.name"}});
    }
    QFileInfoList entries = QDir(folder).entryInfoList(filters, QDir::Name | QDir::DirsLast);
    for (const QString& path : legacy.files)
        entries << QFileInfo(path);
    for (const QFileInfo& entry : std::as_const(entries)) {
        throwIfCancelled();
        if (isExcluded(entry.filePath(), config) || (onlySpecs && entry.fileName() != u"specs"))
            continue;
        if (!entry.isDir())
            sortFile(entry, settings.lexicon(), found);
        else if (!isSkippedFolder(entry, settings.lexicon()))
            walk(entry.filePath(), settings, found);
    }
}

// A file or a subfolder of a Sphinx project has its declarations above it, but never beyond the repository.
QStringList declarationsAbove(const QString& root)
{
    QDir dir(root);
    do {
        QStringList found;
        for (const QFileInfo& entry :
             dir.entryInfoList({u"*.py"_s, u"*.toml"_s, u"*.yaml"_s}, QDir::Files, QDir::Name)) {
            if (NeedTypes::isDeclaration(entry.fileName()))
                found.append(entry.filePath());
        }
        if (!found.isEmpty())
            return found;
    } while (!dir.exists(u".git"_s) && climb(dir));
    return {};
}

// Windows takes a name in any case, but the log must know each file by one spelling.
QString absolute(const QString& path)
{
    const QString typed = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QString real = realPathOf(typed);
    return real.compare(typed, Qt::CaseInsensitive) == 0 ? real : typed;
}

} // namespace

bool isExcluded(const QString& path, const Config& config)
{
    return std::ranges::any_of(config.excludes, [&](const QString& pattern) {
        return matchesPattern(pattern, QFileInfo(config.path).dir().relativeFilePath(path));
    });
}

QString projectRoot(const QStringList& paths)
{
    QString root;
    for (const QString& path : paths) {
        const QFileInfo info(absolute(path));
        const QString folder = info.isDir() ? info.filePath() : info.path();
        if (root.isEmpty())
            root = folder;
        while (folder != root && !isBelow(folder, root) && !QDir(root).isRoot())
            root = QFileInfo(root).path();
    }
    return root.isEmpty() ? QDir::currentPath() : root;
}

Discovery discover(const QStringList& paths, const Settings& settings)
{
    Discovery found;
    for (const QString& path : paths) {
        if (const QString source = sourceOfTicket(absolute(path)); !source.isEmpty()) {
            found.sources.append(source);
        } else if (QFileInfo(path).isDir()) {
            walk(absolute(path), settings, found);
        } else {
            found.sources.append(absolute(path));
            found.named.append(absolute(path));
        }
    }
    siftWebPages(found, settings);
    if (found.declarations.isEmpty())
        found.declarations = declarationsAbove(settings.root);
    // A link to a file that is there as well would make a duplicate of every id in it.
    QSet<QString> seen;
    found.sources.removeIf([&](const QString& path) {
        const QString real = realPathOf(path);
        const qsizetype before = seen.size();
        seen.insert(real.isEmpty() ? path : real);
        return seen.size() == before;
    });
    return found;
}

} // namespace shallot
