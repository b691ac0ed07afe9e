#include "core/servers/lsp/edited_file.h"

#include "core/base/paths.h"

#include <QDir>
#include <QUrl>

namespace shallot::lsp {

QString EditedFile::uriOf(const QString& path) const
{
    const auto known = openFiles.constFind(path);
    return known == openFiles.cend() ? QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) : known->uri;
}

QList<const Finding*> EditedFile::shownFindings() const
{
    QList<const Finding*> shown;
    for (const Finding& finding : review().reviewed(index).findings) {
        if (finding.stands() && finding.location().part == 0
            && (client.showsNotes || finding.severity != Severity::Note || finding.thread))
            shown << &finding;
    }
    return shown;
}

QList<Span> EditedFile::spansOf(const Finding& finding) const
{
    const QList<Span> spans = finding.sourceSpans(document());
    return spans.isEmpty() ? QList{Span{0, lineEndAt(positions.text(), 0)}} : spans;
}

QList<const Finding*> EditedFile::findingsAt(Span span) const
{
    const auto touches = [span](Span place) { return place.begin <= span.end && span.begin <= place.end; };
    QList<const Finding*> found = shownFindings();
    found.removeIf([&](const Finding* finding) { return std::ranges::none_of(spansOf(*finding), touches); });
    return found;
}

QString pathOfUri(const QString& uri)
{
    const QUrl url(uri);
    if (!url.isLocalFile())
        return {};
    const QFileInfo file(url.toLocalFile());
    if (file.isDir())
        return realPathOf(file.filePath());
    const QString folder = realPathOf(file.path());
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

} // namespace shallot::lsp
