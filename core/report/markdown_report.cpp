#include "core/report/renderers.h"

#include "core/formats/common/inline_markup.h"
#include "core/report/reading_account.h"
#include "core/report/summary.h"

namespace shallot {

namespace {

QString bulleted(const QStringList& lines)
{
    QString text;
    for (const QString& line : lines)
        text += u"- "_s + escapedMarkdown(line) + u'\n';
    return text;
}

QString findingEntry(const Review& review, const Finding& finding, Language language)
{
    const Item* item = review.itemOf(finding);
    const QString place = review.locationOf(finding).shown() + (item ? u' ' + item->id : QString());
    QString text = u"- **%1 %2** %3\n  %4\n"_s.arg(severityTitle(finding.severity, language), finding.rule->id,
                                                   escapedMarkdown(place), escapedMarkdown(finding.message(language)));
    if (finding.decision)
        text += u"  - "_s + escapedMarkdown(decisionText(finding, language)) + u'\n';
    if (finding.suggestion())
        text += u"  - "_s + finding.suggestionTitle(language) + u": "_s + escapedMarkdown(review.previewOf(finding))
                + u'\n';
    return text;
}

} // namespace

QString escapedMarkdown(const QString& text)
{
    QString escaped;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].isLetter() || text[at] == u' ')
            escaped += text[at];
        else if (text[at] == u'\n')
            escaped += u"<br>"_s;
        else
            escaped += text[at] == u'<' ? u"\\<"_s : escapedAt(text, at, Markup::MarkdownCell);
    }
    return escaped;
}

QByteArray renderMarkdown(const ReportModel& report, Language language)
{
    constexpr qsizetype mostUnread = 500;
    const Review& review = report.review;
    const ReadingAccount account(review.project());
    QString text = u"# "_s + say("report.title", language) + u"\n\n"_s
                   + bulleted(Summary(review).lines(language) + account.notices(language) + noticesOf(review, language)
                              + report.scopeLines(language));
    QStringList errors;
    for (const Error& error : review.errors())
        errors.append(error.in(language));
    if (!errors.isEmpty())
        text += u"\n## "_s + say("report.unreadable", language) + u"\n\n"_s + bulleted(errors);
    if (const QStringList unread = account.lines(language, mostUnread); !unread.isEmpty())
        text += u"\n## "_s + say("reading.title", language) + u"\n\n"_s + bulleted(unread);
    std::optional<qsizetype> lastDocument;
    for (const Finding* own : report.findings) {
        const Finding& finding = *own;
        if (lastDocument != finding.where.document) {
            const Document* document = review.documentOf(finding);
            text += u"\n## "_s + (document ? escapedMarkdown(document->file) : say("report.wholeProject", language))
                    + u"\n\n"_s;
        }
        lastDocument = finding.where.document;
        text += findingEntry(review, finding, language);
    }
    return text.toUtf8();
}

} // namespace shallot
