#include "core/pdf/pdf_report.h"

#include "core/formats/format.h"
#include "core/pdf/paper_look.h"
#include "core/pdf/report_pages.h"
#include "core/pdf/typesetter.h"
#include "core/report/export_file.h"
#include "core/report/trace_export.h"

#include <QBuffer>
#include <QImageReader>

namespace shallot {

namespace {

// Appendices are lettered as they come, since a project may need only some.
pdf::Blocks bodyOf(const pdf::Subject& subject)
{
    const bool isFull = !subject.options.isSummary;
    pdf::Blocks blocks = pdf::conclusionOf(subject) + (isFull ? pdf::actionPagesOf(subject) : pdf::Blocks());
    char16_t letter = u'A';
    const auto append = [&](MessageId title, pdf::Blocks appendix) {
        if (appendix.isEmpty())
            return;
        const QString heading =
            subject.voice.name("appendix.name", {QString(QChar(letter))}) + u": "_s + subject.voice.name(title);
        appendix.first().startsPage = letter++ == u'A';
        blocks += pdf::underHeading(heading, appendix);
    };
    if (isFull) {
        append("appendix.criteria", pdf::criteriaMatrixOf(subject));
        append("trace.title",
               subject.review.graph().isEmpty()
                   ? pdf::Blocks()
                   : pdf::traceTableOf(subject.review, subject.trace, subject.voice, subject.report.items));
        append("appendix.gate", pdf::gatePagesOf(subject));
    }
    append("assess.record", pdf::recordPagesOf(subject));
    append("appendix.evidence", pdf::evidenceOf(subject));
    return blocks;
}

QString runningTitleOf(const pdf::Subject& subject)
{
    return subject.coverText(CoverField::Project) + u" · "_s + subject.coverText(CoverField::Title);
}

// The report, with all that its blocks point into.
class ReviewPages {
public:
    ReviewPages(const ReportModel& report, const ReportOptions& options, const Progress& progress)
        : m_subject(report, options, progress), m_typesetter(options.isLetter, progress)
    {
        const pdf::Blocks body = bodyOf(m_subject);
        const auto contents = [this, body] {
            QList<std::pair<QString, int>> entries;
            for (qsizetype i = 0; i < body.size(); ++i) {
                if (!body[i].heading.isEmpty())
                    entries.append({body[i].heading, m_typesetter.pageOf(i + 1)});
            }
            return entries;
        };
        const QStringList note{m_subject.coverText(CoverField::Number), m_subject.coverText(CoverField::Revision)};
        m_typesetter.set(runningTitleOf(m_subject), note.join(u' '),
                         pdf::Blocks{pdf::coverPageOf(m_subject, contents)} + body);
    }

    Typesetter& typesetter() { return m_typesetter; }

private:
    pdf::Subject m_subject;
    Typesetter m_typesetter;
};

} // namespace

Result<void> writePdfReport(const ReportModel& report, const QString& path, const ReportOptions& options,
                            const Progress& progress)
{
    return ReviewPages(report, options, progress).typesetter().write(path);
}

Result<QList<QImage>> previewOf(const ReportModel& report, const ReportOptions& options, int pages,
                                const Progress& progress)
{
    return ReviewPages(report, options, progress).typesetter().firstPages(pages);
}

Result<void> writeWordReport(const ReportModel& report, const QString& path, const ReportOptions& options)
{
    const pdf::Subject subject(report, options, {});
    return wordFileOf(pdf::Blocks{pdf::coverPageOf(subject, {})} + bodyOf(subject),
                      {pdf::paperLook(), runningTitleOf(subject), options.isLetter})
        .and_then([&](const QByteArray& bytes) { return writeExport(path, bytes); });
}

Result<void> writeTraceMatrix(const Review& review, const TraceMatrix& matrix, const QString& path, Language language,
                              const Progress& progress)
{
    if (!hasSuffixAmong(path, {u"pdf"_s}))
        return writeTraceSheet(review, matrix, path, language);
    const Voice voice({language});
    const QString title = say("trace.title", language);
    const QString sides =
        matrix.from.title(language) + (matrix.isGrid() ? u" → "_s + matrix.to.title(language) : QString());
    Typesetter typesetter(false, progress);
    typesetter.set(usualCoverText(review.project(), CoverField::Project, language) + u" · "_s + title, {},
                   pdf::underHeading(title + u": "_s + sides, pdf::traceTableOf(review, matrix, voice)));
    return typesetter.write(path);
}

Result<QByteArray> logoIn(const QString& path)
{
    constexpr QSize largest(900, 300);
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull())
        return failure(Message{"cover.badLogo", {reader.errorString()}}, path);
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    image.scaled(largest.boundedTo(image.size()), Qt::KeepAspectRatio, Qt::SmoothTransformation).save(&png, "PNG");
    return png.data();
}

} // namespace shallot
