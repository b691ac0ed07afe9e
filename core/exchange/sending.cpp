#include "core/exchange/sending.h"

#include "core/formats/excel/new_workbook.h"
#include "core/formats/packaged/packaged_format.h"
#include "core/formats/word/word_comments.h"
#include "core/report/export_file.h"
#include "core/report/summary.h"
#include "core/report/thread_lines.h"
#include "core/review/document_editor.h"

#include <QFileInfo>

#include <deque>

namespace shallot {

namespace {

qsizetype nextRoundOf(const Finding& finding)
{
    return 1 + (finding.thread ? finding.thread->sendings().size() : 0);
}

// What people have said, without the dates of sending and confirming, which tell the author nothing.
QStringList earlierWordsOn(const Finding& finding, Language language)
{
    QStringList lines;
    for (const DecisionPtr& record : finding.thread ? finding.thread->records : QList<DecisionPtr>()) {
        const Move move = record->as<ThreadEntry>()->move;
        if (isAnswer(move) || (move != Move::Send && move != Move::Raise && !record->reason.isEmpty()))
            lines << decisionText(*record, {}, language);
    }
    return lines;
}

QString adviceToAuthor(const Review& review, const Finding& finding, Language language)
{
    if (finding.suggestion())
        return say("send.proposal", language, {review.previewOf(finding)});
    // A reviewer's own finding says what to do.
    return finding.rule() == &ruleNamed("REVIEWER") ? QString() : finding.advice(language);
}

Result<QByteArray> answerWorkbook(const Review& review, const QList<const Finding*>& findings, Language language)
{
    NewSheet sheet{
        say("send.sheet", language), {answerSheetHeader(language)}, static_cast<qsizetype>(SheetColumn::Answer)};
    for (const Move answer : {Move::Agreed, Move::Disputed, Move::Fixed})
        sheet.choices << sayName<moveNames>("verdict.", answer, language);
    sheet.hint = say("send.choose", language);
    for (const Finding* finding : findings) {
        const Item* item = review.itemOf(*finding);
        sheet.rows.append({item && item->hasOwnId ? item->id : QString(), item ? item->text() : QString(),
                           finding->message(language), adviceToAuthor(review, *finding, language), QString(), QString(),
                           earlierWordsOn(*finding, language).join(u'\n'), severityTitle(finding->severity, language),
                           finding->excerpt(), review.locationOf(*finding).file,
                           placeInWords(review, *finding, language), finding->id(),
                           QString::number(nextRoundOf(*finding))});
    }
    return newWorkbook({sheet});
}

class CommentedCopy {
public:
    CommentedCopy(const Review& review, qsizetype index, Language language, QString reviewer)
        : m_review(review), m_index(index), m_document(review.project().document(index)), m_language(language),
          m_reviewer(std::move(reviewer))
    {
    }

    // The comments go in first, so that they hold the words which a change then strikes out.
    Result<QByteArray> write(const QList<const Finding*>& findings)
    {
        const SourceText& source = m_document.source();
        const auto bytes = source.bytes(m_reviewer);
        const auto saved = bytes.and_then([&](const QByteArray& own) { return packageOf(source).reopened(own); });
        if (!saved)
            return failureOf(saved);
        QList<NewComment> comments;
        for (const Finding* finding : findings)
            comments << commentOn(*finding, packageOf(*saved).content());
        return withComments(*bytes, m_review.settings().lexicon(), comments, m_reviewer)
            .and_then([&](const QByteArray& commented) { return packageOf(source).reopened(commented); })
            .and_then([&](const SourceText& commented) { return withFixes(commented, findings); });
    }

    bool isTracked(const Finding& finding) const { return m_tracked.contains(finding.id()); }

private:
    NewComment commentOn(const Finding& finding, const Content& saved) const
    {
        const Span words = finding.sourceSpans(m_document).value(0);
        const Span whole = placedTextAt(m_document, std::max(words.begin, m_document.places.first().begin));
        const QStringView text = whole.of(m_document.source().text());
        NewComment comment{
            std::clamp<qsizetype>(paragraphPlacedAt(m_document, whole.begin), 0, saved.paragraphs.size() - 1)};
        // A paragraph that was emptied in this sitting is gone from the saved file.
        for (qsizetype index = comment.paragraph; index >= 0; --index) {
            if (saved.paragraphs[index].text != text)
                continue;
            comment = {
                index,
                {std::max(words.begin, whole.begin) - whole.begin, std::min(words.end, whole.end) - whole.begin}};
            break;
        }
        comment.lines << severityTitle(finding.severity, m_language) + u": "_s + finding.message(m_language);
        comment.lines << adviceToAuthor(m_review, finding, m_language);
        comment.lines << earlierWordsOn(finding, m_language)
                      << say("send.howToReply", m_language) + u' '
                             + commentReference(finding.id(), nextRoundOf(finding));
        comment.lines.removeAll(QString());
        return comment;
    }

