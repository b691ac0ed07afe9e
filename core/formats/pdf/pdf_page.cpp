#include "core/formats/pdf/pdf_page.h"

#include "core/text/span.h"

#include <cmath>
#include <mutex>
#include <poppler-document.h>
#include <poppler-image.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

namespace shallot {

namespace {

constexpr int mostPages = 2000;

QString stringOf(const poppler::ustring& text)
{
    const poppler::byte_array utf8 = text.to_utf8();
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

// Poppler does not hand out a page's lines, so they are looked for in a picture of it, as edges.
class PagePicture {
public:
    explicit PagePicture(const poppler::page& page)
        : m_scale(scaleOf(page)), m_image(pictureOf(page, m_scale)), m_pixels(m_image.const_data()),
          m_stride(m_image.bytes_per_row())
    {
    }

    // Each as a rectangle with no height. The two edges of a line count as one.
    QList<QRectF> horizontalLines() const
    {
        constexpr double shortest = 90;
        constexpr double thickest = 3.5;
        QList<QRectF> lines;
        for (int y = 1; y < m_image.height(); ++y) {
            const Span edge = longestEdgeAt(y);
            const QRectF line(pointsOf(edge.begin), pointsOf(y), pointsOf(edge.length()), 0);
            if (line.width() < shortest)
                continue;
            if (lines.isEmpty() || line.top() - lines.last().top() > thickest)
                lines << line;
            else if (lines.last().width() < line.width())
                lines.last() = line;
        }
        return lines;
    }

    QList<double> dividersOf(const QRectF& band) const
    {
        // Cells that each have a frame leave a gap in the line, but what is looked at must stay taller than a letter.
        const double margin = std::clamp((band.height() - 14) / 2, 1.5, 4.5);
        constexpr double narrowestCell = 8;
        const int bottom = std::min(pixelsOf(band.bottom() - margin), m_image.height());
        QList<double> dividers;
        for (int x = pixelsOf(band.left() + narrowestCell); x < pixelsOf(band.right() - narrowestCell); ++x) {
            int y = pixelsOf(band.top() + margin);
            while (y < bottom && differ(at(x, y), at(x - 1, y)))
                ++y;
            if (y >= bottom && (dividers.isEmpty() || pointsOf(x) - dividers.last() > narrowestCell))
                dividers << pointsOf(x);
        }
        return dividers;
    }

private:
    static double scaleOf(const poppler::page& page)
    {
        constexpr double mostPixels = 2400;
        return std::min(1.5, mostPixels / std::max({page.page_rect().width(), page.page_rect().height(), 1.0}));
    }

    static poppler::image pictureOf(const poppler::page& page, double scale)
    {
        constexpr double pointsPerInch = 72;
        poppler::page_renderer renderer;
        renderer.set_image_format(poppler::image::format_gray8);
        return renderer.render_page(&page, scale * pointsPerInch, scale * pointsPerInch);
    }

    static bool differ(int one, int other) { return std::abs(one - other) > 12; }
    int at(int x, int y) const { return static_cast<unsigned char>(m_pixels[y * m_stride + x]); }
    double pointsOf(qsizetype pixels) const { return static_cast<double>(pixels) / m_scale; }
    int pixelsOf(double points) const { return static_cast<int>(points * m_scale); }

    // A crossing line or the space between framed cells leaves a gap in it, but the feet of letters leave one after
    // every few pixels.
    Span longestEdgeAt(int y) const
    {
        constexpr int widestGap = 8;
        constexpr int shortestPiece = 14;
        Span longest;
        Span edge{-widestGap, -widestGap};
        for (int x = 0, width = m_image.width(); x < width; ++x) {
            const int begin = x;
            while (x < width && differ(at(x, y), at(x, y - 1)))
                ++x;
            if (x - begin < shortestPiece)
                continue;
            edge = {begin - edge.end < widestGap ? edge.begin : begin, x};
            longest = edge.length() > longest.length() ? edge : longest;
        }
        return longest;
    }

    double m_scale;
    poppler::image m_image;
    const char* m_pixels;
    qsizetype m_stride;
};

// Words stand along nearly all of it.
bool isUnderline(const QRectF& line, const QList<PdfWord>& words)
{
    double covered = 0;
    for (const PdfWord& word : words) {
        if (word.box.top() < line.top() && line.top() < word.box.bottom() && word.box.left() > line.left() - 2
            && word.box.right() < line.right() + 2)
            covered += word.box.width() + word.size / 3;
    }
    return covered > line.width() * 0.95;
}

PdfPage pageOf(const poppler::page& page)
{
    const bool isTurned =
        page.orientation() == poppler::page::landscape || page.orientation() == poppler::page::seascape;
    PdfPage read{isTurned ? page.page_rect().width() : page.page_rect().height()};
    for (const poppler::text_box& word : page.text_list(poppler::page::text_list_include_font)) {
        const poppler::rectf box = word.bbox();
        const bool isBold = QString::fromStdString(word.get_font_name()).contains(u"bold", Qt::CaseInsensitive);
        if (const QString text = stringOf(word.text()).simplified();
            !text.isEmpty() && std::isfinite(box.x() + box.y() + box.width() + box.height()))
            read.words.append({text,
                               {box.x(), box.y(), box.width(), box.height()},
                               word.get_font_size(),
                               isBold,
                               word.has_space_after()});
    }
    if (read.words.isEmpty())
        return read;
    const PagePicture picture(page);
    QList<QRectF> lines = picture.horizontalLines();
    lines.removeIf([&](const QRectF& line) { return isUnderline(line, read.words); });
    for (qsizetype i = 1; i < lines.size(); ++i) {
        constexpr double lowestRow = 6;
        const QRectF& above = lines[i - 1];
        // A line that divides only some columns, beside a merged cell, is shorter than the table is wide.
        const bool goesOn = !read.bands.isEmpty() && std::abs(read.bands.last().box.bottom() - above.top()) < 1
                            && above.width() < read.bands.last().box.width();
        const QRectF wide = goesOn ? read.bands.last().box : above;
        const QRectF box(QPointF(std::min(wide.left(), lines[i].left()), above.top()),
                         QPointF(std::max(wide.right(), lines[i].right()), lines[i].top()));
        if (box.height() > lowestRow)
            read.bands.append({box, picture.dividersOf(box)});
    }
    return read;
}

} // namespace

Result<QList<PdfPage>> pagesOfPdf(const QByteArray& bytes)
{
    // Poppler has settings and font caches that all documents share.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr);
    const std::unique_ptr<poppler::document> document(
        poppler::document::load_from_raw_data(bytes.constData(), static_cast<int>(bytes.size())));
    if (!document)
        return failure(Message{"file.noPdf"});
    if (document->is_locked())
        return failure(Message{"file.encrypted"});
    if (document->pages() > mostPages)
        return failure(Message{"file.tooManyPages", {QString::number(mostPages)}});
    QList<PdfPage> pages;
    for (int index = 0; index < document->pages() && !stringOf(document->get_creator()).startsWith(u"Shallot ");
         ++index) {
        const std::unique_ptr<poppler::page> page(document->create_page(index));
        pages << (page ? pageOf(*page) : PdfPage());
    }
    return pages;
}

} // namespace shallot
