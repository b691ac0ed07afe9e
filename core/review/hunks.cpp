#include "core/review/hunks.h"

#include "core/formats/packaged/item_blocks.h"
#include "core/formats/packaged/new_paragraphs.h"
#include "core/text/diff.h"

namespace shallot {

namespace {

// The signs and addresses of a rendering are left out, since a new row moves them.
Span linesOf(const Document& document, int part, Span span)
{
    const QString& source = document.source(part).text();
    const Span lines{lineStartAt(source, span.begin), lineEndAt(source, span.end)};
    if (!document.format->isRendered() || document.places.isEmpty())
        return lines;
    return {std::min(span.begin, std::max(lines.begin, placedTextAt(document, span.begin).begin)), lines.end};
}

// A paragraph that is gone has no words by which to find its place, so it is recorded with the one before it.
Hunk hunkOfRemoved(const Document& document, Span paragraph)
{
    const QString& source = document.source().text();
    const qsizetype prefix = document.placeAt(paragraph.begin).begin;
    const QString before = placedTextAt(document, std::max<qsizetype>(0, prefix - 1)).of(source).toString();
    return {before + line::ofEntry(paragraph.of(source).toString()), before};
}

std::optional<TextEdits> removalOfNewPart(const QString& statement, const Document& document, const Item* item)
{
    const auto first = document.items.begin() + (item ? item - document.items.constData() + 1 : 0);
    const auto part = std::find_if(first, document.items.end(), [&](const Item& other) {
        return other.text().simplified() == statement.simplified();
    });
    const Rendered rendered(document);
    const auto blocks =
        part == document.items.end() ? std::nullopt : blocksOfItem(document, rendered, part - document.items.begin());
    if (!blocks)
        return std::nullopt;
    TextEdits edits;
    for (const qsizetype index : blocks->model.paragraphs)
        edits << TextEdit::remove(rendered.spans[index]);
    return edits;
}

// The added paragraphs stand together, soon after the text that stayed.
std::optional<TextEdits> removalOfLines(const Hunk& hunk, const Document& document)
{
    const auto [own, lines] = line::takenFrom(hunk.after);
    QStringList added;
    for (const line::Added& entry : lines)
        added += entry.paragraphs();
    const Rendered rendered(document);
    const auto textOf = [&](qsizetype index) { return rendered.spans[index].of(rendered.source); };
    for (qsizetype first = 1; first + added.size() <= rendered.spans.size(); ++first) {
        const Span before = rendered.texts[first - 1].source;
        TextEdits edits;
        while (edits.size() < added.size() && textOf(first + edits.size()) == added[edits.size()])
            edits << TextEdit::remove(rendered.spans[first + edits.size()]);
        if (edits.size() == added.size() && before.of(rendered.source).endsWith(own))
            return edits << TextEdit{{before.end - own.size(), before.end}, hunk.before};
    }
    return std::nullopt;
}

} // namespace

QList<Hunk> hunksOf(const Document& document, int part, const SourceChange& change)
{
    QList<std::pair<Span, TextEdits>> groups;
    for (const TextEdit& edit : sorted(change.edits)) {
        const Span lines = linesOf(document, part, edit.span);
        if (groups.isEmpty() || lines.begin > groups.last().first.end + 1)
            groups.append({lines, {}});
        auto& [span, hunkEdits] = groups.last();
        span.end = lines.end;
        hunkEdits.append({{edit.span.begin - span.begin, edit.span.end - span.begin}, edit.replacement});
    }
    const QString& source = document.source(part).text();
    QList<Hunk> hunks;
    for (const auto& [span, hunkEdits] : std::as_const(groups)) {
        const Hunk hunk{span.of(source).toString(), applied(span.of(source), hunkEdits)};
        hunks << (hunk.after.isEmpty() && document.format->isRendered() ? hunkOfRemoved(document, span) : hunk);
    }
    for (const auto& [item, newPart] : change.splits)
        hunks.append({{}, line::ofNewPart(applied(item->text(), newPart.edits))});
    return hunks;
}

std::optional<TextEdit> reversalOf(const Hunk& hunk, const QString& text, const Item* item)
{
    const qsizetype at =
        text.indexOf(hunk.after, item ? lineStartAt(text, std::min(item->source.begin, text.size())) : 0);
    if (at < 0 || ((!item || at > item->source.end) && text.count(hunk.after) != 1))
        return std::nullopt;
    const TextEdit edit = difference(hunk.after, hunk.before);
    return TextEdit{{at + edit.span.begin, at + edit.span.end}, edit.replacement};
}

std::optional<TextEdits> reversalOf(const Hunk& hunk, const Document& document, const Item* item)
{
    const QList<line::Added> lines = line::takenFrom(hunk.after).second;
    if (!lines.isEmpty())
        return lines.first().isNewPart() ? removalOfNewPart(lines.first().text, document, item)
                                         : removalOfLines(hunk, document);
    const auto edit = reversalOf(hunk, document.source().text(), item);
    return edit ? std::optional(TextEdits{*edit}) : std::nullopt;
}

QStringList newPartsIn(const QList<Hunk>& hunks)
{
    QStringList statements;
    for (const Hunk& hunk : hunks) {
        for (const line::Added& added : line::takenFrom(hunk.after).second) {
            if (added.isNewPart())
                statements << added.text;
        }
    }
    return statements;
}

} // namespace shallot
