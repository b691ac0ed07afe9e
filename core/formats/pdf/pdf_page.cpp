#include "core/formats/pdf/pdf_page.h"

#include "core/formats/pdf/lost_ligatures.h"
#include "core/formats/pdf/pdf_rules.h"
#include "core/text/scripts.h"
#include "core/text/span.h"

#include <array>
#include <cmath>
#include <mutex>
#include <poppler-document.h>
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

// Poppler makes a word of its own of the 6 in 10⁶: a smaller one that touches the word before and stands off its line.
Baseline baselineAfter(const PdfWord& before, const PdfWord& word)
{
    const double rise = before.box.bottom() - word.box.bottom();
    if (word.size > before.size * 0.85 || std::abs(word.box.left() - before.box.right()) > before.size * 0.2
        || std::abs(rise) > before.size)
        return Baseline::Normal;
    if (rise > before.size * 0.25)
        return Baseline::Raised;
    return rise < 0 ? Baseline::Lowered : Baseline::Normal;
}

void addWord(QList<PdfWord>& words, PdfWord word)
{
    const Baseline baseline = words.isEmpty() ? Baseline::Normal : baselineAfter(words.last(), word);
    if (baseline == Baseline::Normal) {
        words << std::move(word);
        return;
    }
    for (const QChar sign : std::as_const(word.text))
        words.last().text += atBaseline(sign, baseline);
    words.last().box.setRight(word.box.right());
    words.last().hasSpaceAfter = word.hasSpaceAfter;
}

// Two pages or columns of text, with nothing in the middle but for a head or a foot.
bool hasTwoHalves(const PdfPage& page, double width)
{
    constexpr double gutter = 6;
    const double middle = width / 2;
    std::array<QRectF, 2> halves;
    std::array<int, 2> counts{};
    for (const PdfWord& word : page.words) {
        if (word.box.bottom() < page.height * 0.08 || word.box.top() > page.height * 0.92)
            continue;
        if (word.box.left() < middle + gutter && word.box.right() > middle - gutter)
            return false;
        halves.at(word.box.left() > middle) |= word.box;
        ++counts.at(word.box.left() > middle);
    }
    const bool isRuledAcross = std::ranges::any_of(page.bands, [&](const PdfBand& band) {
        return band.box.top() > page.height * 0.1 && band.box.top() < page.height * 0.9
               && std::ranges::any_of(
                   band.linesAbove, [&](const QRectF& line) { return line.left() < middle && middle < line.right(); });
    });
    const auto isFull = [&](std::size_t half) { return counts.at(half) > 40 && halves.at(half).width() > width * 0.3; };
    return !isRuledAcross
           && (width > page.height ? (isFull(0) || isFull(1)) && counts[0] > 0 && counts[1] > 0
                                   : isFull(0) && isFull(1));
}

// As if it were a page of its own.
PdfPage halfOf(const poppler::page& page, PdfPage whole, double left, double width)
{
    PdfPage half{whole.height, takeWordsIn(whole.words, {left, 0, width, whole.height}), {}, whole.number};
    for (PdfWord& word : half.words) {
        word.box.translate(-left, 0);
        word.shift += left;
    }
    half.bands = bandsOf(page, half.words, left, width);
    return half;
}

// Without fonts, a word's height stands for its size.
QList<PdfWord> wordsOn(const poppler::page& page, bool withFonts)
{
    QList<PdfWord> words;
    for (const poppler::text_box& word : page.text_list(withFonts ? poppler::page::text_list_include_font : 0)) {
        const poppler::rectf box = word.bbox();
        const QString font = withFonts ? QString::fromStdString(word.get_font_name()) : QString();
        QString text = withTexLigatures(stringOf(word.text())).remove(u'\u200B').simplified();
        // The bullets of that font come as the letters whose places they take.
        if (text == u"Ÿ"
            || (text.size() == 1 && text.front() <= u'ÿ' && font.contains(u"wingdings", Qt::CaseInsensitive)))
            text = u"•"_s;
        if (!text.isEmpty() && std::isfinite(box.x() + box.y() + box.width() + box.height()))
            words.append({text,
                          {box.x(), box.y(), box.width(), box.height()},
                          withFonts ? word.get_font_size() : box.height(),
                          font.contains(u"bold", Qt::CaseInsensitive),
                          word.has_space_after()});
    }
    return words;
}

