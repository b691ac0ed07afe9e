#include "core/formats/pdf/pdf_rules.h"

#include "core/text/span.h"

#include <cmath>
#include <cstring>
#include <poppler-image.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

namespace shallot {

namespace {

// A horizontal line. Merged cells break it into pieces, each a rectangle with no height.
struct DrawnRule {
    double y = 0;
    QList<QRectF> pieces;

    double left() const { return std::ranges::min(pieces, {}, &QRectF::left).left(); }
    double right() const { return std::ranges::max(pieces, {}, &QRectF::right).right(); }
};

// Words stand along nearly all of it: it underlines or highlights them.
bool marksWords(const QRectF& line, const QList<PdfWord>& words)
{
    double above = 0;
    double below = 0;
    for (const PdfWord& word : words) {
        if (word.box.top() - 1 < line.top() && line.top() < word.box.bottom() + 1 && word.box.left() > line.left() - 2
            && word.box.right() < line.right() + 2)
            (word.box.center().y() < line.top() ? above : below) += word.box.width() + word.size / 3;
    }
    return std::max(above, below) > line.width() * 0.95;
}

// Poppler does not hand out a page's lines, so they are looked for in a picture of it, as edges.
class PagePicture {
public:
    PagePicture(const poppler::page& page, const QList<PdfWord>& words, double from, double width)
        : m_words(words), m_scale(scaleOf(page)), m_image(pictureOf(page, m_scale, from, width)),
          m_pixels(m_image.const_data()), m_stride(m_image.bytes_per_row()), m_width(m_image.width()),
          m_height(m_image.height()), m_isText(qsizetype{m_width} * m_height, 0)
    {
        for (const PdfWord& word : words) {
            const int left = std::clamp(pixelsOf(word.box.left()) - 1, 0, m_width);
            const int right = std::clamp(pixelsOf(word.box.right()) + 2, left, m_width);
            for (int y = std::max(0, pixelsOf(word.box.top()) - 1);
                 y < std::min(m_height, pixelsOf(word.box.bottom()) + 2); ++y)
                std::fill_n(m_isText.data() + qsizetype{y} * m_width + left, right - left, 1);
        }
    }

    // The two edges of a line count as one.
    QList<DrawnRule> rules() const
    {
        constexpr double shortest = 60;
        constexpr double thickest = 3.5;
        QList<DrawnRule> rules;
        for (int y = 1; y < m_height; ++y) {
            QList<QRectF> pieces = edgesAt(y);
            pieces.removeIf([&](const QRectF& piece) { return marksWords(piece, m_words); });
            if (std::ranges::none_of(pieces, [](const QRectF& piece) { return piece.width() >= shortest; }))
                continue;
            if (rules.isEmpty() || pointsOf(y) - rules.last().y > thickest)
                rules.append(DrawnRule{pointsOf(y)});
            rules.last().pieces += pieces;
        }
        return rules;
    }

    // Where lines run from the one height to the other.
    QList<double> verticalsBetween(double top, double bottom) const
    {
        // Cells that each have a frame leave a gap in the line, but what is looked at must stay taller than a letter.
        const double margin = std::clamp((bottom - top - 14) / 2, 1.5, 4.5);
        constexpr double narrowestCell = 8;
        const Span rows{std::max(0, pixelsOf(top + margin)), std::min(pixelsOf(bottom - margin), m_height)};
        QList<double> verticals;
        for (int x = 1; x < m_width && rows.length() > 1; ++x) {
            if ((verticals.isEmpty() || pointsOf(x) - verticals.last() > narrowestCell) && isLine(x, rows)
                && !isStrokeOfLetter(pointsOf(x), top, bottom))
                verticals << pointsOf(x);
        }
        return verticals;
    }

    // How far the vertical lines go on from that height, up (-1) or down (1).
    double reachOf(const QList<double>& verticals, double from, int step) const
    {
        constexpr int thickest = 4;
        int reach = 0;
        for (const double vertical : verticals) {
            const int x = static_cast<int>(std::lround(vertical * m_scale));
            int length = thickest;
            for (int y = pixelsOf(from) + step * length; y >= 0 && y < m_height && differ(at(x, y), at(x - 1, y));
                 y += step)
                ++length;
            reach = std::max(reach, length);
        }
        return pointsOf(reach);
    }

private:
    static constexpr int widestGapOfDots = 4;

    static double scaleOf(const poppler::page& page)
    {
        constexpr double mostPixels = 2400;
        return std::min(1.5, mostPixels / std::max({page.page_rect().width(), page.page_rect().height(), 1.0}));
    }

    static poppler::image pictureOf(const poppler::page& page, double scale, double left, double width)
    {
        constexpr double pointsPerInch = 72;
        const bool isTurned =
            page.orientation() == poppler::page::landscape || page.orientation() == poppler::page::seascape;
        const double height = isTurned ? page.page_rect().width() : page.page_rect().height();
        poppler::page_renderer renderer;
        renderer.set_image_format(poppler::image::format_gray8);
        return renderer.render_page(&page, scale * pointsPerInch, scale * pointsPerInch, static_cast<int>(left * scale),
                                    0, static_cast<int>(width * scale), static_cast<int>(height * scale));
    }

    static bool differ(int one, int other) { return std::abs(one - other) > 12; }
    int at(int x, qsizetype y) const { return static_cast<unsigned char>(m_pixels[y * m_stride + x]); }
    bool isText(int x, qsizetype y) const { return m_isText.at(y * m_width + x) != 0; }
    double pointsOf(qsizetype pixels) const { return static_cast<double>(pixels) / m_scale; }
    int pixelsOf(double points) const { return static_cast<int>(std::clamp(points * m_scale, -1e6, 1e6)); }

