#include "core/review/foreign_files.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/formats/html/html_format.h"
#include "core/formats/tables/labels.h"
#include "core/language/lexicon.h"
#include "core/project/profile.h"
#include "core/text/encoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace shallot {

namespace {

bool mayHoldRequirements(const QFileInfo& file, const Settings& settings)
{
    static constexpr WordList documents{"foreign-documents"};
    static constexpr WordList prose{"foreign-prose"};
    static constexpr WordList data{"foreign-data"};
    static constexpr WordList containers{"foreign-containers"};
    // In capitals, "shall" is a licence's.
    static const QRegularExpression obligation(uR"(\sshall\s|(?<!EVENT)\sSHALL\s|야\s?(한다|함|합니다))"_s);
    static const QRegularExpression faintSign(
        uR"(\s(MUST|SHOULD)\s|\b[A-Z]{2,}[-_]\d+\W{1,4}\w+ \w|(?m:^\W*(\w+\W+){0,4}([Rr]equirements|요구\s?사항)\W*$))"
        uR"(|\\(?:sub)*(?:section|chapter)\*?\{[^}]*(?:[Rr]equirements|요구\s?사항))"_s);
    constexpr qint64 largestLookedInto = 4'000'000;
    const Lexicon& lexicon = settings.lexicon();
    const QString suffix = file.suffix();
    const bool isNamedSo = mentionsRequirements(file.fileName());
    const bool isProse = lexicon.contains(prose, suffix);
    if (lexicon.contains(documents, suffix) || (isNamedSo && (isProse || lexicon.contains(containers, suffix))))
        return true;
    if (!isProse && !lexicon.contains(data, suffix) && !(suffix.isEmpty() && isNamedSo))
        return false;
    if (file.size() > largestLookedInto || (file.isSymLink() && !settings.boundary.allowsReading(file.filePath())))
        return isProse || isNamedSo;
    const QString text = readFile(file.filePath()).and_then(decode).value_or(Decoded()).text;
    // A comment in a file of settings may say "shall" once.
    if (!isProse && !isNamedSo)
        return text.count(obligation) > 2;
    return text.contains(obligation) || (isProse && text.contains(faintSign));
}

bool isProfile(const QString& path)
{
    return hasSuffixAmong(path, {u"yaml"_s, u"yml"_s}) && isProfileText(readFile(path).value_or(QByteArray()));
}

enum class WebPage : quint8 { Other, MayHoldRequirements, Specification };

WebPage kindOfWebPage(const QFileInfo& file, const Settings& settings)
{
    static const QRegularExpression generated(
        uR"((?i)<meta[^<>]*\b(?:docutils|sphinx|asciidoc|doxygen|javadoc|mkdocs|docusaurus|hugo|jekyll|pandoc|strictdoc|doorstop))"_s);
    static const QRegularExpression titled(
        uR"((?i)<(?:title|h[1-4])\b[^<>]*>(?:[^<]|<(?!/?(?:h\d|title))){0,400}?(?:requirements|요구\s?사항))"_s);
    static const QRegularExpression named(uR"(\b[A-Z]{2,}[-_]\d+\b(?s:.){0,300}?(?:\sshall\s|야\s?한다))"_s);
    if (file.isSymLink() && !settings.boundary.allowsReading(file.filePath()))
        return WebPage::MayHoldRequirements;
    const QString text = readFile(file.filePath()).and_then(decode).value_or(Decoded()).text;
    if (mentionsRequirements(file.fileName()) || text.contains(titled) || text.contains(named))
        return text.contains(generated) ? WebPage::MayHoldRequirements : WebPage::Specification;
    return mayHoldRequirements(file, settings) ? WebPage::MayHoldRequirements : WebPage::Other;
}

} // namespace

void siftWebPages(Discovery& found, const Settings& settings)
{
    QStringList pages = found.sources;
    pages.removeIf([](const QString& path) { return !HtmlFormat().claims(path); });
    const bool hasOtherDocuments = pages.size() < found.sources.size();
    pages.removeIf([&](const QString& path) { return found.named.contains(path); });
    QList<WebPage> kinds(pages.size());
    parallelFor(pages.size(), [&, results = kinds.data()](qsizetype i) {
        results[i] = kindOfWebPage(QFileInfo(pages.at(i)), settings);
    });
    QSet<QString> unread;
    for (qsizetype i = 0; i < pages.size(); ++i) {
        if (kinds[i] == WebPage::Specification || (kinds[i] == WebPage::MayHoldRequirements && !hasOtherDocuments))
            continue;
        unread << pages[i];
        if (kinds[i] == WebPage::MayHoldRequirements)
            found.skipped.append({pages[i], Message{"skipped.webPage"}});
    }
    found.sources.removeIf([&](const QString& path) { return unread.contains(path); });
}

QList<SkippedFile> documentsAmong(const QStringList& paths, const Settings& settings)
{
    QList<bool> isDocument(paths.size());
    parallelFor(paths.size(), [&, results = isDocument.data()](qsizetype i) {
        results[i] = mayHoldRequirements(QFileInfo(paths[i]), settings);
    });
    QList<SkippedFile> documents;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        // The examples of rules read like requirements.
        if (isDocument[i] && !paths[i].endsWith(u"/shallot.yaml") && !isProfile(paths[i]))
            documents.append({paths[i], Message{"skipped.format"}});
    }
    return documents;
}

} // namespace shallot
