#include "core/formats/packaged/item_blocks.h"

#include "core/formats/common/new_part.h"
#include "core/formats/tables/labels.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QList<qsizetype> indexesIn(Span span)
{
    QList<qsizetype> indexes;
    for (qsizetype index = span.begin; index < span.end; ++index)
        indexes << index;
    return indexes;
}

Span paragraphsOf(const Item& item, const Rendered& rendered)
{
    return {rendered.paragraphAt(item.source.begin), rendered.paragraphAt(item.source.end) + 1};
}

class ItemBlocks {
public:
    ItemBlocks(const Document& document, const Rendered& rendered, qsizetype item)
        : m_document(document), m_rendered(rendered), m_content(rendered.content), m_item(document.items[item]),
          m_own(paragraphsOf(m_item, rendered)), m_before(item > 0 ? document.items[item - 1].source.end : -1),
          m_after(item + 1 < document.items.size() ? document.items[item + 1].source.begin : rendered.source.size() + 1)
    {
    }

    std::optional<BlockCopy> find() const
    {
        const auto [table, first] = m_content.rowOf(m_own.begin);
        if (!table)
            return asParagraphs();
        const auto [lastTable, last] = m_content.rowOf(m_own.end - 1);
        if (lastTable != table)
            return std::nullopt;
        if (holdsNoOther({first->texts().begin, last->texts().end}))
            return isCard() ? asCard(*table, first, last) : asRows(*table, first, last);
        const bool isInOneCell =
            std::ranges::any_of(first->cells, [this](const GridCell& cell) { return cell.texts.contains(m_own); });
        return isInOneCell && !isCard() ? asParagraphs() : std::nullopt;
    }

private:
    bool holdsNoOther(Span paragraphs) const
    {
        return m_before < m_rendered.spans[paragraphs.begin].begin
               && m_after > m_rendered.spans[paragraphs.end - 1].end;
    }

    bool isCard() const
    {
        const auto table = std::partition_point(
            m_document.tables.begin(), m_document.tables.end(),
            [this](const TableReading& reading) { return reading.source.end < m_item.source.begin; });
        return table != m_document.tables.end() && table->kind == TableReading::Kind::Cards;
    }

    std::optional<BlockCopy> asParagraphs() const
    {
        const bool sharesLine = m_before >= lineStartAt(m_rendered.source, m_item.source.begin)
                                || m_after <= lineEndAt(m_rendered.source, m_item.source.end);
        const Paragraph& first = m_content.paragraphs[m_own.begin];
        const auto isElsewhere = [&](qsizetype i) { return m_content.paragraphs[i].isInTable != first.isInTable; };
        if (sharesLine || !packageOf(m_document.source()).unpacked().hasParagraphs
            || isElsewhere(m_rendered.paragraphAt(m_item.statement().sourceSpan().end)))
            return std::nullopt;
        BlockCopy copy{{BlockUnit::Paragraphs, indexesIn(m_own)}, m_own.end - 1};
        copy.model.paragraphs.removeIf(isElsewhere);
        // What is nested under it stays with it.
        const auto isNested = [&](const Paragraph& next) {
            if (first.heading > 0)
                return next.heading == 0 || next.heading > first.heading;
            return first.listDepth > 0 && next.listDepth > first.listDepth && next.isInTable == first.isInTable;
        };
        const bool isOnlyHeading = first.heading > 0 && m_own.length() == 1;
        while (!first.isInTable && copy.anchor + 1 < m_content.paragraphs.size()
               && isNested(m_content.paragraphs[copy.anchor + 1])
               && (!isOnlyHeading || m_content.paragraphs[copy.anchor + 1].heading > 0))
            ++copy.anchor;
        return copy;
    }

    // A card takes its last rows along, whose values may be empty.
    std::optional<BlockCopy> asCard(const Grid& table, const GridRow* first, const GridRow* last) const
    {
        const Span whole{table.rows.first().texts().begin, table.rows.last().texts().end};
        if (!table.isSheet && holdsNoOther(whole))
            return BlockCopy{{BlockUnit::Table, indexesIn(whole)}, whole.end - 1};
        while (last != &table.rows.last() && (last + 1)->number == last->number + 1
               && holdsNoOther({first->texts().begin, (last + 1)->texts().end}))
            ++last;
        return asRows(table, first, last);
    }