    // It is unbroken, or dotted where there is no text.
    bool isLine(int x, Span rows) const
    {
        int gap = 0;
        qsizetype drawn = 0;
        bool crossesText = false;
        for (qsizetype y = rows.begin; y < rows.end && gap <= widestGapOfDots; ++y) {
            const bool isDrawn = differ(at(x, y), at(x - 1, y));
            gap = isDrawn ? 0 : gap + 1;
            drawn += int{isDrawn};
            crossesText = crossesText || (isDrawn && isText(x, y));
        }
        return drawn == rows.length() || (gap <= widestGapOfDots && !crossesText && drawn * 3 > rows.length());
    }

    bool isStrokeOfLetter(double x, double top, double bottom) const
    {
        return std::ranges::any_of(m_words, [&](const PdfWord& word) {
            const double y = word.box.center().y();
            return top < y && y < bottom && word.box.left() + 1 < x && x < word.box.right() - 0.5
                   && bottom - top < word.box.height() * 1.4;
        });
    }

    // A crossing line or the space between framed cells leaves a gap in an edge, but the feet of letters leave one
    // after every few pixels. Away from text, such short pieces are the dots of a line.
    QList<QRectF> edgesAt(int y) const
    {
        constexpr int widestGap = 8;
        constexpr int shortestPiece = 14;
        QList<QRectF> edges;
        if (std::memcmp(m_pixels + y * m_stride, m_pixels + (y - 1) * m_stride, static_cast<std::size_t>(m_width)) == 0)
            return edges;
        Span edge{-widestGap, -widestGap};
        const auto close = [&] {
            if (edge.length() > shortestPiece)
                edges.append({pointsOf(edge.begin), pointsOf(y), pointsOf(edge.length()), 0});
        };
        for (int x = 0; x < m_width; ++x) {
            const int begin = x;
            while (x < m_width && differ(at(x, y), at(x, y - 1)))
                ++x;
            const bool isShort = x - begin < shortestPiece;
            if (x == begin || (isShort && isText(begin, y)))
                continue;
            if (begin - edge.end >= (isShort ? widestGapOfDots + 1 : widestGap)) {
                close();
                edge.begin = begin;
            }
            edge.end = x;
        }
        close();
        return edges;
    }

    const QList<PdfWord>& m_words;
    double m_scale;
    poppler::image m_image;
    const char* m_pixels;
    qsizetype m_stride;
    int m_width;
    int m_height;
    QByteArray m_isText; // for each pixel
};

bool hasLineNear(const QList<double>& verticals, double x)
{
    return std::ranges::any_of(verticals, [x](double vertical) { return std::abs(vertical - x) < 4; });
}

QList<double> insideOf(const PdfBand& band)
{
    constexpr double narrowestCell = 7;
    QList<double> inside = band.dividers;
    inside.removeIf(
        [&](double x) { return x < band.box.left() + narrowestCell || x > band.box.right() - narrowestCell; });
    return inside;
}

// Beside a merged cell, both lines of a row are shorter than the table is wide.
void widenTo(PdfBand& band, const PdfBand& neighbour)
{
    if (std::ranges::any_of(insideOf(neighbour), [&](double x) { return hasLineNear(band.dividers, x); })) {
        band.box.setLeft(std::min(band.box.left(), neighbour.box.left()));
        band.box.setRight(std::max(band.box.right(), neighbour.box.right()));
    }
}

// A row that the end of a page cuts has no line on that side.
void addOpenRows(QList<PdfBand>& bands, const DrawnRule& last, const PagePicture& picture)
{
    constexpr double lowestRow = 7;
    const QRectF top = bands.first().box;
    if (const double reach = picture.reachOf(insideOf(bands.first()), top.top(), -1); reach > lowestRow)
        bands.prepend({{top.left(), top.top() - reach, top.width(), reach},
                       picture.verticalsBetween(top.top() - reach, top.top())});
    const QRectF end = bands.last().box;
    if (const double reach = picture.reachOf(insideOf(bands.last()), end.bottom(), 1); reach > lowestRow)
        bands.append({{end.left(), end.bottom(), end.width(), reach},
                      picture.verticalsBetween(end.bottom(), end.bottom() + reach),
                      last.pieces});
}

} // namespace

QList<PdfBand> bandsOf(const poppler::page& page, const QList<PdfWord>& words, double left, double width)
{
    const PagePicture picture(page, words, left, width);
    const QList<DrawnRule> rules = picture.rules();
    QList<PdfBand> bands;
    for (qsizetype i = 1; i < rules.size(); ++i) {
        const DrawnRule& above = rules[i - 1];
        const DrawnRule& below = rules[i];
        const QRectF box(QPointF(std::min(above.left(), below.left()), above.y),
                         QPointF(std::max(above.right(), below.right()), below.y));
        bands.append({box, picture.verticalsBetween(above.y, below.y), above.pieces});
    }
    if (bands.isEmpty())
        return bands;
    addOpenRows(bands, rules.last(), picture);
    for (qsizetype i = 1; i < bands.size(); ++i)
        widenTo(bands[i], bands[i - 1]);
    for (qsizetype i = bands.size() - 1; i > 0; --i)
        widenTo(bands[i - 1], bands[i]);
    for (PdfBand& band : bands) {
        band.isFramed = hasLineNear(band.dividers, band.box.left()) && hasLineNear(band.dividers, band.box.right());
        band.dividers = insideOf(band);
    }
    return bands;
}

} // namespace shallot
