#include "core/report/repository_place.h"

#include "core/base/files.h"
#include "core/base/paths.h"

namespace shallot {

namespace {

// Empty if there is no such file there.
QString realPathWithin(const QDir& top, const QString& path)
{
    const QString real = realPathOf(path);
    const QString relative = real.isEmpty() ? real : top.relativeFilePath(real);
    return relative.startsWith(u"../") || QDir::isAbsolutePath(relative) ? QString() : relative;
}

} // namespace

RepositoryPlaces::RepositoryPlaces(const Review& review) : m_review(review), m_root(realPathOf(review.settings().root))
{
    const QString git = findUpwards(m_root.path(), u".git"_s);
    m_top = git.isEmpty() ? m_root : QFileInfo(git).dir();
    // What concerns the project stands at its configuration, or else at its first document.
    const QFileInfo config(review.settings().configPath());
    const QList<DocumentPtr>& documents = review.project().documents();
    const auto first =
        std::ranges::find_if(documents, [](const DocumentPtr& document) { return !document->items.isEmpty(); });
    m_ofProject = realPathWithin(m_top, config.filePath());
    if (m_ofProject.isEmpty())
        m_ofProject = pathOf(first == documents.end() ? config.fileName() : (*first)->file);
}

QString RepositoryPlaces::pathOf(const QString& file) const
{
    if (file.isEmpty())
        return m_ofProject;
    QString& path = m_paths[file];
    // GitHub shows nothing at a symbolic link.
    if (path.isEmpty())
        path = realPathWithin(m_top, m_root.filePath(file));
    return path.isEmpty() ? m_top.relativeFilePath(m_root.filePath(file)) : path;
}

RepositoryPlace RepositoryPlaces::of(const Finding& finding) const
{
    const Location start = m_review.locationOf(finding);
    RepositoryPlace place{pathOf(start.file)};
    if (start.line == 0)
        return place;
    const Document& document = *m_review.documentOf(finding);
    const SourceText& source = document.source(finding.location().part);
    const Span words = finding.sourceSpans(document).first();
    if (!source.package())
        return {place.path, start.line, start.column, source.lineAt(words.end), source.columnAt(words.end), false};
    place.line = place.endLine = std::max(document.placeAt(words.begin).line, 1);
    return place;
}

QString RepositoryPlaces::messageOf(const Finding& finding, Language language) const
{
    const QString place = m_review.locationOf(finding).place;
    return (place.isEmpty() ? place : place + u": "_s) + finding.message(language);
}

} // namespace shallot