    std::optional<BlockCopy> asRows(const Grid& table, const GridRow* first, const GridRow* last) const
    {
        const qsizetype statement = m_rendered.paragraphAt(m_item.statement().sourceSpan().end);
        const GridRow* row = m_content.rowOf(statement).second;
        if (!row)
            return std::nullopt;
        const auto cell =
            std::ranges::find_if(row->cells, [&](const GridCell& c) { return c.texts.contains(statement); });
        const int end = std::max(last->number + 1, row->number + cell->rowSpan);
        while (last != &table.rows.last() && (last + 1)->number < end)
            ++last;
        const Span texts{first->texts().begin, last->texts().end};
        if (!holdsNoOther(texts))
            return std::nullopt;
        BlockCopy copy{{BlockUnit::Rows, indexesIn(texts), end - first->number}, texts.end - 1};
        // A cell that is merged further down takes in the new rows too, and is not written again.
        for (row = first; row <= last; ++row) {
            for (const GridCell& merged : row->cells) {
                for (const qsizetype index : indexesIn(row->number + merged.rowSpan > end ? merged.texts : Span()))
                    copy.values.insert(index, {});
            }
        }
        return copy;
    }

    const Document& m_document;
    const Rendered& m_rendered;
    const Content& m_content;
    const Item& m_item;
    Span m_own;
    qsizetype m_before; // where the item before ends
    qsizetype m_after;
};

// Outside the statement: each text that is just the id, or else its first mention. An attribute may be the same number.
TextEdits idChangesIn(const QList<qsizetype>& paragraphs, const Rendered& rendered, const Item& item, const QString& id)
{
    const QRegularExpression mention(uR"((?<![\w.-])%1(?![\d_-]|\.\d))"_s.arg(QRegularExpression::escape(item.id)));
    const auto isFree = [&](Span span) {
        const auto holdsIt = [&](const Field& field) {
            return field.valueSpan.contains(span) && (field.value != item.id || item.id.front().isDigit());
        };
        return !span.overlaps(item.statement().sourceSpan()) && std::ranges::none_of(item.fields, holdsIt);
    };
    TextEdits whole;
    TextEdits mentions;
    for (const qsizetype index : paragraphs) {
        const Span span = rendered.texts[index].source;
        const QString text = span.of(rendered.source).toString();
        const auto match = mention.match(text);
        const Span found{span.begin + match.capturedStart(), span.begin + match.capturedEnd()};
        if (text == item.id && isFree(span))
            whole.append({span, id});
        else if (match.hasMatch() && isFree(found))
            mentions.append({found, id});
        else if (idInCell(text) == item.id && isFree(span))
            mentions.append({span, id});
    }
    return whole.isEmpty() ? mentions.mid(0, 1) : whole;
}

// In a column that counts the rows, the number after its highest.
std::optional<TextEdit> countChangeIn(const Field& field, const Rendered& rendered, qlonglong later)
{
    const qsizetype index = rendered.paragraphAt(field.valueSpan.begin);
    const auto [table, row] = rendered.content.rowOf(index);
    if (!table || field.value.toLongLong() <= 0)
        return std::nullopt;
    const int column =
        std::ranges::find_if(row->cells, [&](const GridCell& c) { return c.texts.contains(index); })->column;
    QList<qlonglong> numbers;
    for (const GridRow& other : table->rows) {
        const auto cell = std::ranges::find(other.cells, column, &GridCell::column);
        if (const qlonglong number = cell == other.cells.end() ? 0 : textOf(*cell, rendered.texts).toLongLong())
            numbers << number;
    }
    std::sort(numbers.begin(), numbers.end());
    const bool counts = numbers.size() > 2 && std::ranges::adjacent_find(numbers) == numbers.end()
                        && numbers.last() - numbers.first() < numbers.size() * 2;
    return counts ? std::optional(TextEdit{field.valueSpan, QString::number(numbers.last() + later)}) : std::nullopt;
}

TextEdits fieldChangesOf(const Item& item, const Rendered& rendered, const NewPart& newPart, const Lexicon& lexicon)
{
    TextEdits edits;
    for (const Field& field : item.fields) {
        if (isUnearned(field, lexicon) || newPart.droppedFields.contains(field.name)
            || &field == approvedStatus(item, lexicon))
            edits << TextEdit::remove(field.whole);
        else if (const auto count = roleOfLabel(field.name, lexicon) == LabelRole::RowNumber
                                        ? countChangeIn(field, rendered, newPart.ordinal)
                                        : std::nullopt)
            edits << *count;
    }
    return edits;
}

