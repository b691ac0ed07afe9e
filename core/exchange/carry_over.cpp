#include "core/exchange/carry_over.h"

#include "core/assess/remarks.h"
#include "core/base/hash.h"
#include "core/text/matching.h"

namespace shallot {

namespace {

// What a statement's id hashes beside its requirement; nothing for one that has an id of its own.
std::optional<QString> topicOf(const Decision& decision)
{
    if (const auto* given = decision.as<ScoreOverride>())
        return axisNames.nameOf(given->axis);
    if (decision.is<Justification>())
        return derivationTopic;
    const auto* answer = decision.as<Answer>();
    if (const auto* asked = answer ? std::get_if<CriterionQuestion>(&answer->question) : nullptr)
        return asked->criterion;
    if (const auto* asked = answer ? std::get_if<ChecklistQuestion>(&answer->question) : nullptr)
        return asked->text;
    return std::nullopt;
}

class Carrier {
public:
    Carrier(const Comparison& comparison, QString reviewer)
        : m_comparison(comparison), m_old(comparison.old()), m_now(comparison.now()), m_reviewer(std::move(reviewer))
    {
    }

    Step carry()
    {
        QHash<QString, ItemRef> places;
        for (const Finding& finding : m_old.findings()) {
            if (finding.thread && (finding.stands() || finding.stage == finding.thread->stage()))
                places.insert(finding.thread->key, finding.where);
            if (finding.decision && finding.decision->is<Rejection, Deferral>())
                carryVerdict(finding);
        }
        for (const ThreadPtr& thread : m_old.record().threads()) {
            if (places.contains(thread->key))
                carryThread(*thread, places.value(thread->key));
        }
        for (const DecisionPtr& decision : m_old.record().all()) {
            if (decision->is<Answer, ScoreOverride, Comment>() ? m_old.decisionOn(decision->subjectId) == decision
                                                               : isJustifying(decision))
                carryStatement(*decision);
        }
        return m_step;
    }

private:
    bool isJustifying(const DecisionPtr& decision) const
    {
        return decision->is<Justification>() && !decision->reason.isEmpty()
               && m_old.decisionOn(decision->subjectId) == decision;
    }

    bool isUnchanged(ItemRef old) const
    {
        const ItemRef now = m_comparison.successorOf(old);
        return now.isValid()
               && comparableText(m_old.project().item(old).text()) == comparableText(m_now.project().item(now).text());
    }

    // The record is this reviewer's, so its reason says whose word it was.
    Decision copyOf(const Decision& decision, ItemRef now) const
    {
        const QString origin = u"(%1, %2)"_s.arg(decision.reviewer, decision.time.left(10));
        Decision copy = statementOn(m_now, now, decision.payload, decision.reason + u' ' + origin, m_reviewer);
        copy.isProposal = decision.isProposal && m_now.settings().isAssessing();
        return copy;
    }

    void carryVerdict(const Finding& old)
    {
        const Finding* now = m_comparison.successorOf(old);
        if (!now || now->state != State::Open
            || (m_now.decisionOn(now->id()) && m_now.decisionOn(now->id())->takesBack())
            || (old.where.isValid() ? !isUnchanged(old.where) : old.excerpt() != now->excerpt()))
            return;
        Decision copy = copyOf(*old.decision, now->where);
        copy.subjectId = now->id();
        copy.file = m_now.locationOf(*now).file;
        const DecidedFinding decided = DecidedFinding::of(*now);
        copy.payload = old.state == State::Rejected ? Payload(Rejection{decided}) : Payload(Deferral{decided});
        m_step.decisions << copy;
    }

    // Each entry keeps its id, so that a log which both deliveries share has it once.
    void carryThread(const Thread& thread, ItemRef old)
    {
        const ItemRef now = m_comparison.successorOf(old);
        const qsizetype document = now.isValid() ? now.document : m_comparison.successorOfDocument(old.document);
        for (const DecisionPtr& record : thread.records) {
            ThreadEntry entry = *record->as<ThreadEntry>();
            entry.saidBy = speakerOf(*record);
            entry.saidAt = timeSaid(*record);
            Decision copy = statementOn(m_now, now, entry, record->reason, m_reviewer);
            copy.subjectId = record->subjectId;
            copy.file = document < 0 ? QString() : m_now.project().document(document).file;
            if (const DecisionPtr known = m_now.decisionOn(copy.subjectId); !known || known->file != copy.file)
                m_step.decisions << copy;
        }
    }

    void carryStatement(const Decision& decision)
    {
        const ItemRef old = m_old.project().findKey(decision.itemKey);
        if (!old.isValid() || textHashOf(&m_old.project().item(old)) != decision.textHash || !isUnchanged(old))
            return;
        const ItemRef now = m_comparison.successorOf(old);
        const Item& item = m_now.project().item(now);
        const std::optional<QString> topic = topicOf(decision);
        Decision copy = copyOf(decision, now);
        copy.subjectId = topic ? statementId(item, *topic) : shortHash({decision.subjectId, copy.itemKey});
        const auto isIt = [&](const DecisionPtr& comment) { return comment->subjectId == decision.subjectId; };
        if (!m_now.decisionOn(copy.subjectId) && std::ranges::none_of(m_now.record().commentsOn(item), isIt))
            m_step.decisions << copy;
    }

    const Comparison& m_comparison;
    const Review& m_old;
    const Review& m_now;
    QString m_reviewer;
    Step m_step;
};

} // namespace

Step carryOver(const Comparison& comparison, const QString& reviewer)
{
    return Carrier(comparison, reviewer).carry();
}

} // namespace shallot
