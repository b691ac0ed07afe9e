#include "core/formats/pdf/pdf_blocks.h"

#include "core/formats/tables/labels.h"

#include <QRegularExpression>
#include <QSet>
#include <cmath>

namespace shallot {

namespace {

constexpr double farOff = 1e6;

QString textIn(const PdfCell& cell)
{
    QString text;
    for (const PdfLine& line : cell.lines)
        text += line.text;
    return text;
}

bool standAlike(const PdfCell& a, const PdfCell& b)
{
    constexpr double slack = 5;
    return std::abs(a.left - b.left) < slack && std::abs(a.right - b.right) < slack;
}

PdfRow rowOf(QList<PdfWord>& words, const PdfBand& band, int page)
{
    PdfRow row;
    double left = band.box.left();
    for (const double right : band.dividers + QList{band.box.right()}) {
        // Text may run on past the table's edges.
        const QRectF reach(QPointF(row.cells.isEmpty() ? -farOff : left, band.box.top()),
                           QPointF(right < band.box.right() ? right : farOff, band.box.bottom()));
        const bool isClosed =
            band.linesAbove.isEmpty() || std::ranges::any_of(band.linesAbove, [&](const QRectF& line) {
                return std::min(right, line.right()) - std::max(left, line.left()) > (right - left) * 0.4;
            });
        row.cells.append({left, right, linesOf(takeWordsIn(words, reach), page), int{isClosed}});
        left = right;
    }
    return row;
}

// The cell that reaches down to the table's last row at that place; null if none stands there.
PdfCell* cellAbove(QList<PdfRow>& rows, const PdfCell& cell)
{
    for (qsizetype i = rows.size() - 1; i >= 0; --i) {
        QList<PdfCell>& cells = rows[i].cells;
        const auto above = std::ranges::find_if(cells, [&](const PdfCell& other) { return standAlike(other, cell); });
        if (above == cells.end())
            return nullptr;
        if (above->rowSpan > 0)
            return &*above;
    }
    return nullptr;
}

void appendRow(QList<PdfRow>& rows, PdfRow row)
{
    for (PdfCell& cell : row.cells) {
        PdfCell* above = cell.rowSpan == 0 && !row.isAfterGap ? cellAbove(rows, cell) : nullptr;
        cell.rowSpan = int{!above};
        if (above) {
            above->lines += std::exchange(cell.lines, {});
            ++above->rowSpan;
        }
    }
    rows << row;
}

// Of the last rows that are built like this one: the column with most text, and the first other one in which nearly
// each row has a value of its own, such as an id. Either is -1 if there is none.
std::pair<qsizetype, qsizetype> textAndKeyColumns(const QList<PdfRow>& rows, const PdfRow& like)
{
    constexpr qsizetype mostRowsSurveyed = 40;
    QList<qsizetype> letters(like.cells.size());
    QList<QSet<QString>> values(like.cells.size());
    qsizetype count = 0;
    for (const PdfRow& row : rows.mid(std::max<qsizetype>(0, rows.size() - mostRowsSurveyed))) {
        if (!std::ranges::equal(row.cells, like.cells, standAlike)
            || std::ranges::all_of(row.cells, &QList<PdfLine>::isEmpty, &PdfCell::lines))
            continue;
        ++count;
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            letters[i] += textIn(row.cells[i]).size();
            values[i] << textIn(row.cells[i]);
        }
    }
    const qsizetype text = std::ranges::max_element(letters) - letters.begin();
    for (qsizetype i = 0; i < text && count > 2; ++i) {
        if ((values[i].size() - int{values[i].contains(QString())}) * 10 >= count * 8)
            return {text, i};
    }
    return {text, -1};
}

bool isSectionRow(const PdfRow& row)
{
    static const QRegularExpression numbered(uR"(^\d+(\.\d+)+ \p{Lu})"_s);
    return std::ranges::any_of(row.cells, [](const PdfCell& cell) {
        return cell.lines.size() == 1 && cell.lines.first().text.contains(numbered);
    });
}

// The first row of a page is the rest of the row before if one of the two lacks its key, or both have the same.
bool isRestOfLast(const QList<PdfRow>& rows, const PdfRow& row)
{
    const QList<PdfCell>& last = rows.last().cells;
    if (!std::ranges::equal(last, row.cells, standAlike))
        return false;
    const auto [text, key] = textAndKeyColumns(rows, row);
    if (key < 0)
        return std::ranges::all_of(row.cells.first(std::max<qsizetype>(text, 1)), &QList<PdfLine>::isEmpty,
                                   &PdfCell::lines);
    // A row of one short line and no key names a section.
    const bool lastLacksKey = last[key].lines.isEmpty() && last[key].rowSpan > 0 && !last[text].lines.isEmpty()
                              && last[text].lines.first().words.size() > 5;
    return (row.cells[key].lines.isEmpty() && !isSectionRow(row)) || lastLacksKey
           || textIn(row.cells[key]) == textIn(last[key]);
}

// A line that the end of the page cuts through is printed on both pages.
void joinToLastRow(QList<PdfRow>& rows, const PdfRow& row)
{
    for (const PdfCell& cell : row.cells) {
        PdfCell* above = cellAbove(rows, cell);
        for (const PdfLine& line : above ? cell.lines : QList<PdfLine>()) {
            if (!std::ranges::any_of(above->lines,
                                     [&](const PdfLine& lineAbove) { return lineAbove.text == line.text; }))
                above->lines << line;
        }
    }
}

// Left and right pages may have different margins.
void alignWith(const PdfRow& last, QList<PdfRow>& rows)
{
    const QList<PdfCell> first = rows.first().cells;
    const double shift = last.cells.first().left - first.first().left;
    if (std::abs(last.cells.last().right - first.last().right - shift) > 3)
        return;
    for (PdfRow& row : rows) {
        for (PdfCell& cell : row.cells) {
            cell.left += shift;
            cell.right += shift;
        }
    }
}

// Rows that follow each other on one page, with no text between them.
void addRows(QList<PdfRow>& table, QList<PdfRow> rows)
{
    if (!table.isEmpty()) {
        alignWith(table.last(), rows);
        const auto isRepeated = [&](const PdfRow& row) {
            return rows.size() > 1 && std::ranges::equal(row.cells, rows.first().cells, {}, textIn, textIn);
        };
        // The first row of a card, which has its id, is repeated like a header.
        const QString last = textIn(rows.first().cells.last());
        if (!last.isEmpty() && last.back().isDigit() && isLetteredId(idInCell(last)) && rows.first().cells.size() == 2
            && std::ranges::any_of(table.mid(std::max<qsizetype>(0, table.size() - 6)), isRepeated))
            rows.removeFirst();
        const bool repeatsHeader = std::ranges::any_of(table.mid(0, 8), isRepeated);
        if (const qsizetype rest = int{repeatsHeader}; isRestOfLast(table, rows[rest])) {
            joinToLastRow(table, rows[rest]);
            rows.remove(0, rest + 1);
        }
    }
    for (const PdfRow& row : std::as_const(rows))
        appendRow(table, row);
}

} // namespace

