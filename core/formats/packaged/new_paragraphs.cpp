#include "core/formats/packaged/new_paragraphs.h"

#include "core/text/diff.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr QChar headingSign = u'§';
constexpr QChar boldSign = u'■';
constexpr QChar paragraphSign = u'¶';
constexpr QChar entrySign = u'•';
constexpr QChar rowSign = u'│';
constexpr QChar newPartSign = u'»';

QString lineWith(const QString& sign, const QString& text)
{
    return u"\n+"_s + sign + u' ' + text;
}

QStringList cellsOf(const line::Added& row)
{
    QStringList cells = row.text.split(rowSign);
    for (QString& cell : cells)
        cell = cell.simplified();
    return cells;
}

// The best of the paragraphs outside tables by `rank`, and of those the nearest before; -1 if all rank 0.
template<class Rank>
qsizetype modelNear(const Content& content, qsizetype index, Rank rank)
{
    const auto merit = [&](qsizetype i) {
        const Paragraph& paragraph = content.paragraphs[i];
        return std::tuple(paragraph.isInTable || paragraph.refusal ? 0 : int{rank(paragraph)}, i <= index,
                          -std::abs(i - index));
    };
    qsizetype best = 0;
    for (qsizetype i = 1; i < content.paragraphs.size(); ++i)
        best = merit(i) > merit(best) ? i : best;
    return std::get<0>(merit(best)) > 0 ? best : -1;
}

qsizetype modelFor(const QString& sign, const Content& content, qsizetype index)
{
    if (sign == entrySign)
        return index;
    if (sign == boldSign)
        return modelNear(content, index,
                         [](const Paragraph& p) { return p.heading == 0 && p.boldEnd == p.text.size(); });
    if (sign.startsWith(headingSign))
        return modelNear(content, index, [&](const Paragraph& p) { return p.heading == sign.size(); });
    return modelNear(content, index, [](const Paragraph& p) {
        return p.heading > 0 ? 0
                             : 1 + (4 * int{p.label.isEmpty()}) + (2 * int{p.boldEnd == 0})
                                   + int{p.appearance.alignment == Qt::AlignLeft};
    });
}

void addCopies(BlockPlan& plan, const Content& content, qsizetype index, const QList<line::Added>& lines)
{
    // A new section leaves a picture at the end of the last one where it is.
    const bool opensSection = lines.first().sign.startsWith(headingSign) || lines.first().sign == boldSign;
    const bool goesBefore =
        opensSection && index + 1 < content.paragraphs.size() && !content.paragraphs[index + 1].isInTable;
    for (const line::Added& added : lines) {
        BlockPlan::Copy copy{{.anchor = index + int{goesBefore}, .goesBefore = goesBefore}};
        if (added.sign == rowSign) {
            copy.block.model = {BlockUnit::Rows, {index}};
            copy.block.cells = cellsOf(added);
        } else if (const qsizetype model = modelFor(added.sign, content, index); model >= 0) {
            copy.block.model.paragraphs = {model};
            // Words that leave the paragraph for the new entry keep their formatting.
            const bool takesWords = model == index && !plan.texts.value(index).isEmpty();
            (takesWords ? copy.texts : copy.block.values)[model] = added.text;
        }
        plan.copies << copy;
    }
}

// With the empty rows that its cells are merged over.
int heightOf(const GridRow& row, const Grid& table)
{
    const int merged = std::ranges::max(row.cells, {}, &GridCell::rowSpan).rowSpan;
    return &row == &table.rows.last() ? merged : std::min(merged, (&row + 1)->number - row.number);
}

