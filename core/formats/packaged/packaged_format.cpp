#include "core/formats/packaged/packaged_format.h"

#include "core/formats/common/marker.h"
#include "core/formats/common/typed_text.h"
#include "core/formats/packaged/insets.h"
#include "core/formats/packaged/item_blocks.h"
#include "core/formats/packaged/new_paragraphs.h"
#include "core/formats/packaged/prose.h"
#include "core/formats/tables/table_items.h"
#include "core/project/settings.h"

namespace shallot {

namespace {

const PackagedFile& packageOf(const Document& document)
{
    return packageOf(document.source());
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

void noteWhatCanBeSplit(Document& document, const Rendered& rendered)
{
    for (qsizetype i = 0; i < document.items.size(); ++i) {
        Layout& layout = document.items[i].layout;
        const auto blocks = blocksOfItem(document, rendered, i);
        layout.splitRefusal = blocks ? rendered.content.paragraphs[blocks->model.paragraphs.first()].copyRefusal
                                     : MessageId("write.sharedBlock");
        if (!layout.splitRefusal)
            layout.newPart.emplace();
    }
}

// In a list, a new line that starts with a bullet is a new entry.
QString withNewEntries(const QString& words, const Paragraph& paragraph)
{
    QStringList lines = words.split(u'\n');
    QString text = lines.takeFirst();
    for (const QString& next : std::as_const(lines)) {
        const qsizetype bullet = bulletLengthIn(next);
        if (bullet > 0 && (paragraph.listDepth > 0 || bulletLengthIn(paragraph.text) > 0))
            text += line::ofEntry(paragraph.label.isEmpty() ? next : next.sliced(bullet));
        else
            text += u'\n' + next;
    }
    return text;
}

} // namespace

qsizetype paragraphPlacedAt(const Document& document, qsizetype offset)
{
    return std::ranges::upper_bound(document.places, offset, {}, &Place::begin) - document.places.begin() - 1;
}

Span placedTextAt(const Document& document, qsizetype offset)
{
    return placedTextOf(document, paragraphPlacedAt(document, offset));
}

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
                       .refusal = paragraphs[rendered.paragraphAt(words.begin)].refusal};
        for (Field& field : item.fields)
            field.holdsIds = paragraphs[rendered.paragraphAt(field.valueSpan.begin)].holdsIds;
    }
    noteWhatCanBeSplit(document, rendered);
    if (packageOf(document).holdsMarkers())
        document.markers = readMarkers(rendered.source);
}

MessageId PackagedFormat::refusalOf(const Document& document, const Item& item, const TextEdits& edits,
                                    bool isCopy) const
{
    if (const MessageId refusal = Format::refusalOf(document, item, edits, isCopy))
        return refusal;
    const auto inSource = editsWithinParagraphs(document, item, edits);
    if (!inSource)
        return "write.acrossParagraphs";
    QMap<qsizetype, TextEdits> byParagraph;
    for (const auto& [span, replacement] : *inSource) {
        const qsizetype index = paragraphPlacedAt(document, span.begin);
        const qsizetype begin = placedTextOf(document, index).begin;
        byParagraph[index].append({{span.begin - begin, span.end - begin}, replacement});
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
    // Edits that join paragraphs can be shown, and the package refuses them.
    TextEdits inSource =
        editsWithinParagraphs(document, item, document.source().inOwnForm(edits))
            .value_or(TextEdits{{item.statement().sourceSpan(), applied(item.text(), edits).simplified()}});
    const PackagedFile& file = packageOf(document);
    for (TextEdit& edit : inSource) {
        if (file.unpacked().hasParagraphs && edit.replacement.contains(u'\n'))
            edit.replacement = withNewEntries(edit.replacement,
                                              file.content().paragraphs[paragraphPlacedAt(document, edit.span.begin)]);
    }
    return inSource;
}

Result<SourceText> PackagedFormat::changed(const Document& document, int /*part*/, const SourceChange& change,
                                           const QString& author, const Lexicon& lexicon) const
{
    const Rendered rendered(document);
    const SourceText edited = document.source().edited(change.edits);
    BlockPlan plan = planOf(rendered, edited);
    for (const auto& [item, newPart] : change.splits)
        plan.copies += copiesFor(document, rendered, *item, newPart, lexicon);
    return plan.copies.isEmpty() && plan.removals.isEmpty() ? edited : restructured(document.source(), plan, author);
}

QString PackagedFormat::placeInWords(const Document& document, qsizetype offset, Language language) const
{
    constexpr qsizetype longestHeading = 40;
    if (document.places.isEmpty())
        return {};
    const Content& content = packageOf(document).content();
    const qsizetype index = std::max<qsizetype>(0, paragraphPlacedAt(document, offset));
    const Paragraph& paragraph = content.paragraphs[index];
    if (!paragraph.appearance.words.isEmpty())
        return say("place.page", language, {QString::number(paragraph.appearance.words.first().page)});
    const auto [table, row] = content.rowOf(index);
    if (table && table->isSheet)
        return paragraph.place;
    QStringList parts;
    if (paragraph.section >= 0) {
        const Paragraph& heading = content.paragraphs[paragraph.section];
        const QString name = (heading.label + u' ' + heading.text).simplified();
        parts << (name.size() > longestHeading ? name.first(longestHeading) + u'…' : name);
    }
    if (table)
        parts << say("place.row", language,
                     {QString::number(table - content.tables.constData() + 1), QString::number(row->number)});
    else if (index != paragraph.section)
        parts << say("place.paragraph", language, {QString::number(index - paragraph.section)});
    return parts.join(u", ");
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

} // namespace shallot
