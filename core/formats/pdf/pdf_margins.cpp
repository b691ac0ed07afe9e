#include "core/formats/pdf/pdf_margins.h"

#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct EdgeLine {
    QString key;
    QRectF box;
    bool isPageNumber = false;
    bool isBoxed = false;
};

// What the lines of a table enclose near the edge, where the table reaches further in.
QRectF bodyTablesOf(const PdfPage& page)
{
    QList<QRectF> tables;
    for (const PdfBand& band : page.bands) {
        if (band.dividers.isEmpty() && !band.isFramed)
            continue;
        if (tables.isEmpty() || band.box.top() - tables.last().bottom() > 1)
            tables << band.box;
        tables.last() |= band.box;
    }
    QRectF body;
    for (const QRectF& table : std::as_const(tables))
        body |= table.bottom() > page.height * 0.16 && table.top() < page.height * 0.86 ? table : QRectF();
    return body;
}

QList<EdgeLine> edgeLinesOf(const PdfPage& page, const Lexicon& lexicon)
{
    static const QRegularExpression digits(uR"([\d\s]+)"_s);
    static const QRegularExpression pageNumber(
        uR"((?i)^[-–(\[ ]*(?:page|p\.|페이지)? *(?:\d+|[ivx]+)(?: *(?:/|of) *\d+)? *(?:쪽|페이지)?[-–)\] ]*$)"_s);
    QList<PdfWord> words = page.words;
    takeWordsIn(words, bodyTablesOf(page));
    takeWordsIn(words, {-1e6, page.height * 0.14, 2e6, page.height * 0.72});
    QList<EdgeLine> edges;
    for (const PdfLine& line : linesOf(words, 0)) {
        const double y = line.box.center().y();
        const bool isBoxed = std::ranges::any_of(page.bands, [&](const PdfBand& band) {
            return !band.dividers.isEmpty() && band.box.contains(line.box.center());
        });
        // Requirements that differ only in their numbers may open several pages.
        if (obligationSignOf({line.text, {}}, lexicon) != ObligationSign::Clear)
            edges.append({QString(line.text).remove(digits) + u'@' + QString::number(qRound(y / 6)), line.box,
                          !isBoxed && line.text.contains(pageNumber), isBoxed});
    }
    return edges;
}

// The page that the line ends with, after leading dots or a wide gap; 0 if it has none.
int pageNamedBy(const PdfLine& line, const Lexicon& lexicon)
{
    static const QRegularExpression leader(uR"((?:[.·…‥_-] ?){4,}(\d+|[ivx]+)$)"_s);
    if (const auto match = leader.match(line.text); match.hasMatch())
        return std::max(1, match.captured(1).toInt());
    const qsizetype count = line.words.size();
    const bool standsApart = count > 1
                             && line.words.last().box.left() - line.words[count - 2].box.right() > line.size * 2
                             && obligationSignOf({line.text, {}}, lexicon) == ObligationSign::None;
    return standsApart ? line.words.last().text.toInt() : 0;
}

} // namespace

void dropRunningLines(QList<PdfPage>& pages, const Lexicon& lexicon)
{
    QList<QList<EdgeLine>> edges;
    QHash<QString, qsizetype> counts;
    for (const PdfPage& page : std::as_const(pages)) {
        for (const EdgeLine& line : edges.emplace_back(edgeLinesOf(page, lexicon)))
            ++counts[line.key];
    }
    for (qsizetype i = 0; i < pages.size(); ++i) {
        for (const EdgeLine& line : std::as_const(edges[i])) {
            const qsizetype count = counts.value(line.key);
            const double y = line.box.center().y() / pages[i].height;
            // A head that names its chapter is on fewer pages, but stands well out.
            const bool isFarOut = !line.isBoxed && (y < 0.075 || y > 0.925);
            if (line.isPageNumber || (count > 1 && (isFarOut || count * 2 >= pages.size())))
                takeWordsIn(pages[i].words, line.box);
        }
    }
}

void dropContents(QList<PdfLine>& lines, const Lexicon& lexicon)
{
    constexpr qsizetype fewestEntries = 3;
    for (qsizetype first = 0; first < lines.size(); ++first) {
        qsizetype end = first;
        qsizetype entries = 0;
        // An entry may wrap, and has its number on the last line only.
        for (qsizetype i = first, page = 1; i < lines.size() && i <= end + int{entries > 0}; ++i) {
            if (const int named = pageNamedBy(lines[i], lexicon); named >= page) {
                page = named;
                end = i + 1;
                ++entries;
            }
        }
        if (entries >= fewestEntries) {
            lines.remove(first, end - first);
            --first;
        }
    }
}

} // namespace shallot