// Poppler 22 crashes when it is asked for the font of a word that has none.
bool hasFontsThroughout(const poppler::document& document)
{
    for (int index = 0; index < document.pages(); ++index) {
        const std::unique_ptr<poppler::page> page(document.create_page(index));
        if (page && std::ranges::any_of(wordsOn(*page, false), isPlaceless))
            return false;
    }
    return true;
}

QSizeF shownSizeOf(const poppler::page& page)
{
    const QSizeF size(page.page_rect().width(), page.page_rect().height());
    const bool isTurned =
        page.orientation() == poppler::page::landscape || page.orientation() == poppler::page::seascape;
    return isTurned ? size.transposed() : size;
}

QList<PdfPage> pagesOn(const poppler::page& page, int number, bool withFonts)
{
    PdfPage read{shownSizeOf(page).height()};
    const double width = shownSizeOf(page).width();
    read.number = number;
    QList<PdfWord> words = wordsOn(page, withFonts);
    restoreLigatures(words);
    for (PdfWord& word : words)
        addWord(read.words, std::move(word));
    if (!read.words.isEmpty())
        read.bands = bandsOf(page, read.words, 0, width);
    if (!hasTwoHalves(read, width))
        return {read};
    return {halfOf(page, read, 0, width / 2), halfOf(page, read, width / 2, width / 2)};
}

// Poppler has settings and font caches that all documents share.
std::mutex& popplerMutex()
{
    static std::mutex mutex;
    return mutex;
}

struct OpenPdf {
    std::scoped_lock<std::mutex> lock{popplerMutex()};
    std::unique_ptr<poppler::document> document;

    explicit OpenPdf(const QByteArray& bytes)
    {
        poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr);
        document.reset(poppler::document::load_from_raw_data(bytes.constData(), static_cast<int>(bytes.size())));
    }
};

} // namespace

QList<PdfWord> takeWordsIn(QList<PdfWord>& words, const QRectF& box)
{
    const auto outside = std::stable_partition(words.begin(), words.end(),
                                               [&](const PdfWord& word) { return !box.contains(word.box.center()); });
    QList<PdfWord> inside(outside, words.end());
    words.erase(outside, words.end());
    return inside;
}

QList<QSizeF> pageSizesOfPdf(const QByteArray& bytes)
{
    const OpenPdf pdf(bytes);
    QList<QSizeF> sizes;
    for (int index = 0; pdf.document && index < pdf.document->pages(); ++index) {
        const std::unique_ptr<poppler::page> page(pdf.document->create_page(index));
        sizes << (page ? shownSizeOf(*page) : QSizeF()).expandedTo({1, 1});
    }
    return sizes;
}

PageImage imageOfPdfPage(const QByteArray& bytes, int page, double pixelsPerPoint)
{
    constexpr double pointsPerInch = 72;
    const OpenPdf pdf(bytes);
    const std::unique_ptr<poppler::page> drawn(pdf.document ? pdf.document->create_page(page - 1) : nullptr);
    poppler::page_renderer renderer;
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    const poppler::image image =
        renderer.render_page(drawn.get(), pixelsPerPoint * pointsPerInch, pixelsPerPoint * pointsPerInch);
    if (!image.is_valid())
        return {};
    return {{image.width(), image.height()},
            QByteArray(image.const_data(), qsizetype{image.bytes_per_row()} * image.height())};
}

Result<QList<PdfPage>> pagesOfPdf(const QByteArray& bytes)
{
    const OpenPdf pdf(bytes);
    const auto& document = pdf.document;
    if (!document)
        return failure(Message{"file.noPdf"});
    if (document->is_locked())
        return failure(Message{"file.encrypted"});
    if (document->pages() > mostPages)
        return failure(Message{"file.tooManyPages", {QString::number(mostPages)}});
    QList<PdfPage> pages;
    if (stringOf(document->get_creator()).startsWith(u"Shallot "))
        return pages;
    const bool withFonts = hasFontsThroughout(*document);
    for (int index = 0; index < document->pages(); ++index) {
        const std::unique_ptr<poppler::page> page(document->create_page(index));
        pages << (page ? pagesOn(*page, index + 1, withFonts) : QList{PdfPage{.number = index + 1}});
    }
    return pages;
}

} // namespace shallot
