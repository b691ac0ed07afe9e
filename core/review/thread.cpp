#include "core/review/thread.h"

#include "core/base/hash.h"
#include "core/review/review_log.h"

namespace shallot {

namespace {

DecisionPtr asFirstEntry(const Decision& decision, const RaisedFinding& raised)
{
    const QString id = shortHash({decision.subjectId});
    Decision first = decision;
    first.payload = ThreadEntry{.thread = id,
                                .move = Move::Raise,
                                .findingId = id,
                                .fault = {.rule = u"REVIEWER"_s,
                                          .severity = raised.severity,
                                          .excerpt = raised.words,
                                          .arguments = {decision.reason, decision.reviewer}},
                                .statement = raised.statement,
                                .offset = raised.offset,
                                .proposal = raised.proposedText};
    return std::make_shared<const Decision>(std::move(first));
}

} // namespace

const ThreadEntry& Thread::judged() const
{
    for (qsizetype i = records.size() - 1; i > 0; --i) {
        if (isJudgement(entry(i).move))
            return entry(i);
    }
    return entry(0);
}

Stage Thread::stage() const
{
    for (qsizetype i = records.size() - 1; i >= 0; --i) {
        const Move move = entry(i).move;
        // An answer that comes late opens nothing again.
        if (isAnswer(move) && judged().move != Move::Close && judged().move != Move::Verify)
            return Stage::Answered;
        if (isJudgement(move))
            return move == Move::Close ? Stage::Closed : (move == Move::Verify ? Stage::Verified : Stage::Confirmed);
    }
    return Stage::Open;
}

const ThreadEntry* Thread::answer() const
{
    const ThreadEntry* remark = nullptr;
    for (qsizetype i = records.size() - 1; i >= 0 && entry(i).move != Move::Confirm; --i) {
        if (entry(i).move == Move::Remark)
            remark = remark ? remark : &entry(i);
        else if (isAnswer(entry(i).move))
            return &entry(i);
    }
    return remark;
}

QList<DecisionPtr> Thread::sendings() const
{
    QList<DecisionPtr> sent = records;
    sent.removeIf([](const DecisionPtr& record) { return record->as<ThreadEntry>()->move != Move::Send; });
    return sent;
}

QList<ThreadPtr> threadsIn(const History::Latest& latest)
{
    QMap<QString, QList<DecisionPtr>> byKey;
    for (const DecisionPtr& decision : latest) {
        const auto* raised = decision->as<RaisedFinding>();
        if (const DecisionPtr record = raised ? asFirstEntry(*decision, *raised) : decision; record->is<ThreadEntry>())
            byKey[record->as<ThreadEntry>()->thread] << record;
    }
    QList<ThreadPtr> threads;
    for (auto records = byKey.begin(); records != byKey.end(); ++records) {
        std::ranges::sort(*records, {}, [](const DecisionPtr& record) {
            return std::tuple(timeSaid(*record), record->as<ThreadEntry>()->order, record->subjectId);
        });
        DecisionPtr address = records->first();
        for (const DecisionPtr& record : std::as_const(*records))
            address = record->time >= address->time ? record : address;
        threads << std::make_shared<const Thread>(Thread{records.key(), *records, address});
    }
    return threads;
}

Decision threadRecordOn(const Finding& finding, const Project& project, Move move, const QString& reviewer)
{
    const Item* item = finding.where.isValid() ? &project.item(finding.where) : nullptr;
    const QString statement = item ? item->text() : QString();
    const FaultLocation& place = finding.location();
    Decision record{.reviewer = reviewer, .time = timestampNow(), .subjectId = ReviewLog::newStepId()};
    record.payload = ThreadEntry{.thread = finding.thread ? finding.thread->key : shortHash({finding.id(), statement}),
                                 .move = move,
                                 .order = finding.thread ? finding.thread->records.size() : 0,
                                 .findingId = finding.id(),
                                 .fault = DecidedFinding::of(finding),
                                 .wasFound = finding.isFound,
                                 .statement = statement,
                                 .offset = place.isInStatement() ? place.spans.value(0).begin : 0};
    if (finding.where.document >= 0)
        record.file = project.document(finding.where.document).file;
    if (item) {
        record.itemId = item->id;
        record.itemKey = item->key;
        record.textHash = textHashOf(item);
    }
    return record;
}

} // namespace shallot
