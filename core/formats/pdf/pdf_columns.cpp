#include "core/formats/pdf/pdf_columns.h"

#include "core/formats/common/typed_text.h"
#include "core/formats/pdf/pdf_text.h"
#include "core/formats/pdf/pdf_unruled.h"

#include <cmath>
#include <span>

namespace shallot {

namespace {

constexpr double slackOfLines = 5;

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

// Lines under headings or around a page's text leave gaps too, such as the one after the bullets of a list.
bool dividesRows(const QList<double>& gutters, std::span<const PdfBand> bands, QList<PdfWord> words)
{
    qsizetype divided = 0;
    for (const PdfBand& band : gutters.isEmpty() ? std::span<const PdfBand>() : bands) {
        QList<PdfWord> right = takeWordsIn(words, band.box);
        const QList<PdfLine> left =
            linesOf(takeWordsIn(right, band.box.adjusted(0, 0, gutters.first() - band.box.right(), 0)), 0);
        const bool isList =
            !left.isEmpty() && left.first().text.size() == 1 && bulletLengthIn(left.first().text + u" x"_s) > 0;
        divided +=
            int{!right.isEmpty() && !isList && (!left.isEmpty() || gutters.size() > 1 || &band == &bands.front())};
    }
    return divided * 2 > std::ssize(bands);
}

// Of bands that no vertical line divides. `last` are the gutters of the last such table.
QList<double> guttersIn(std::span<const PdfBand> bands, QList<PdfWord> words, const QList<double>& last)
{
    const QList<PdfWord> inside = takeWordsIn(words, bands.front().box | bands.back().box);
    QList<double> gutters = guttersOf(inside);
    // On a page with few rows, more gaps line up by chance.
    const auto isGutter = [&](double x) {
        return std::ranges::any_of(gutters, [x](double gutter) { return std::abs(gutter - x) < slackOfLines; });
    };
    if (!last.isEmpty() && std::ranges::count_if(last, isGutter) * 2 > last.size())
        return last;
    return bands.size() > 2 && dividesRows(gutters, bands, inside) ? gutters : QList<double>();
}

// A row that is merged all across: it touches a divided one, and is framed or holds just one line.
bool isRowAcross(const PdfPage& page, qsizetype index)
{
    const PdfBand& band = page.bands[index];
    const auto isRowAt = [&](qsizetype i) {
        const PdfBand other = page.bands.value(i);
        return (!other.dividers.isEmpty()
                || (other.isFramed && band.isFramed && !page.bands.value(2 * i - index).dividers.isEmpty()))
               && std::abs(other.box.width() - band.box.width()) < slackOfLines;
    };
    if (band.isFramed)
        return isRowAt(index - 1) || isRowAt(index + 1);
    // Between two framed tables it is a caption.
    if (!isRowAt(index - 1) || !isRowAt(index + 1) || page.bands[index - 1].isFramed)
        return false;
    QList<PdfWord> words = page.words;
    const QList<PdfLine> lines = linesOf(takeWordsIn(words, band.box), 0);
    return lines.size() == 1 && band.box.height() < lines.first().size * 2.2;
}

// The edges of a highlight on one line of running text look like a row of cells.
bool isHighlight(const PdfPage& page, const QList<PdfBand>& rows, const PdfBand& row)
{
    const auto touches = [&](const PdfBand& other) {
        return &other != &row && other.box.adjusted(0, -2, 0, 2).intersects(row.box);
    };
    if (std::ranges::any_of(rows, touches))
        return false;
    QList<PdfWord> words = page.words;
    const QList<PdfLine> lines = linesOf(takeWordsIn(words, row.box.adjusted(-1e6, 0, 1e6, 0)), 0);
    const auto standApart = [](const PdfWord& a, const PdfWord& b) {
        return b.box.left() - a.box.right() > a.size * 1.5;
    };
    return lines.size() == 1
           && std::ranges::adjacent_find(lines.first().words, standApart) == lines.first().words.end();
}

void keepTableRows(PdfPage& page, QList<double>& lastGutters)
{
    QList<PdfBand> rows;
    for (auto first = page.bands.cbegin(); first != page.bands.cend();) {
        const auto end = std::find_if(first + 1, page.bands.cend(), [&](const PdfBand& band) {
            return !first->dividers.isEmpty() || !band.dividers.isEmpty()
                   || std::abs(band.box.width() - first->box.width()) > slackOfLines;
        });
        const QList<double> gutters =
            first->dividers.isEmpty()
                ? guttersIn({&*first, static_cast<std::size_t>(end - first)}, page.words, lastGutters)
                : QList<double>();
        lastGutters = gutters.isEmpty() ? lastGutters : gutters;
        for (; first != end; ++first) {
            if (!gutters.isEmpty())
                rows.append({first->box, gutters});
            else if (!first->dividers.isEmpty() || isRowAcross(page, first - page.bands.cbegin()))
                rows << *first;
        }
    }
    page.bands.clear();
    std::ranges::copy_if(std::as_const(rows), std::back_inserter(page.bands),
                         [&](const PdfBand& row) { return !isHighlight(page, rows, row); });
}

// A sheet is cut into pages wherever they end, and the lines of a cell that are cut off still lie in the file.
void takeInCutLines(PdfPage& page)
{
    if (page.bands.isEmpty())
        return;
    const auto takeIn = [&](PdfBand& band, const QRectF& beyond) {
        QList<PdfWord> words = page.words;
        QRectF box;
        for (const PdfWord& word : takeWordsIn(words, beyond))
            box |= word.box;
        const bool isInOneCell =
            !band.dividers.isEmpty() && box.left() > band.dividers.first()
            && std::ranges::none_of(band.dividers, [&](double x) { return box.left() < x && x < box.right(); });
        if (isInOneCell && box.height() < band.box.height() * 3 + 10 && box.adjusted(0, -6, 0, 6).intersects(band.box))
            band.box |= box;
    };
    constexpr double endless = 1e6;
    takeIn(page.bands.first(), QRectF(QPointF(-endless, -endless), QPointF(endless, page.bands.first().box.top())));
    takeIn(page.bands.last(), QRectF(QPointF(-endless, page.bands.last().box.bottom()), QPointF(endless, endless)));
}

} // namespace

void findTableRows(QList<PdfPage>& pages, const Lexicon& lexicon)
{
    QList<double> gutters;
    UnruledTables unruled(lexicon);
    for (PdfPage& page : pages) {
        keepTableRows(page, gutters);
        if (pages.size() > 1)
            takeInCutLines(page);
        unruled.addRowsTo(page);
    }
}

} // namespace shallot
