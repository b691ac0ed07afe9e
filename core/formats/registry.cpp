#include "core/formats/format.h"

#include "core/base/files.h"
#include "core/formats/common/marker.h"
#include "core/formats/common/open_questions.h"
#include "core/formats/csv/csv_format.h"
#include "core/formats/doorstop/doorstop_format.h"
#include "core/formats/excel/excel_format.h"
#include "core/formats/gherkin/gherkin_format.h"
#include "core/formats/hwpx/hwpx_format.h"
#include "core/formats/legacy/legacy_format.h"
#include "core/formats/markdown/markdown_format.h"
#include "core/formats/needs_json/needs_json_format.h"
#include "core/formats/outliner.h"
#include "core/formats/pdf/pdf_format.h"
#include "core/formats/plain/plain_format.h"
#include "core/formats/reqif/reqif_format.h"
#include "core/formats/rst/rst_format.h"
#include "core/formats/story/story_format.h"
#include "core/formats/strictdoc/strictdoc_format.h"
#include "core/formats/word/word_format.h"
#include "core/project/settings.h"

namespace shallot {

namespace {

const QList<const Format*>& allFormats()
{
    static const RstFormat rst;
    static const MarkdownFormat markdown;
    static const PlainFormat plain;
    static const NeedsJsonFormat needsJson;
    static const GherkinFormat gherkin;
    static const WordFormat word;
    static const ExcelFormat excel;
    static const CsvFormat csv;
    static const ReqIfFormat reqIf;
    static const PdfFormat pdf;
    static const HwpxFormat hwpx;
    static const StrictDocFormat strictDoc;
    static const QList<const Format*> formats{&rst,   &markdown, &plain, &gherkin, &needsJson, &word,
                                              &excel, &csv,      &reqIf, &pdf,     &hwpx,      &strictDoc};
    return formats;
}

// Far beyond real use. docs/formats.md states them.
constexpr qsizetype deepestIndentation = 1000;
constexpr qsizetype longestStatement = 100'000;

std::optional<Error> tooDeepIn(const SourceText& source)
{
    const QString& text = source.text();
    for (qsizetype at = 0; at < text.size() && !source.package();) {
        const Span line{at, lineEndAt(text, at)};
        if (const Span own = line.length() > deepestIndentation ? trimmed(line, text) : Span();
            !own.isEmpty() && own.begin - at > deepestIndentation)
            return Error{Message{"file.tooIndented", {QString::number(deepestIndentation)}}, {}, source.lineAt(at)};
        at = line.end + 1;
    }
    return std::nullopt;
}

void readWithinLimits(Document& document, const Settings& settings)
{
    document.error = tooDeepIn(document.source());
    if (!document.error)
        document.format->read(document, settings);
    const auto tooLong =
        std::ranges::find_if(document.items, [](const Item& item) { return item.text().size() > longestStatement; });
    if (tooLong != document.items.end())
        document = {.file = document.file,
                    .format = document.format,
                    .parts = document.parts,
                    .error = Error{Message{"file.statementTooLong", {QString::number(longestStatement)}},
                                   {},
                                   document.source(tooLong->part).lineAt(tooLong->source.begin)}};
}

void indexMarkers(Document& document, const QHash<QString, int>& usesOfIds)
{
    QHash<QString, int> usesOfNames;
    for (auto uses = usesOfIds.cbegin(); !document.markers.isEmpty() && uses != usesOfIds.cend(); ++uses)
        usesOfNames[markerItemId(uses.key())] += *uses;
    for (qsizetype i = 0; i < document.markers.size(); ++i) {
        Marker& marker = document.markers[i];
        marker.itemsNamed = usesOfNames.value(marker.itemId);
        document.markersBy[marker.findingId] << i;
        document.markersBy[u'#' + (marker.itemsNamed > 0 ? marker.itemId : QString())] << i;
    }
}

void readAsFrs(Document& document, const Settings& settings)
{
    const Outliner* outliner = document.format->outliner();
    const auto covers = [&](const QString& pattern) {
        return pattern == u"**" || matchesPattern(pattern, settings.configName(document.file));
    };
    const bool isForced = std::ranges::any_of(settings.config.frs.forced, covers);
    if (!outliner || (!isForced && !mayBeFrs(document.source().text(), settings.frsProfiles)))
        return;
    const QString header = settings.issues.byFile.value(document.file).title + u'\n' + outliner->headerOf(document);
    document.frs = readFrs(outliner->elementsOf(document), header, settings.frsProfiles, isForced);
    if (!document.frs)
        return;
    // Its other sections have rules of their own, and its glossary lists terms without defining them.
    const auto isElsewhere = [&](const Item& item) {
        return !item.isNeed() && std::ranges::any_of(document.frs->sections, [&](const FrsSection& section) {
            return section.spec && section.spec->key != u"functional" && section.source().contains(item.source.begin);
        });
    };
    document.items.removeIf([&](const Item& item) { return item.id == document.frs->id || isElsewhere(item); });
    document.glossary.clear();
    document.markers += deferredQuestionsOf(*document.frs);
}

} // namespace

const Format* formatFor(const QString& path)
{
    static const DoorstopFormat doorstop;
    static const LegacyFormat legacy;
    static const LedgerFormat ledger;
    static const StoryFormat story;
    const QString fileName = path.section(u'/', -1);
    if (fileName != path && DoorstopFormat::isItem(path))
        return &doorstop;
    if (fileName.endsWith(story.suffixes().first()))
        return &story;
    if (fileName == u"test-definitions.md")
        return &ledger;
    const QString suffix = fileName.contains(u'.') ? fileName.section(u'.', -1).toLower() : QString();
    if (legacy.suffixes().contains(suffix))
        return &legacy;
    const auto found =
        std::ranges::find_if(allFormats(), [&](const Format* format) { return format->suffixes().contains(suffix); });
    return found == allFormats().end() ? nullptr : *found;
}

Result<SourceText> openSource(const QString& path)
{
    const Format* format = formatFor(path);
    auto source = readFile(path).and_then(
        [format](const QByteArray& bytes) { return format ? format->open(bytes) : SourceText::fromBytes(bytes); });
    if (!source)
        return failure(source.error(), path);
    return source;
}

QStringList readableSuffixes()
{
    QStringList suffixes;
    for (const Format* format : allFormats())
        suffixes += format->suffixes();
    return suffixes;
}

QString guessSuffix(const QString& text)
{
    static const QRegularExpression markdown(uR"((?m)^\s*(#{1,6} |```|~~~|:::|\|.*\||([-*] )?\*\*))"_s);
    static const QRegularExpression rst(uR"((?m)^\s*\.\. +[\w-]+ ?::)"_s);
    static const QRegularExpression gherkin(
        uR"(\A(\s*[#@].*\n)*\s*(Feature|기능):(?s:.*)\n\s*(Scenario|Example|시나리오)[^:\n]*:)"_s);
    if (gherkin.match(text).hasMatch())
        return u"feature"_s;
    if (QStringView(text).trimmed().startsWith(u'{'))
        return text.contains(u"\"storyId\"") ? u"requirements.json"_s : u"json"_s;
    if (rst.match(text).hasMatch() && !text.contains(u"{eval-rst}"))
        return u"rst"_s;
    return markdown.match(text).hasMatch() ? u"md"_s : u"txt"_s;
}

Document readDocument(const QString& file, const Format* format, const QList<Part>& parts, const Settings& settings)
{
    Document document{.file = file, .format = format, .parts = parts};
    readWithinLimits(document, settings);
    if (document.error)
        document.error->file = file;
    else
        readAsFrs(document, settings);
    std::stable_sort(document.items.begin(), document.items.end(), [](const Item& a, const Item& b) {
        return std::tie(a.part, a.source.begin) < std::tie(b.part, b.source.begin);
    });
    QHash<QString, int> uses;
    for (Item& item : document.items) {
        const int use = ++uses[item.id];
        item.key = file + u'#' + item.id + (use > 1 ? u'~' + QString::number(use) : QString());
        item.kind = settings.kindOf(item, file);
        const int lineInFile = document.placeAt(item.source.begin).line;
        item.line = lineInFile > 0 ? lineInFile : document.source(item.part).lineAt(item.source.begin);
    }
    indexMarkers(document, uses);
    for (Error& warning : document.warnings)
        warning.file = file;
    return document;
}

} // namespace shallot
