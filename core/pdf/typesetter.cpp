#include "core/pdf/typesetter.h"

#include "core/base/version.h"
#include "core/pdf/paper_look.h"
#include "core/report/export_file.h"
#include "core/text/hangul.h"

#include <QBuffer>
#include <QDate>
#include <QFontDatabase>
#include <QPainter>
#include <QPdfWriter>

namespace shallot {

namespace {

constexpr int pdfResolution = 96;

// Only some fonts give text that can be searched: NanumGothic loses its spaces, and Noto its digits unless unshaped.
std::optional<QFont> koreanFont()
{
    const QStringList installed = QFontDatabase::families(QFontDatabase::Korean);
    for (const QString& family :
         QStringList{u"NanumBarunGothic"_s, u"Noto Sans CJK KR"_s, u"Malgun Gothic"_s, u"Apple SD Gothic Neo"_s}
             + installed) {
        if (installed.contains(family))
            return QFont(family);
    }
    return std::nullopt;
}

QPainter* measuredOnly()
{
    return nullptr;
}

} // namespace

Typesetter::Typesetter(bool isLetter, const Progress& progress)
    : m_paper(isLetter ? QPageSize::Letter : QPageSize::A4), m_progress(progress), m_korean(koreanFont())
{
}

void Typesetter::set(const QString& title, const QString& note, const QList<ReportBlock>& blocks)
{
    const auto pageLabel = [this](int page) {
        return m_total > 0 ? u"%1 / %2"_s.arg(page).arg(m_total) : QString::number(page);
    };
    m_frame = {title, (QDate::currentDate().toString(Qt::ISODate) + u"  "_s + note).trimmed(), pageLabel};
    m_blocks = blocks;
    m_places.resize(m_blocks.size());
}

QList<PdfBookmark> Typesetter::bookmarks() const
{
    QList<PdfBookmark> all;
    for (qsizetype i = 0; i < m_blocks.size(); ++i) {
        const auto [page, top] = m_places[i];
        const qreal height = m_paper.sizePoints().height() - top * 72 / pdfResolution;
        if (!m_blocks[i].heading.isEmpty())
            all.append({m_blocks[i].heading, page, height});
        if (!m_blocks[i].subheading.isEmpty() && !all.isEmpty())
            all.last().children.append({m_blocks[i].subheading, page, height});
    }
    return all;
}

Result<void> Typesetter::layOut(QPaintDevice& device, const PageFlow::PageSource& nextPage, int lastPage)
{
    QFont font = m_korean.value_or(QFont());
    font.setPointSizeF(pointSizes.front());
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setHintingPreference(QFont::PreferNoHinting);
    PageFlow flow(device, m_paper.sizePixels(pdfResolution), font, nextPage);
    flow.setFrame(m_frame);
    const HtmlLook look = pdf::paperLook();
    for (qsizetype i = 0; i < m_blocks.size() && flow.page() <= lastPage; ++i) {
        if (m_progress.isCancelled())
            return failure(Message{"pdf.cancelled"});
        const QString html = htmlOf(m_blocks[i].content(), look);
        if (!m_korean && std::ranges::any_of(html, isSyllable))
            return failure(Message{"pdf.noFont"});
        m_places[i] = flow.add(m_blocks[i], html);
        m_progress.report(++m_done, 2 * m_blocks.size());
    }
    m_total = flow.page() <= lastPage ? flow.page() : 0;
    return {};
}

Result<void> Typesetter::write(const QString& path)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_frame.title);
    writer.setCreator(u"Shallot "_s + version());
    writer.setResolution(pdfResolution);
    writer.setPageSize(m_paper);
    writer.setPageMargins({});
    QPainter painter;
    const auto nextPage = [&] {
        std::ignore = painter.isActive() ? writer.newPage() : painter.begin(&writer);
        return &painter;
    };
    return layOut(writer, measuredOnly).and_then([&] { return layOut(writer, nextPage); }).and_then([&] {
        painter.end();
        return writeExport(path, withBookmarks(buffer.data(), bookmarks()));
    });
}

Result<QList<QImage>> Typesetter::firstPages(int count)
{
    constexpr int dotsPerMetre = pdfResolution * 10'000 / 254 + 1;
    QImage blank(m_paper.sizePixels(pdfResolution), QImage::Format_RGB32);
    blank.setDotsPerMeterX(dotsPerMetre);
    blank.setDotsPerMeterY(dotsPerMetre);
    blank.fill(Qt::white);
    QList<QImage> images;
    images.reserve(count);
    std::optional<QPainter> painter;
    const auto nextPage = [&]() -> QPainter* {
        painter.reset();
        return images.size() < count ? &painter.emplace(&images.emplace_back(blank.copy())) : nullptr;
    };
    const auto laidOut = layOut(blank, measuredOnly, count).and_then([&] { return layOut(blank, nextPage, count); });
    painter.reset();
    return laidOut.map([&] { return images; });
}

} // namespace shallot
