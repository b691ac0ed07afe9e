#include "core/pdf/pdf_report.h"

#include "core/base/files.h"
#include "core/base/version.h"
#include "core/pdf/report_html.h"
#include "core/text/hangul.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QDir>
#include <QFontDatabase>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

namespace shallot {

namespace {

constexpr int pdfResolution = 96;
constexpr qreal footerHeight = 28;
constexpr qreal blockGap = 10;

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

// Pours blocks into pages, each through a document of its own, which keeps the time linear.
class PageFlow {
public:
    PageFlow(QPdfWriter& writer, const QFont& font, QString footer, Language language)
        : m_writer(writer), m_painter(&writer), m_footer(std::move(footer)), m_language(language),
          m_page(writer.width(), writer.height() - footerHeight)
    {
        m_document.documentLayout()->setPaintDevice(&writer);
        m_document.setUndoRedoEnabled(false);
        m_document.setDefaultFont(font);
        m_document.setDocumentMargin(0);
        m_document.setDefaultStyleSheet(reportStyleSheet());
        drawFooter();
    }

    void add(const QString& html, bool startsPage)
    {
        m_document.setPageSize({m_page.width(), -1});
        m_document.setHtml(html);
        const qreal height = m_document.size().height();
        if (m_top > 0 && (startsPage || m_top + height > m_page.height()))
            newPage();
        if (height <= m_page.height()) {
            draw({0, 0, m_page.width(), height});
            m_top += height + blockGap;
            return;
        }
        m_document.setPageSize(m_page);
        for (int page = 0; page < m_document.pageCount(); ++page) {
            if (page > 0)
                newPage();
            draw({QPointF(0, page * m_page.height()), m_page});
        }
        m_top = m_page.height();
    }

private:
    void draw(const QRectF& part)
    {
        m_painter.save();
        m_painter.translate(0, m_top - part.top());
        m_painter.setClipRect(part);
        // The desktop's palette may be dark; paper is not.
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        context.clip = part;
        m_document.documentLayout()->draw(&m_painter, context);
        m_painter.restore();
    }

    void newPage()
    {
        m_writer.newPage();
        m_top = 0;
        ++m_number;
        drawFooter();
    }

    void drawFooter()
    {
        QFont font = m_document.defaultFont();
        font.setPointSizeF(7.5);
        m_painter.setFont(font);
        m_painter.setPen(QColor(0x5F, 0x5F, 0x66));
        const QRectF area(0, m_page.height(), m_page.width(), footerHeight);
        m_painter.drawText(area, Qt::AlignLeft | Qt::AlignBottom, m_footer);
        m_painter.drawText(area, Qt::AlignRight | Qt::AlignBottom,
                           say("report.page", m_language, {QString::number(m_number)}));
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    QTextDocument m_document;
    QString m_footer;
    Language m_language;
    QSizeF m_page;
    qreal m_top = 0;
    int m_number = 1;
};

} // namespace

Result<void> writePdfReport(const Review& review, const QString& path, Language language, const Progress& progress,
                            const FrsRun& run)
{
    const auto korean = koreanFont();
    QFont font = korean.value_or(QFont());
    font.setPointSizeF(8.5);
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QString title = say("report.title", language) + u" · "_s + QDir(review.settings().root).dirName();

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(u"Shallot "_s + version());
    writer.setResolution(pdfResolution);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
    {
        PageFlow flow(writer, font, title, language);
        const QList<ReportBlock> blocks = reportBlocks(
            review, language, run.results.isEmpty() ? FrsRun::read(review.settings().root).value_or(run) : run);
        for (qsizetype i = 0; i < blocks.size(); ++i) {
            if (progress.isCancelled())
                return failure(Message{"pdf.cancelled"});
            const QString html = blocks[i].html();
            if (!korean && std::ranges::any_of(html, isSyllable))
                return failure(Message{"pdf.noFont"});
            flow.add(html, blocks[i].startsPage);
            progress.report(i + 1, blocks.size());
        }
    }
    return writeFile(path, buffer.data());
}

} // namespace shallot
