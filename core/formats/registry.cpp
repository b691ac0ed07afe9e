#include "core/formats/asciidoc/asciidoc_format.h"
#include "core/formats/format.h"
#include "core/formats/html/html_format.h"
#include "core/formats/hwp/hwp_format.h"
#include "core/formats/odf/odf_formats.h"

#include "core/base/files.h"
#include "core/formats/csv/csv_format.h"
#include "core/formats/doorstop/doorstop_format.h"
#include "core/formats/excel/excel_format.h"
#include "core/formats/gherkin/gherkin_format.h"
#include "core/formats/hwpx/hwpx_format.h"
#include "core/formats/legacy/legacy_format.h"
#include "core/formats/markdown/markdown_format.h"
#include "core/formats/needs_json/needs_json_format.h"
#include "core/formats/pdf/pdf_format.h"
#include "core/formats/plain/plain_format.h"
#include "core/formats/reqif/reqif_format.h"
#include "core/formats/rst/rst_format.h"
#include "core/formats/story/story_format.h"
#include "core/formats/strictdoc/strictdoc_format.h"
#include "core/formats/word/word_format.h"
#include "core/text/merge_conflict.h"

namespace shallot {

namespace {

template<class Kind>
const Format* theOne()
{
    static const Kind format;
    return &format;
}

// The first that claims a file reads it.
const QList<const Format*>& allFormats()
{
    static const QList<const Format*> formats{
        theOne<DoorstopFormat>(), theOne<StoryFormat>(), theOne<LedgerFormat>(),    theOne<RstFormat>(),
        theOne<MarkdownFormat>(), theOne<CsvFormat>(),   theOne<GherkinFormat>(),   theOne<NeedsJsonFormat>(),
        theOne<WordFormat>(),     theOne<ExcelFormat>(), theOne<PlainFormat>(),     theOne<ReqIfFormat>(),
        theOne<PdfFormat>(),      theOne<HwpxFormat>(),  theOne<StrictDocFormat>(), theOne<HwpFormat>(),
        theOne<OdtFormat>(),      theOne<OdsFormat>(),   theOne<AsciiDocFormat>(),  theOne<MdxFormat>(),
        theOne<HtmlFormat>(),     theOne<DocFormat>(),   theOne<XlsFormat>(),
    };
    return formats;
}

} // namespace

const Format* formatFor(const QString& path)
{
    const auto found = std::ranges::find_if(allFormats(), [&](const Format* format) { return format->claims(path); });
    return found == allFormats().end() ? nullptr : *found;
}

Result<SourceText> openSource(const QString& path, const Lexicon& lexicon)
{
    const Format* format = formatFor(path);
    auto source = readFile(path).and_then([&](const QByteArray& bytes) -> Result<SourceText> {
        // A rendering would hide the markers. In a text that is shown as it is, the user can settle the merge here.
        if (const auto merge = format && format->isRendered() ? unfinishedMergeIn(bytes) : std::nullopt)
            return tl::unexpected(*merge);
        return format ? format->open(bytes, lexicon) : SourceText::fromBytes(bytes);
    });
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

} // namespace shallot
