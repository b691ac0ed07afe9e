#include "core/formats/packaged/packaged_format.h"

#include "core/formats/common/marker.h"
#include "core/formats/common/typed_text.h"
#include "core/formats/packaged/insets.h"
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

// The places of a document follow its paragraphs, so these two need not align the rendering again.
qsizetype paragraphPlacedAt(const Document& document, qsizetype offset)
{
    return std::ranges::upper_bound(document.places, offset, {}, &Place::begin) - document.places.begin() - 1;
}

Span placedTextOf(const Document& document, qsizetype index)
{
    const PackagedFile& file = packageOf(document);
    const QString& source = document.source().text();
    const Span shown{(index == 0 ? 0 : document.places[index].begin - 1)
                         + file.content().paragraphs[index].prefix.size(),
                     index + 1 < document.places.size() ? document.places[index + 1].begin - 1 : source.size()};
    return file.holdsMarkers() ? withoutMarkers(shown, source) : shown;
}

bool takesAnyText(const Paragraph& paragraph, qsizetype length)
{
    const auto isPlain = [](const TextRun& run) {
        return !run.refusal && !run.isObject && run.look.link.isEmpty() && run.look.baseline == Baseline::Normal;
    };
    return !paragraph.refusal && (paragraph.longest == 0 || length <= paragraph.longest)
           && std::ranges::all_of(paragraph.runs, isPlain);
}

// Its statement is struck out, and only an id or a title is left.
bool isWithdrawn(const Item& item, const Rendered& rendered)
{
    if (!item.statement().isEmpty() && item.text() != item.title)
        return false;
    const auto paragraphs = rendered.content.paragraphs.begin();
    return std::any_of(paragraphs + rendered.paragraphAt(item.source.begin),
                       paragraphs + rendered.paragraphAt(item.source.end) + 1,
                       [](const Paragraph& paragraph) { return paragraph.isBesideStruck; });
}

} // namespace

Rendered::Rendered(const Document& document)
    : content(packageOf(document).content()), source(document.source().text()),
      spans(packageOf(document).spansIn(document.source()).value_or(QList<Span>()))
{
    texts.reserve(spans.size());
    for (qsizetype i = 0; i < spans.size(); ++i) {
        const Paragraph& paragraph = content.paragraphs[i];
        const Span wording = packageOf(document).holdsMarkers() ? withoutMarkers(spans[i], source) : spans[i];
        texts.append(
            {mappedLines(source, wording), wording,
             paragraph.listDepth > 0 ? std::optional(wording.begin - paragraph.label.size() - 1) : std::nullopt,
             paragraph.heading > 0, paragraph.label, paragraph.heading});
    }
}

qsizetype Rendered::paragraphAt(qsizetype offset) const
{
    const auto found =
        std::partition_point(spans.begin(), spans.end() - 1, [offset](Span span) { return span.end < offset; });
    return found - spans.begin();
}

std::optional<TextEdit> Rendered::editOf(QStringView blockId, const TextEdit& edit) const
{
    const ContentBlock* block = content.blockWithId(blockId);
    if (!block || block->paragraph < 0 || block->paragraph >= texts.size())
        return std::nullopt;
    const Span blockSpan = texts[block->paragraph].source;
    const Span span{blockSpan.begin + edit.span.begin, blockSpan.begin + edit.span.end};
    return blockSpan.contains(span) ? std::optional(TextEdit{span, edit.replacement}) : std::nullopt;
}

Result<SourceText> PackagedFormat::open(const QByteArray& bytes, const Lexicon& lexicon) const
{
    return unpack(bytes, lexicon).map([&](Unpacked unpacked) {
        const auto file = std::make_shared<const PackagedFile>(*this, bytes, std::move(unpacked), lexicon);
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
    document.items = requirementsInProse(document, rendered, settings);
    document.unread += unreadInsetsOf(rendered.content, rendered.spans, settings.lexicon());
    addTableItems(document, rendered.content.tables, rendered.texts, settings);
    document.items.removeIf([&](const Item& item) { return isWithdrawn(item, rendered); });
    for (Item& item : document.items) {
        const Span words = item.statement().isEmpty() ? item.source : item.statement().sourceSpan();
        const qsizetype last = rendered.paragraphAt(words.end);
        item.layout = {.marker = markerSlotAt(document, rendered.spans[last]),
                       .refusal = paragraphs[rendered.paragraphAt(words.begin)].refusal,
                       .splitRefusal = splitRefusal()};
        for (Field& field : item.fields)
            field.holdsIds = paragraphs[rendered.paragraphAt(field.valueSpan.begin)].holdsIds;
    }
    if (packageOf(document).holdsMarkers())
        document.markers = readMarkers(rendered.source);
}

MessageId PackagedFormat::refusalOf(const Document& document, const Item& item, const TextEdits& edits,
                                    bool isCopy) const
{
    if (const MessageId refusal = Format::refusalOf(document, item, edits, isCopy))
        return refusal;
    QMap<qsizetype, TextEdits> byParagraph;
    for (const TextEdit& edit : edits) {
        const Span span = item.statement().toSource(edit.span);
        const qsizetype index = paragraphPlacedAt(document, span.begin);
        const Span paragraphSpan = placedTextOf(document, index);
        if (!paragraphSpan.contains(span))
            return "write.acrossParagraphs";
        byParagraph[index].append(
            {{span.begin - paragraphSpan.begin, span.end - paragraphSpan.begin}, edit.replacement});
    }
    const Content& content = packageOf(document).content();
    QList<ParagraphChange> changes;
    for (auto edited = byParagraph.cbegin(); edited != byParagraph.cend(); ++edited) {
        const QString after =
            applied(placedTextOf(document, edited.key()).of(document.source().text()), edited.value());
        if (byParagraph.size() == 1 && takesAnyText(content.paragraphs[edited.key()], after.size()))
            return nullptr;
        const auto change = changeOf(content, edited.key(), after);
        // Only the place can go with this answer, so a message that also names the limit gives way to one without.
        if (!change)
            return change.error().cause.id == MessageId("write.tooLong") ? MessageId("write.overLimit")
                                                                         : change.error().cause.id;
        changes << *change;
    }
    const auto kept = keepsFormatting(content, changes);
    return kept ? nullptr : kept.error().cause.id;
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
    const qsizetype index = rendered.paragraphAt(slot.at);
    if (rendered.content.paragraphs[index].markerRefusal)
        return std::nullopt;
    return Format::addMarker(document, markerSlotAt(document, rendered.spans[index]), marker);
}

TextEdits PackagedFormat::removeMarkers(const Document& document, int part, const QList<Span>& markers) const
{
    return markerRemovals(document.source(part).text(), markers);
}

} // namespace shallot
