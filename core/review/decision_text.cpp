#include "core/review/decision_text.h"

namespace shallot {

namespace {

struct PayloadWording {
    RecordWording operator()(const TextChange& change) const
    {
        return about(change.finding, changeOriginNames.nameOf(change.origin));
    }
    RecordWording operator()(const Deferral& deferral) const { return about(deferral.finding, u"defer"_s); }
    RecordWording operator()(const Rejection& rejection) const { return about(rejection.finding, u"reject"_s); }
    RecordWording operator()(const Reopening& reopening) const { return about(reopening.finding, u"reopen"_s); }
    RecordWording operator()(const Answer& answer) const
    {
        return about(answer.question, responseNames.nameOf(answer.response));
    }
    RecordWording operator()(const AnswerWithdrawal& withdrawal) const
    {
        return about(withdrawal.question, u"reopen"_s);
    }
    RecordWording operator()(const RaisedFinding& raised) const { return {u"raise"_s, u"REVIEWER"_s, raised.words}; }
    RecordWording operator()(const Comment& /*comment*/) const { return {u"comment"_s}; }
    RecordWording operator()(const ProposalReply& reply) const { return {u"comment"_s, reply.rule, reply.excerpt}; }
    RecordWording operator()(const ScoreOverride& given) const
    {
        return {u"override"_s, axisNames.nameOf(given.axis), QString::number(given.score)};
    }
    RecordWording operator()(const OverrideWithdrawal& withdrawal) const
    {
        return {u"reopen"_s, axisNames.nameOf(withdrawal.axis)};
    }
    RecordWording operator()(const Signature& signature) const
    {
        return {conclusionNames.nameOf(signature.conclusion)};
    }
    RecordWording operator()(const ThreadEntry& entry) const
    {
        return about(entry.fault, moveNames.nameOf(entry.move));
    }
    RecordWording operator()(const PairAnswer& answer) const
    {
        return {pairVerdictNames.nameOf(answer.verdict), u"SET-ALIKE"_s};
    }
    RecordWording operator()(const SuggestedRewrite& /*rewrite*/) const { return {u"reword"_s}; }
    RecordWording operator()(const SuggestedAnswer& answer) const
    {
        return about(answer.question, responseNames.nameOf(answer.response));
    }
    RecordWording operator()(const SuggestedFinding& suggested) const { return (*this)(suggested.raised); }
    RecordWording operator()(const Adoption& adoption) const { return {u"adopt"_s, {}, adoption.assistant}; }
    RecordWording operator()(const Justification& /*justification*/) const { return {u"justify"_s}; }
    RecordWording operator()(const SamplingPlan& plan) const
    {
        return {u"sample"_s, u"%1 %"_s.arg(plan.percent), plan.seed};
    }

    static RecordWording about(const DecidedFinding& finding, const QString& verdict)
    {
        return {verdict, finding.rule, finding.excerpt};
    }

    static RecordWording about(const AskedQuestion& question, const QString& verdict)
    {
        if (const auto* gate = std::get_if<GateQuestion>(&question))
            return {verdict, u"SCN-CHECKLIST"_s, gate->subject};
        if (const auto* listed = std::get_if<ChecklistQuestion>(&question))
            return {verdict, listed->checklistFile, listed->text};
        return {verdict, std::get<CriterionQuestion>(question).criterion};
    }
};

} // namespace

RecordWording wordingOf(const Decision& decision)
{
    return std::visit(PayloadWording(), decision.payload);
}

QString verdictTitle(const Decision& decision, Language language)
{
    const QString name = sayKey(u"verdict."_s + wordingOf(decision).verdict, language);
    return decision.isProposal ? say("assess.proposed", language, {name}) : name;
}

QString reasonOf(const Decision& decision, Language language)
{
    const auto* entry = decision.as<ThreadEntry>();
    if (!entry || !entry->isByChange)
        return decision.reason;
    return say(entry->move == Move::Fixed ? MessageId("thread.acceptedChange") : "thread.rejectedChange", language);
}

QString decisionText(const Decision& decision, const QList<DecisionPtr>& dissent, Language language)
{
    const QString verdict = verdictTitle(decision, language);
    const QString speaker = speakerOf(decision);
    QString text =
        speaker.isEmpty() ? verdict : say("label.decided", language, {verdict, speaker, timeSaid(decision).left(10)});
    // A workbook does not say who has filled it in.
    if (speaker.isEmpty() && decision.is<ThreadEntry>())
        text += u" (%1)"_s.arg(timeSaid(decision).left(10));
    if (const QString reason = reasonOf(decision, language); !reason.isEmpty())
        text += u" — "_s + reason;
    for (const DecisionPtr& other : dissent)
        text += u' ' + say("assess.dissent", language, {decisionText(*other, {}, language)});
    return text;
}

QString decisionText(const Finding& finding, Language language)
{
    return finding.decision ? decisionText(*finding.decision, finding.dissent, language) : QString();
}

} // namespace shallot
