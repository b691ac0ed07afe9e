#include "core/pdf/pdf_report.h"

#include "core/base/git.h"
#include "core/pdf/report_pages.h"
#include "core/pdf/typesetter.h"

#include <list>

namespace shallot {

namespace {

// The report in each of its languages, with all that its blocks point into.
class ReviewPages {
public:
    ReviewPages(const ReportModel& report, const PdfOptions& options, const Progress& progress)
        : m_summary(report.review), m_tally(report.review, {.isCancelled = progress.isCancelled}),
          m_typesetter(options.isLetter, progress)
    {
        const QString commit = gitCommitOf(report.review.settings().root);
        for (const Language language : options.languages)
            addReport(m_subjects.emplace_back(
                pdf::Subject{report, report.review, options, m_summary, m_tally, commit, language}));
    }

    Typesetter& typesetter() { return m_typesetter; }

private:
    void addReport(const pdf::Subject& subject)
    {
        const pdf::Blocks body = pdf::Blocks{pdf::summaryOf(subject)} + pdf::evidenceOf(subject)
                                 + (subject.options.isSummary ? pdf::Blocks() : pdf::resultsOf(subject))
                                 + pdf::closingOf(subject);
        // After the cover, and a block of the contents for each heading.
        qsizetype at = m_typesetter.blockCount() + 1
                       + std::ranges::count_if(body, [](const ReportBlock& block) { return !block.heading.isEmpty(); });
        QList<pdf::Piece> entries;
        for (const ReportBlock& block : body) {
            if (!block.heading.isEmpty())
                entries << [this, heading = block.heading, at] {
                    const int page = m_typesetter.pageOf(at);
                    return ReportDocument{
                        pdf::ruledRow({90, -10}, {heading, page > 0 ? QString::number(page) : u"…"_s})};
                };
            ++at;
        }
        pdf::Blocks contents = pdf::section(subject, subject.say("assess.contents"), {}, entries);
        contents.first().startsPage = true;
        m_typesetter.add(subject.say("report.title") + u" · "_s + subject.projectName(), subject.commit,
                         subject.language, pdf::Blocks{pdf::coverOf(subject)} + contents + body);
    }

    Summary m_summary;
    Tally m_tally;
    std::list<pdf::Subject> m_subjects;
    Typesetter m_typesetter;
};

} // namespace

Result<void> writePdfReport(const ReportModel& report, const QString& path, const PdfOptions& options,
                            const Progress& progress)
{
    return ReviewPages(report, options, progress).typesetter().write(path);
}

Result<QList<QImage>> previewOf(const ReportModel& report, const PdfOptions& options, int pages,
                                const Progress& progress)
{
    return ReviewPages(report, options, progress).typesetter().firstPages(pages);
}

} // namespace shallot
