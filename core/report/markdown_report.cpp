#include "core/report/renderers.h"
#include "core/report/thread_lines.h"

#include "core/report/document_writers.h"
#include "core/report/reading_account.h"
#include "core/report/summary.h"

namespace shallot {

namespace {

doc::Block headingSaying(int level, MessageId id, Language language)
{
    return doc::heading(level, doc::verbatim(say(id, language)));
}

ReportDocument openingOf(const ReportModel& report, Language language)
{
    constexpr qsizetype mostUnread = 500;
    const Review& review = report.review;
    const ReadingAccount account(review.project());
    ReportDocument opening{headingSaying(1, "report.title", language)};
    opening << doc::items(Summary(review).lines(language) + account.notices(language) + noticesOf(review, language)
                          + report.scopeLines(language));
    QStringList errors;
    for (const Error& error : review.errors())
        errors.append(error.in(language));
    if (!errors.isEmpty())
        opening << headingSaying(2, "report.unreadable", language) << doc::items(errors);
    if (const QStringList unread = account.lines(language, mostUnread); !unread.isEmpty())
        opening << headingSaying(2, "reading.title", language) << doc::items(unread);
    return opening;
}

ReportDocument findingEntry(const Review& review, const Finding& finding, Language language)
{
    const Item* item = review.itemOf(finding);
    const QString place = review.locationOf(finding).shown() + (item ? u' ' + item->id : QString());
    const doc::Text name =
        doc::bold(doc::verbatim(severityTitle(finding.severity, language) + u' ' + finding.rule()->id));
    ReportDocument entry{{doc::Block::Kind::Item, {name + u" "_s + place, finding.message(language)}}};
    entry << doc::items(plainThreadLines(review, finding, language), 1);
    if (finding.decision)
        entry << doc::item(decisionText(finding, language), 1);
    if (finding.suggestion())
        entry << doc::item(doc::verbatim(finding.suggestionTitle(language) + u": "_s) + review.previewOf(finding), 1);
    return entry;
}

} // namespace

// Written a finding at a time, so that a large report needs little memory.
QByteArray renderMarkdown(const ReportModel& report, Language language)
{
    QByteArray text = markdownOf(openingOf(report, language)).toUtf8();
    std::optional<qsizetype> lastDocument;
    for (const Finding* finding : report.findings) {
        ReportDocument entry = findingEntry(report.review, *finding, language);
        if (std::exchange(lastDocument, finding->where.document) != finding->where.document) {
            const Document* document = report.review.documentOf(*finding);
            entry.prepend(document ? doc::heading(2, document->file)
                                   : headingSaying(2, "report.wholeProject", language));
            text += '\n';
        }
        text += markdownOf(entry).toUtf8();
    }
    return text;
}

} // namespace shallot