QList<PdfBlock> blocksOf(const QList<PdfPage>& pages)
{
    QList<PdfBlock> blocks{{}};
    for (const PdfPage& page : pages) {
        const int number = page.number;
        QList<PdfWord> words = page.words;
        QList<PdfRow> rows;
        const auto endRows = [&] {
            if (!rows.isEmpty() && !blocks.last().lines.isEmpty())
                blocks.emplace_back();
            if (!rows.isEmpty())
                addRows(blocks.last().rows, std::exchange(rows, {}));
        };
        const auto addLinesAbove = [&](double y) {
            const QList<PdfLine> lines =
                linesOf(takeWordsIn(words, QRectF(QPointF(-farOff, -farOff), QPointF(farOff, y))), number);
            if (lines.isEmpty())
                return;
            endRows();
            if (!blocks.last().rows.isEmpty())
                blocks.emplace_back();
            blocks.last().lines += lines;
        };
        double bottom = 0;
        for (const PdfBand& band : page.bands) {
            addLinesAbove(band.box.top());
            PdfRow row = rowOf(words, band, number);
            row.isAfterGap = !rows.isEmpty() && band.box.top() - bottom > 1;
            bottom = band.box.bottom();
            // What is left of a running head, or of the sheet's empty rows.
            if (!rows.isEmpty() || !std::ranges::all_of(row.cells, &QList<PdfLine>::isEmpty, &PdfCell::lines))
                rows << row;
        }
        addLinesAbove(farOff);
        endRows();
    }
    return blocks;
}

} // namespace shallot
