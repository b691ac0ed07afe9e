#include "core/review/decision_text.h"

namespace shallot {

namespace {

struct PayloadWording {
    RecordWording operator()(const TextChange& own) const
    {
        return about(own.finding, changeOriginNames.nameOf(own.origin));
    }
    RecordWording operator()(const Deferral& own) const { return about(own.finding, u"defer"_s); }
    RecordWording operator()(const Rejection& own) const { return about(own.finding, u"reject"_s); }
    RecordWording operator()(const Reopening& own) const { return about(own.finding, u"reopen"_s); }
    RecordWording operator()(const Answer& own) const
    {
        return about(own.question, responseNames.nameOf(own.response));
    }
    RecordWording operator()(const AnswerWithdrawal& own) const { return about(own.question, u"reopen"_s); }
    RecordWording operator()(const RaisedFinding& own) const { return {u"raise"_s, u"REVIEWER"_s, own.words}; }
    RecordWording operator()(const Comment&) const { return {u"comment"_s}; }
    RecordWording operator()(const ProposalReply& own) const { return {u"comment"_s, own.rule, own.excerpt}; }
    RecordWording operator()(const ScoreOverride& own) const
    {
        return {u"override"_s, axisNames.nameOf(own.axis), QString::number(own.score)};
    }
    RecordWording operator()(const OverrideWithdrawal& own) const { return {u"reopen"_s, axisNames.nameOf(own.axis)}; }
    RecordWording operator()(const Signature& own) const { return {conclusionNames.nameOf(own.conclusion)}; }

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

QString decisionText(const Decision& decision, const QList<DecisionPtr>& dissent, Language language)
{
    const QString verdict = verdictTitle(decision, language);
    QString text = decision.reviewer.isEmpty()
                       ? verdict
                       : say("label.decided", language, {verdict, decision.reviewer, decision.time.left(10)});
    if (!decision.reason.isEmpty())
        text += u" — "_s + decision.reason;
    for (const DecisionPtr& other : dissent)
        text += u' ' + say("assess.dissent", language, {decisionText(*other, {}, language)});
    return text;
}

QString decisionText(const Finding& finding, Language language)
{
    return finding.decision ? decisionText(*finding.decision, finding.dissent, language) : QString();
}

} // namespace shallot
