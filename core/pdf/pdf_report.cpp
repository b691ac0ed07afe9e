#include "core/pdf/pdf_report.h"

#include "core/base/git.h"
#include "core/base/version.h"
#include "core/pdf/paper_look.h"
#include "core/pdf/report_pages.h"
#include "core/report/export_file.h"
#include "core/text/hangul.h"

#include <QBuffer>
#include <QDate>
#include <QFontDatabase>
#include <QPainter>
#include <QPdfWriter>

#include <list>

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

QPageSize paperOf(const PdfOptions& options)
{
    return QPageSize(options.isLetter ? QPageSize::Letter : QPageSize::A4);
}

// The blocks of a report. It is laid out twice: once to learn the page numbers for its contents, and once to draw it.
class Typesetter {
public:
    Typesetter(const ReportModel& report, const PdfOptions& options, const Progress& progress)
        : m_options(options), m_progress(progress), m_summary(report.review),
          m_tally(report.review, {.isCancelled = progress.isCancelled}), m_korean(koreanFont())
    {
        const QString commit = gitCommitOf(report.review.settings().root);
        for (const Language language : options.languages)
            addReport(m_subjects.emplace_back(
                pdf::Subject{report, report.review, options, m_summary, m_tally, commit, language}));
        m_pages.resize(m_blocks.size());
    }

    QString title() const { return titleOf(m_subjects.front()); }

    Result<void> layOut(QPaintDevice& device, const PageFlow::PageSource& nextPage,
                        int lastPage = std::numeric_limits<int>::max())
    {
        QFont font = m_korean.value_or(QFont());
        font.setPointSizeF(8.5);
        font.setStyleStrategy(QFont::PreferNoShaping);
        font.setHintingPreference(QFont::PreferNoHinting);
        PageFlow flow(device, paperOf(m_options).sizePixels(pdfResolution), font, nextPage);
        const HtmlLook look = pdf::paperLook();
        auto subject = m_subjects.begin();
        for (qsizetype i = 0; i < m_blocks.size() && flow.page() <= lastPage; ++i) {
            if (m_progress.isCancelled())
                return failure(Message{"pdf.cancelled"});
            const QString html = htmlOf(m_blocks[i].content(), look);
            if (!m_korean && std::ranges::any_of(html, isSyllable))
                return failure(Message{"pdf.noFont"});
            if (m_blocks[i].isCover)
                flow.setFrame(frameOf(*subject++));
            m_pages[i] = flow.add(m_blocks[i], html);
            m_progress.report(++m_done, 2 * m_blocks.size());
        }
        m_total = flow.page() <= lastPage ? flow.page() : 0;
        return {};
    }

private:
    static QString titleOf(const pdf::Subject& subject)
    {
        return subject.say("report.title") + u" · "_s + subject.projectName();
    }

    PageFlow::Frame frameOf(const pdf::Subject& subject) const
    {
        return {titleOf(subject),
                (QDate::currentDate().toString(Qt::ISODate) + u"  "_s + subject.commit.left(10)).trimmed(),
                [this, &subject](int page) {
                    return subject.say("report.page",
                                       {m_total > 0 ? u"%1 / %2"_s.arg(page).arg(m_total) : QString::number(page)});
                }};
    }

    void addReport(const pdf::Subject& subject)
    {
        const pdf::Blocks body = pdf::Blocks{pdf::summaryOf(subject)} + pdf::evidenceOf(subject)
                                 + (m_options.isSummary ? pdf::Blocks() : pdf::resultsOf(subject))
                                 + pdf::closingOf(subject);
        // After the cover, and a block of the contents for each heading.
        qsizetype at = m_blocks.size() + 1
                       + std::ranges::count_if(body, [](const ReportBlock& block) { return !block.heading.isEmpty(); });
        QList<pdf::Piece> entries;
        for (const ReportBlock& block : body) {
            if (!block.heading.isEmpty())
                entries << [this, heading = block.heading, at] {
                    return ReportDocument{
                        pdf::ruledRow({90, -10}, {heading, m_pages[at] > 0 ? QString::number(m_pages[at]) : u"…"_s})};
                };
            ++at;
        }
        pdf::Blocks contents = pdf::section(subject, subject.say("assess.contents"), {}, entries);
        contents.first().startsPage = true;
        m_blocks << pdf::coverOf(subject) << contents << body;
    }

    const PdfOptions& m_options;
    const Progress& m_progress;
    Summary m_summary;
    Tally m_tally;
    std::optional<QFont> m_korean;
    std::list<pdf::Subject> m_subjects; // the blocks point into it
    pdf::Blocks m_blocks;
    QList<int> m_pages; // of each block
    int m_total = 0;
    qsizetype m_done = 0;
};

QPainter* measuredOnly()
{
    return nullptr;
}

} // namespace

Result<void> writePdfReport(const ReportModel& report, const QString& path, const PdfOptions& options,
                            const Progress& progress)
{
    Typesetter typesetter(report, options, progress);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(typesetter.title());
    writer.setCreator(u"Shallot "_s + version());
    writer.setResolution(pdfResolution);
    writer.setPageSize(paperOf(options));
    writer.setPageMargins({});
    QPainter painter;
    const auto nextPage = [&] {
        std::ignore = painter.isActive() ? writer.newPage() : painter.begin(&writer);
        return &painter;
    };
    return typesetter.layOut(writer, measuredOnly)
        .and_then([&] { return typesetter.layOut(writer, nextPage); })
        .and_then([&] {
            painter.end();
            return writeExport(path, buffer.data());
        });
}

Result<QList<QImage>> previewOf(const ReportModel& report, const PdfOptions& options, int pages,
                                const Progress& progress)
{
    constexpr int dotsPerMetre = pdfResolution * 10'000 / 254 + 1;
    QImage blank(paperOf(options).sizePixels(pdfResolution), QImage::Format_RGB32);
    blank.setDotsPerMeterX(dotsPerMetre);
    blank.setDotsPerMeterY(dotsPerMetre);
    blank.fill(Qt::white);
    QList<QImage> images;
    images.reserve(pages);
    std::optional<QPainter> painter;
    const auto nextPage = [&]() -> QPainter* {
        painter.reset();
        return images.size() < pages ? &painter.emplace(&images.emplace_back(blank.copy())) : nullptr;
    };
    Typesetter typesetter(report, options, progress);
    const auto laidOut = typesetter.layOut(blank, measuredOnly, pages).and_then([&] {
        return typesetter.layOut(blank, nextPage, pages);
    });
    painter.reset();
    return laidOut.map([&] { return images; });
}

} // namespace shallot