    // A fix that cannot be written stays a proposal in its comment.
    Result<QByteArray> withFixes(const SourceText& commented, const QList<const Finding*>& findings)
    {
        QList<CheckedPtr> checked = m_review.checked();
        checked[m_index] =
            recheck(*checked[m_index], {{m_document.parts.first().path, commented}}, m_review.settings());
        const auto textOf = [](const Item& item) { return item.text(); };
        if (!std::ranges::equal(checked[m_index]->document->items, m_document.items, {}, textOf, textOf))
            return commented.bytes(m_reviewer);
        const Review copy(m_review.project().sharedSettings(), checked, m_review.project().references(), {}, &m_review,
                          ReviewScope::ChangedDocuments);
        std::deque<Decision> outcomes;
        QList<DocumentEditor::Job> jobs;
        for (const Finding* finding : findings) {
            if (finding->fix() && finding->fix()->repair.isEmpty() && finding->where.isValid())
                jobs.append({finding, &outcomes.emplace_back(Decision{.payload = TextChange()}), {}});
        }
        IdMint ids(copy.project());
        DocumentEditor editor(copy, m_index, ids, m_reviewer);
        const bool isEdited = editor.applyFixes(jobs, false) && !editor.changes().isEmpty();
        const auto changed = isEdited ? commented.spliced(editor.changes().first().splice) : std::nullopt;
        auto bytes = changed.value_or(commented).bytes(m_reviewer);
        if (!changed || !bytes)
            return commented.bytes(m_reviewer);
        for (const DocumentEditor::Job& job : std::as_const(jobs)) {
            if (!job.change().hunks.isEmpty())
                m_tracked << job.finding->id();
        }
        return bytes;
    }

    const Review& m_review;
    qsizetype m_index;
    const Document& m_document;
    Language m_language;
    QString m_reviewer;
    QSet<QString> m_tracked;
};

// Any file that another program has saved may hold answers.
Result<void> writeForAuthor(const QString& path, const QByteArray& bytes)
{
    const auto isUntouched = [](const QByteArray& old) { return Archive::open(old).map(isOwnForm).value_or(false); };
    if (QFileInfo(path).isFile() && !mayExportTo(path, isUntouched))
        return failure(Message{"send.wouldReplace"}, path);
    return writeExport(path, bytes, isUntouched);
}

} // namespace

QStringList answerSheetHeader(Language language)
{
    return say("send.header", language).split(u',');
}

QString commentReference(const QString& findingId, qsizetype round)
{
    return u"[%1/%2]"_s.arg(findingId).arg(round);
}

QList<const Finding*> findingsToSend(const ReportModel& report)
{
    QList<const Finding*> findings = report.findings;
    findings.removeIf([](const Finding* finding) {
        return finding->state != State::Open || (finding->stage == Stage::ToVerify && !finding->isFound);
    });
    return findings;
}

QList<qsizetype> wordFilesOf(const Review& review, const QList<const Finding*>& findings)
{
    QList<qsizetype> files;
    for (const Finding* finding : findings) {
        const Document* document = review.documentOf(*finding);
        if (document && !document->places.isEmpty() && hasSuffixAmong(document->file, {u"docx"_s})
            && !files.contains(finding->where.document))
            files << finding->where.document;
    }
    return files;
}

Result<Sending> sendFindings(const Review& review, const QList<const Finding*>& findings, const QString& path,
                             Language language, const QString& reviewer)
{
    if (!hasSuffixAmong(path, {u"xlsx"_s, u"docx"_s}))
        return failure(Message{"send.suffix"}, path);
    if (findings.isEmpty())
        return failure(Message{"send.nothing"});
    QList<const Finding*> sent = findings;
    std::optional<CommentedCopy> copy;
    if (hasSuffixAmong(path, {u"docx"_s})) {
        const QList<qsizetype> files = wordFilesOf(review, findings);
        if (files.size() != 1)
            return failure(Message{"send.needsWordFile", {QString::number(files.size())}});
        // What is said of the whole project is said of its only document.
        const bool isAlone = review.project().documents().size() == 1;
        sent.removeIf([&](const Finding* finding) { return finding->where.document != files.first() && !isAlone; });
        copy.emplace(review, files.first(), language, reviewer);
    }
    const auto bytes = copy ? copy->write(sent) : answerWorkbook(review, sent, language);
    if (const auto written = bytes.and_then([&](const QByteArray& made) { return writeForAuthor(path, made); });
        !written)
        return failure(written.error(), path);
    Sending sending{.leftOut = findings.size() - sent.size()};
    for (const Finding* finding : std::as_const(sent)) {
        Decision& record =
            sending.step.decisions.emplace_back(threadRecordOn(*finding, review.project(), Move::Send, reviewer));
        record.reason = QFileInfo(path).fileName();
        if (copy && copy->isTracked(*finding))
            std::get<ThreadEntry>(record.payload).proposal = review.previewOf(*finding);
    }
    return sending;
}

} // namespace shallot