// The paragraph's text with the parts of the edits that lie in it.
QString editedParagraph(Span paragraph, QStringView source, const TextEdits& edits)
{
    TextEdits within;
    for (const auto& [span, replacement] : edits) {
        const Span clipped{std::max(span.begin, paragraph.begin) - paragraph.begin,
                           std::min(span.end, paragraph.end) - paragraph.begin};
        if (clipped.length() >= 0)
            within.append({clipped, span.begin >= paragraph.begin ? replacement : QString()});
    }
    return applied(paragraph.of(source), within).trimmed();
}

BlockPlan::Copy withEdits(const BlockCopy& block, const Rendered& rendered, const TextEdits& edits)
{
    BlockPlan::Copy copy{block};
    for (const qsizetype index : block.model.paragraphs) {
        const Span span = rendered.texts[index].source;
        const QString text = editedParagraph(span, rendered.source, edits);
        if (block.values.contains(index) || text == span.of(rendered.source))
            continue;
        (text.isEmpty() || rendered.content.paragraphs[index].refusal ? copy.block.values : copy.texts)[index] = text;
    }
    return copy;
}

} // namespace

std::optional<BlockCopy> blocksOfItem(const Document& document, const Rendered& rendered, qsizetype item)
{
    if (!packageOf(document.source()).unpacked().writeBlocks || document.items[item].statement().isEmpty())
        return std::nullopt;
    return ItemBlocks(document, rendered, item).find();
}

QList<BlockPlan::Copy> copiesFor(const Document& document, const Rendered& rendered, const Item& item,
                                 const NewPart& newPart, const Lexicon& lexicon)
{
    const auto blocks = blocksOfItem(document, rendered, &item - document.items.constData());
    if (!blocks)
        return {};
    TextEdits edits =
        editsWithinParagraphs(document, item, document.source().inOwnForm(newPart.edits)).value_or(TextEdits());
    const QList<qsizetype>& paragraphs = blocks->model.paragraphs;
    const TextEdits ids = item.hasOwnId ? idChangesIn(paragraphs, rendered, item, newPart.id) : TextEdits();
    edits += ids + fieldChangesOf(item, rendered, newPart, lexicon);
    if (blocks->model.unit == BlockUnit::Paragraphs) {
        // Other lines of its paragraphs.
        edits << TextEdit::remove({0, lineStartAt(rendered.source, item.source.begin)})
              << TextEdit::remove({lineEndAt(rendered.source, item.source.end), rendered.source.size()});
    }
    QList<BlockPlan::Copy> copies{withEdits(*blocks, rendered, edits)};
    // A card may have its id in the line above it.
    const qsizetype caption = paragraphs.first() - 1;
    if (item.hasOwnId && ids.isEmpty() && blocks->model.unit == BlockUnit::Table && caption >= 0
        && !rendered.content.paragraphs[caption].isInTable) {
        copies.prepend(withEdits({{BlockUnit::Paragraphs, {caption}}, blocks->anchor}, rendered,
                                 idChangesIn({caption}, rendered, item, newPart.id)));
    }
    return copies;
}

std::optional<TextEdits> editsWithinParagraphs(const Document& document, const Item& item, const TextEdits& edits)
{
    const MappedText& statement = item.statement();
    TextEdits inSource;
    for (const auto& [plain, words] : edits) {
        const Span span = statement.toSource(plain);

        if (placedTextAt(document, span.begin).contains(span)) {
            inSource.append({span, words});
            continue;
        }
        // Whole paragraphs may go, with the end of the one before them or the start of the one after.
        QList<Span> pieces;
        for (const MappedText::Run& run : statement.runs()) {
            if (!run.plain.overlaps(plain) || !placedTextAt(document, run.source.begin).contains(run.source))
                continue;
            const Span piece{std::max(run.source.begin, span.begin), std::min(run.source.end, span.end)};
            if (!pieces.isEmpty() && pieces.last().end == piece.begin)
                pieces.last().end = piece.end;
            else
                pieces << piece;
        }
        const bool keepsHead = plain.begin > 0 && statement.text()[plain.begin - 1] != u'\n';
        const bool keepsTail = plain.end < statement.text().size() && statement.text()[plain.end] != u'\n';
        if ((keepsHead && keepsTail) || pieces.isEmpty())
            return std::nullopt;
        if (keepsHead && statement.text()[plain.begin] == u'\n')
            pieces.prepend({span.begin, span.begin});
        for (const Span& piece : std::as_const(pieces))
            inSource.append(
                {piece, &piece == &(keepsTail ? pieces.constLast() : pieces.constFirst()) ? words : QString()});
    }
    return inSource;
}

} // namespace shallot
