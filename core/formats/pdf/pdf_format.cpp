#include "core/formats/pdf/pdf_format.h"

#include "core/formats/packaged/prose.h"
#include "core/formats/pdf/pdf_text.h"

#include <QRegularExpression>
#include <cmath>

namespace shallot {

namespace {

struct PdfCell {
    double left = 0;
    double right = 0;
    QList<PdfLine> lines;
};
using PdfRow = QList<PdfCell>;

// A table, or the lines between two tables.
struct PdfBlock {
    QList<PdfRow> rows;
    QList<PdfLine> lines;
};

QList<PdfWord> takeWordsIn(QList<PdfWord>& words, const QRectF& box)
{
    const auto outside = std::stable_partition(words.begin(), words.end(),
                                               [&](const PdfWord& word) { return !box.contains(word.box.center()); });
    QList<PdfWord> inside(outside, words.end());
    words.erase(outside, words.end());
    return inside;
}

// Where no word of any row stands: the columns of a table that has only horizontal lines.
QList<double> guttersOf(QList<PdfWord> words)
{
    std::sort(words.begin(), words.end(),
              [](const PdfWord& a, const PdfWord& b) { return a.box.left() < b.box.left(); });
    QList<double> gutters;
    double reach = words.isEmpty() ? 0 : words.first().box.right();
    for (qsizetype i = 0; i < words.size(); ++i) {
        const PdfWord& word = words[i];
        // A gap as narrow as a space counts if many words start at it.
        const bool isMargin = i + 3 < words.size() && words[i + 3].box.left() - word.box.left() < 0.3;
        if (word.box.left() - reach > (isMargin ? 0 : word.size * 0.36))
            gutters << word.box.left();
        reach = std::max(reach, word.box.right());
    }
    return gutters;
}

// Leaves the bands that are rows of tables, each with its dividers.
void keepTableRows(PdfPage& page, QList<double>& lastGutters)
{
    constexpr double slack = 5;
    QList<PdfBand> rows;
    for (auto first = page.bands.begin(); first != page.bands.end();) {
        const auto end = std::find_if(first + 1, page.bands.end(), [&](const PdfBand& band) {
            return !first->dividers.isEmpty() || !band.dividers.isEmpty()
                   || std::abs(band.box.width() - first->box.width()) > slack;
        });
        QList<PdfWord> words = page.words;
        const QList<PdfWord> inside = takeWordsIn(words, first->box | (end - 1)->box);
        const bool isBetweenRows = first != page.bands.begin() && end != page.bands.end() && end - first == 1
                                   && linesOf(inside, 0).size() == 1 && first->box.height() < inside.first().size * 2.2;
        QList<double> gutters = first->dividers.isEmpty() && (end - first > 2 || !lastGutters.isEmpty())
                                    ? guttersOf(inside)
                                    : QList<double>();
        // On a page with few rows, more gaps line up by chance.
        const auto isGutter = [&](double x) {
            return std::ranges::any_of(gutters, [x](double own) { return std::abs(own - x) < slack; });
        };
        if (!lastGutters.isEmpty() && std::ranges::count_if(lastGutters, isGutter) * 2 > lastGutters.size())
            gutters = lastGutters;
        else if (end - first <= 2)
            gutters.clear();
        lastGutters = gutters.isEmpty() ? lastGutters : gutters;
        for (; first != end; ++first) {
            if (!gutters.isEmpty() || !first->dividers.isEmpty() || isBetweenRows)
                rows.append({first->box, gutters + first->dividers});
        }
    }
    page.bands = rows;
}

// Running heads and page numbers: what stands at the edge of most pages, but for its digits.
void dropRunningLines(QList<PdfPage>& pages)
{
    static const QRegularExpression digits(uR"([\d\s]+)"_s);
    const auto edgeLinesOf = [](const PdfPage& page) {
        QList<PdfWord> words = page.words;
        words.removeIf([&](const PdfWord& word) {
            const double y = word.box.center().y();
            return (y > page.height * 0.1 && y < page.height * 0.89)
                   || std::ranges::any_of(page.bands,
                                          [&](const PdfBand& band) { return band.box.contains(word.box.center()); });
        });
        return linesOf(words, 0);
    };
    QHash<QString, qsizetype> counts;
    for (const PdfPage& page : std::as_const(pages)) {
        for (PdfLine line : edgeLinesOf(page))
            ++counts[line.text.remove(digits)];
    }
    for (PdfPage& page : pages) {
        for (PdfLine line : edgeLinesOf(page)) {
            if (const qsizetype count = counts.value(line.text.remove(digits));
                line.text.isEmpty() || (count > 1 && count * 2 >= pages.size()))
                takeWordsIn(page.words, line.box);
        }
    }
}

PdfRow rowOf(QList<PdfWord>& words, const PdfBand& band, int page)
{
    PdfRow row;
    double left = band.box.left();
    for (const double right : band.dividers + QList{band.box.right()}) { // Text may run on past the table's right edge.
        const double reach = right < band.box.right() ? right : right + band.box.width();
        row.append(
            {left, right, linesOf(takeWordsIn(words, {left, band.box.top(), reach - left, band.box.height()}), page)});
        left = right;
    }
    return row;
}

// The first row of a page that has nothing in its first cells is the rest of the row before.
void addRow(QList<PdfRow>& rows, const PdfRow& row, bool opensPage)
{
    const auto isEmpty = [](const PdfCell& cell) { return cell.lines.isEmpty(); };
    const bool goesOn =
        opensPage && !rows.isEmpty() && rows.last().size() == row.size()
        && std::all_of(row.begin(), row.begin() + std::max<qsizetype>(1, (row.size() - 1) / 2), isEmpty);
    if (!goesOn)
        rows << row;
    for (qsizetype i = 0; goesOn && i < row.size(); ++i)
        rows.last()[i].lines += row[i].lines;
}

QList<PdfBlock> blocksOf(const QList<PdfPage>& pages)
{
    constexpr double far = 1e6;
    QList<PdfBlock> blocks{{}};
    for (int number = 1; number <= pages.size(); ++number) {
        QList<PdfWord> words = pages[number - 1].words;
        const auto addLinesAbove = [&](double y) {
            const QList<PdfLine> lines =
                linesOf(takeWordsIn(words, QRectF(QPointF(-far, -far), QPointF(far, y))), number);
            if (!lines.isEmpty() && !blocks.last().rows.isEmpty())
                blocks.emplace_back();
            blocks.last().lines += lines;
        };
        QList<std::pair<double, PdfRow>> rows;
        for (const PdfBand& band : pages[number - 1].bands)
            rows.append({band.box.top(), rowOf(words, band, number)});
        for (const auto& [top, row] : std::as_const(rows)) {
            addLinesAbove(top);
            if (!blocks.last().lines.isEmpty())
                blocks.emplace_back();
            addRow(blocks.last().rows, row, &row == &rows.constFirst().second);
        }
        addLinesAbove(far);
    }
    return blocks;
}

void addPdfTable(ContentBuilder& builder, const QList<PdfRow>& rows, double bodySize)
{
    constexpr double slack = 6;
    QList<double> lefts;
    for (const PdfRow& row : rows) {
        for (const PdfCell& cell : row) {
            if (std::ranges::none_of(lefts, [&](double left) { return std::abs(left - cell.left) < slack; }))
                lefts << cell.left;
        }
    }
    const auto columnAt = [&](double x) {
        return static_cast<int>(std::ranges::count_if(lefts, [x](double left) { return left <= x - slack; }));
    };
    builder.beginTable();
    int number = 0;
    for (const PdfRow& row : rows) {
        builder.beginRow(++number);
        for (const PdfCell& cell : row) {
            builder.beginCell({columnAt(cell.left), std::max(1, columnAt(cell.right) - columnAt(cell.left))});
            for (const Paragraph& paragraph : paragraphsOf(cell.lines, bodySize))
                builder.add(paragraph);
        }
    }
    builder.endTable();
}

double bodySizeOf(const QList<PdfPage>& pages)
{
    QMap<double, qsizetype> letters;
    for (const PdfPage& page : pages) {
        for (const PdfWord& word : page.words)
            letters[std::round(word.size)] += word.text.size();
    }
    return letters.isEmpty() ? 0 : std::max_element(letters.begin(), letters.end()).key();
}

} // namespace

Result<Unpacked> PdfFormat::unpack(const QByteArray& bytes) const
{
    auto pages = pagesOfPdf(bytes);
    if (!pages)
        return failureOf(pages);
    QStringList blank;
    QList<double> gutters;
    for (qsizetype i = 0; i < pages->size(); ++i) {
        if (pages->at(i).words.isEmpty())
            blank << QString::number(i + 1);
        keepTableRows((*pages)[i], gutters);
    }
    if (!blank.isEmpty() && blank.size() == pages->size())
        return failure(Message{"file.scan"});
    dropRunningLines(*pages);

    ContentBuilder builder;
    if (!blank.isEmpty())
        builder.warn(Message{"file.pagesWithoutText", {blank.join(u", ")}});
    const double bodySize = bodySizeOf(*pages);
    for (const PdfBlock& block : blocksOf(*pages)) {
        addPdfTable(builder, block.rows, bodySize);
        for (const Paragraph& paragraph : paragraphsOf(block.lines, bodySize))
            builder.add(paragraph);
    }
    return builder.finish().map([](Content content) { return Unpacked{std::move(content)}; });
}

const Outliner* PdfFormat::outliner() const
{
    return packagedOutliner();
}

} // namespace shallot
