#include "core/formats/packaged/packaged_format.h"

#include "core/formats/common/marker.h"
#include "core/formats/common/typed_text.h"
#include "core/formats/packaged/prose.h"
#include "core/formats/tables/table_items.h"
#include "core/project/settings.h"

namespace shallot {

namespace {

const PackagedFile& packageOf(const Document& document)
{
    return dynamic_cast<const PackagedFile&>(*document.source().package());
}

// A line that was broken only to fit its cell goes on in the next.
MappedText mappedLines(QStringView source, Span span)
{
    MappedText text;
    qsizetype done = span.begin;
    for (qsizetype at = span.begin; at < span.end;) {
        const qsizetype end = lineEndAt(source.first(span.end), at);
        const Span line = trimmed({at, end}, source);
        at = end + 1;
        if (line.isEmpty())
            continue;
        if (!text.isEmpty()) {
            const bool goesOn = source[line.begin].isLower() && source[done - 1].isLetterOrNumber()
                                && bulletLengthIn(line.of(source)) == 0;
            text.append(goesOn ? u" " : u"\n", {done, line.begin}, MappedText::RunKind::Break);
        }
        text.appendSource(source, line);
        done = line.end;
    }
    return text;
}

MarkerSlot markerSlotAt(const Document& document, Span paragraph)
{
    return {packageOf(document).holdsMarkers() ? CommentStyle::Hash : CommentStyle::None, MarkerSlot::Placement::Below,
            paragraph.end};
}

} // namespace

Rendered::Rendered(const Document& document)
    : content(packageOf(document).content()), source(document.source().text()),
      spans(content.align(source).value_or(QList<Span>()))
{
    texts.reserve(spans.size());
    for (qsizetype i = 0; i < spans.size(); ++i) {
        const Paragraph& paragraph = content.paragraphs[i];
        const Span own = packageOf(document).holdsMarkers() ? withoutMarkers(spans[i], source) : spans[i];
        texts.append({mappedLines(source, own), own,
                      paragraph.listDepth > 0 ? std::optional(own.begin - paragraph.label.size() - 1) : std::nullopt,
                      paragraph.heading > 0, paragraph.label});
    }
}

qsizetype Rendered::paragraphAt(qsizetype offset) const
{
    const auto found =
        std::partition_point(spans.begin(), spans.end() - 1, [offset](Span span) { return span.end < offset; });
    return found - spans.begin();
}

Result<SourceText> PackagedFormat::open(const QByteArray& bytes) const
{
    return unpack(bytes).map([&](Unpacked unpacked) {
        const auto file = std::make_shared<const PackagedFile>(*this, bytes, std::move(unpacked));
        return SourceText(file->content().rendering(), {}, file);
    });
}

void PackagedFormat::read(Document& document, const Settings& settings) const
{
    const Rendered rendered(document);
    const QList<Paragraph>& paragraphs = rendered.content.paragraphs;
    if (rendered.spans.size() != paragraphs.size()) {
        document.error = Error{Message{"write.onlyText"}};
        return;
    }
    document.warnings = rendered.content.warnings;
    for (qsizetype i = 0; i < paragraphs.size(); ++i) {
        document.places.append({i == 0 ? 0 : rendered.spans[i - 1].end + 1, paragraphs[i].place, paragraphs[i].line});
        if (document.title.isEmpty() && paragraphs[i].heading > 0)
            document.title = paragraphs[i].text.simplified();
    }
    document.items = requirementsInProse(rendered, settings);
    addTableItems(document, rendered.content.tables, rendered.texts, settings);
    for (Item& item : document.items) {
        const Span words = item.statement().isEmpty() ? item.source : item.statement().sourceSpan();
        const qsizetype last = rendered.paragraphAt(words.end);
        item.layout = {.marker = markerSlotAt(document, rendered.spans[last]),
                       .refusal = paragraphs[rendered.paragraphAt(words.begin)].refusal,
                       .splitRefusal = splitRefusal()};
    }
    if (packageOf(document).holdsMarkers())
        document.markers = readMarkers(rendered.source);
}

TextEdits PackagedFormat::reword(const Document& document, const Item& item, const TextEdits& edits) const
{
    TextEdits inSource;
    for (const auto& [span, replacement] : edits)
        inSource.append({item.statement().toSource(span), document.source().inOwnForm(replacement)});
    return inSource;
}

std::optional<TextEdit> PackagedFormat::addMarker(const Document& document, const MarkerSlot& slot,
                                                  const Marker& marker) const
{
    if (!packageOf(document).holdsMarkers() || document.places.isEmpty())
        return std::nullopt;
    const Rendered rendered(document);
    return Format::addMarker(document, markerSlotAt(document, rendered.spans[rendered.paragraphAt(slot.at)]), marker);
}

TextEdits PackagedFormat::removeMarkers(const Document& document, int part, const QList<Span>& markers) const
{
    return markerRemovals(document.source(part).text(), markers);
}

} // namespace shallot
