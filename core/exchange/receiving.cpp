#include "core/exchange/receiving.h"

#include "core/base/hash.h"
#include "core/formats/format.h"
#include "core/review/decision_text.h"
#include "core/text/matching.h"

#include <QFileInfo>

namespace shallot {

namespace {

class AnswerMatcher {
public:
    AnswerMatcher(const Review& review, QString file, QString reviewer)
        : m_review(review), m_file(std::move(file)), m_reviewer(std::move(reviewer))
    {
        for (const ThreadPtr& thread : review.record().threads()) {
            qsizetype round = 0;
            for (const DecisionPtr& sending : thread->sendings())
                m_sent[sending->findingId()].append({thread, sending, ++round});
        }
    }

    ReceivedAnswer match(const ReturnedAnswer& answer)
    {
        auto [record, round] = recordFor(answer);
        auto* entry = std::get_if<ThreadEntry>(&record.payload);
        const QString verdict = moveNames.nameOf(answer.move);
        record.reason = answer.remark;
        if (entry) {
            entry->move = answer.move;
            entry->order += m_ids.size();
            entry->proposal.clear();
            entry->isByChange = answer.isByChange;
            entry->saidBy = answer.author;
            entry->saidAt.clear();
        } else {
            const QStringList words{m_file + u':', answer.author, answer.findingId,
                                    answer.move == Move::Remark ? QString() : verdict, answer.remark};
            record.reason = words.join(u' ').simplified();
        }
        // The same answer has the same id in every copy of the file, whoever takes it.
        record.subjectId = shortHash({entry ? entry->thread : answer.findingId, QString::number(round), verdict,
                                      answer.remark, answer.author, answer.isByChange ? u"change" : u""});
        const bool isKnown = m_review.decisionOn(record.subjectId) || m_ids.contains(record.subjectId);
        m_ids << record.subjectId;
        return {isKnown ? AnswerStatus::Known : (entry ? AnswerStatus::New : AnswerStatus::Unmatched), record,
                answer.place};
    }

private:
    struct Sent {
        ThreadPtr thread;
        DecisionPtr record;
        qsizetype round = 0;
    };

    // After renumbering, one id may have gone out for two requirements.
    std::pair<Decision, qsizetype> recordFor(const ReturnedAnswer& answer) const
    {
        const QList<Sent> sendings = m_sent.value(answer.findingId);
        const auto best = std::ranges::max_element(sendings, {}, [&](const Sent& sent) {
            return std::tuple(comparableText(sent.record->as<ThreadEntry>()->statement)
                                  == comparableText(answer.statement),
                              sent.round == answer.round, timeSaid(*sent.record));
        });
        if (best != sendings.end()) {
            Decision record = *best->thread->address;
            record.reviewer = m_reviewer;
            record.folder.clear();
            std::get<ThreadEntry>(record.payload).order = best->thread->records.size();
            return {record, best->round};
        }
        // A colleague may have sent it, whose log has not been merged yet.
        if (const Finding* finding = m_review.find(answer.findingId))
            return {threadRecordOn(*finding, m_review.project(), answer.move, m_reviewer),
                    std::max<qsizetype>(answer.round, 1)};
        return {{.reviewer = m_reviewer, .time = timestampNow(), .payload = Comment{}}, answer.round};
    }

    const Review& m_review;
    QString m_file;
    QString m_reviewer;
    QHash<QString, QList<Sent>> m_sent; // by finding id
    QSet<QString> m_ids;
};

} // namespace

QStringList ReceivedAnswer::cells(Language language) const
{
    const auto* entry = record.as<ThreadEntry>();
    const bool hasName = entry && record.itemId != automaticIdOf(entry->statement);
    return {sayName<answerStatusNames>("receive.status.", status, language), place.in(language),
            entry ? QStringList{hasName ? record.itemId : QString(), u'“' + entry->fault.excerpt + u'”'}
                        .join(u' ')
                        .simplified()
                  : QString(),
            entry ? verdictTitle(record, language) : QString(), reasonOf(record, language)};
}

Step Receipt::step() const
{
    Step step;
    for (const ReceivedAnswer& answer : answers) {
        if (answer.status != AnswerStatus::Known)
            step.decisions << answer.record;
    }
    return step;
}

QString Receipt::summary(Language language) const
{
    QStringList counts;
    for (const AnswerStatus status : {AnswerStatus::New, AnswerStatus::Known, AnswerStatus::Unmatched})
        counts << QString::number(std::ranges::count(answers, status, &ReceivedAnswer::status));
    return say("receive.counts", language, counts)
           + (counts.last() == u"0" ? QString() : u' ' + say("receive.keptAsComments", language));
}

Result<Receipt> readAnswers(const Review& review, const QString& path, const QString& reviewer)
{
    const bool isWordFile = hasSuffixAmong(path, {u"docx"_s, u"doc"_s});
    if (!isWordFile && !hasSuffixAmong(path, {u"xlsx"_s, u"xlsm"_s, u"xls"_s, u"ods"_s, u"csv"_s}))
        return failure(Message{"receive.suffix"}, path);
    const auto answers =
        isWordFile ? answersInWordFile(path, review) : answersInWorkbook(path, review.settings().lexicon());
    return answers.map([&](const QList<ReturnedAnswer>& all) {
        AnswerMatcher matcher(review, QFileInfo(path).fileName(), reviewer);
        Receipt receipt;
        for (const ReturnedAnswer& answer : all)
            receipt.answers << matcher.match(answer);
        return receipt;
    });
}

} // namespace shallot