void addRemovals(BlockPlan& plan, const Content& content, bool hasParagraphs)
{
    const auto isEmptied = [&](Span paragraphs) {
        for (qsizetype index = paragraphs.begin; index < paragraphs.end; ++index) {
            if (!plan.texts.contains(index) || !plan.texts[index].trimmed().isEmpty())
                return false;
        }
        return true;
    };
    const auto remove = [&](BlockUnit unit, Span paragraphs, int rows) {
        Blocks& blocks = plan.removals.emplace_back(Blocks{unit, {}, rows});
        for (qsizetype index = paragraphs.begin; index < paragraphs.end; ++index) {
            blocks.paragraphs << index;
            plan.texts.remove(index);
        }
    };
    for (const qsizetype index : plan.texts.keys()) {
        if (!isEmptied({index, index + 1}))
            continue;
        const auto [table, row] = content.rowOf(index);
        const auto emptiesCell = [&](const GridCell& cell) {
            return cell.texts.contains(index) && isEmptied(cell.texts);
        };
        const Span whole = table ? Span{table->rows.first().texts().begin, table->rows.last().texts().end} : Span();
        if (table && !table->isSheet && isEmptied(whole))
            remove(BlockUnit::Table, whole, 1);
        else if (row && isEmptied(row->texts()))
            remove(BlockUnit::Rows, row->texts(), heightOf(*row, *table));
        else if (hasParagraphs && (!row || std::ranges::none_of(row->cells, emptiesCell)))
            remove(BlockUnit::Paragraphs, {index, index + 1}, 1);
    }
}

} // namespace

QString line::ofHeading(int level, const QString& title)
{
    return lineWith(QString(level, headingSign), title);
}

QString line::ofBoldTitle(const QString& title)
{
    return lineWith(boldSign, title);
}

QString line::ofParagraph(const QString& text)
{
    return lineWith(paragraphSign, text);
}

QString line::ofEntry(const QString& text)
{
    return lineWith(entrySign, text);
}

QString line::ofRow(const QStringList& cells)
{
    QStringList plain = cells;
    return lineWith(rowSign, plain.replaceInStrings(QString(rowSign), u"|"_s).join(u" │ "));
}

QString line::ofNewPart(const QString& statement)
{
    return lineWith(newPartSign, statement);
}

bool line::Added::isNewPart() const
{
    return sign == newPartSign;
}

QStringList line::Added::paragraphs() const
{
    QStringList texts = sign == rowSign ? cellsOf(*this) : QStringList{text};
    texts.removeAll(QString());
    return texts;
}

std::pair<QString, QList<line::Added>> line::takenFrom(const QString& text)
{
    static const QRegularExpression opening(uR"(\n\+(§+|[■¶•│»]) )"_s);
    const QStringList pieces = text.split(opening);
    QList<Added> lines;
    for (const auto& match : opening.globalMatch(text))
        lines.append({match.captured(1), pieces[lines.size() + 1].trimmed()});
    return {pieces.first(), lines};
}

TextEdits editsByParagraph(const Document& document, const QString& text)
{
    const Rendered rendered(document);
    QList<QStringView> known;
    for (const Span span : rendered.spans)
        known << span.of(rendered.source);
    const auto spans = rendered.content.align(text, known);
    if (!spans)
        return wordDifference(rendered.source, text);
    TextEdits edits;
    for (qsizetype index = 0; index < spans->size(); ++index) {
        const qsizetype begin = rendered.spans[index].begin;
        if (const TextEdit edit = difference(known[index], spans->at(index).of(text));
            known[index] != spans->at(index).of(text))
            edits.append({{begin + edit.span.begin, begin + edit.span.end}, edit.replacement});
    }
    return edits;
}

BlockPlan planOf(const Rendered& rendered, const SourceText& edited)
{
    const PackagedFile& file = packageOf(edited);
    const QList<Span> spans = file.spansIn(edited).value_or(QList<Span>());
    BlockPlan plan;
    for (qsizetype index = 0; index < spans.size(); ++index) {
        const QStringView old = rendered.spans[index].of(rendered.source);
        if (spans[index].of(edited.text()) == old)
            continue;
        const QString now = spans[index].of(edited.text()).toString();
        const bool wasTyped = !line::takenFrom(old.toString()).second.isEmpty();
        auto [own, lines] = wasTyped ? std::pair(now, QList<line::Added>()) : line::takenFrom(now);
        // The paragraph's markers stand behind the new lines.
        if (!lines.isEmpty() && file.holdsMarkers()) {
            QString& last = lines.last().text;
            const qsizetype markers = withoutMarkers({0, last.size()}, last).end;
            own += last.sliced(markers);
            last.truncate(markers);
        }
        if (own != old)
            plan.texts.insert(index, own);
        if (!lines.isEmpty())
            addCopies(plan, file.content(), index, lines);
    }
    if (file.unpacked().writeBlocks)
        addRemovals(plan, file.content(), file.unpacked().hasParagraphs);
    return plan;
}

} // namespace shallot
