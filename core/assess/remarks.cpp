#include "core/assess/remarks.h"

#include "core/review/review_log.h"

namespace shallot {

namespace {

Result<Step> withReason(const Decision& decision)
{
    if (decision.reason.isEmpty() && !decision.takesBack())
        return failure(Message{"assess.needsReason"});
    return Step{.decisions = {decision}};
}

} // namespace

Decision statementOn(const Review& review, ItemRef item, const Payload& payload, const QString& reason,
                     const QString& reviewer)
{
    Decision decision{.reviewer = reviewer,
                      .time = timestampNow(),
                      .reason = reason.simplified(),
                      .subjectId = ReviewLog::newStepId(),
                      .payload = payload};
    if (item.isValid()) {
        const Item& subject = review.project().item(item);
        decision.file = review.project().document(item.document).file;
        decision.itemId = subject.id;
        decision.itemKey = subject.key;
        decision.textHash = textHashOf(&subject);
    }
    return decision;
}

Result<Step> raiseFinding(const Review& review, ItemRef item, const OwnFinding& finding, const QString& reviewer)
{
    const QString& text = review.project().item(item).text();
    const Span words =
        finding.words.isEmpty() || finding.words.end > text.size() ? Span{0, text.size()} : finding.words;
    const QString proposed = finding.proposedText.normalized(QString::NormalizationForm_C).trimmed();
    const RaisedFinding raised{.severity = finding.severity,
                               .statement = text,
                               .words = words.of(text).toString(),
                               .offset = words.begin,
                               .proposedText = proposed == text ? QString() : proposed};
    return withReason(statementOn(review, item, raised, finding.reason, reviewer));
}

Result<Step> commentOn(const Review& review, ItemRef item, const QString& text, const QString& reviewer)
{
    return withReason(statementOn(review, item, Comment{}, text, reviewer));
}

Result<Step> justifyDerivation(const Review& review, ItemRef item, const QString& reason, const QString& reviewer)
{
    const Item& derived = review.project().item(item);
    Decision justification = statementOn(review, item, Justification{}, reason, reviewer);
    justification.subjectId = statementId(derived, derivationTopic);
    const bool withdraws = justification.reason.isEmpty();
    if (withdraws && !review.record().justificationOf(derived))
        return failure(Message{"assess.needsReason"});
    if (!withdraws && review.graph().has(item, Relation::Kind::Parent))
        return failure(Message{"trace.hasParent", {derived.id}});
    Step step{.decisions = {justification}};
    for (const Finding& finding : review.findingsOf(item)) {
        if (finding.rule()->id != u"LINK-ORPHAN" || finding.state != (withdraws ? State::Rejected : State::Open))
            continue;
        const DecidedFinding decided = DecidedFinding::of(finding);
        step.decisions << statementOn(
            review, item, withdraws ? Payload(Reopening{decided}) : Payload(Rejection{decided}), reason, reviewer);
        step.decisions.last().subjectId = finding.id();
    }
    return step;
}

Result<Step> overrideAxis(const Review& review, ItemRef item, Axis axis, std::optional<int> score,
                          const QString& reason, const QString& reviewer)
{
    if (!review.projectScorecardOf(item)[axis].score || score.value_or(0) < 0
        || score.value_or(0) > highestScoreOf(axis))
        return failure(Message{"assess.badScore", {axisNames.nameOf(axis), QString::number(highestScoreOf(axis))}});
    const Payload payload = score ? Payload(ScoreOverride{axis, *score}) : Payload(OverrideWithdrawal{axis});
    Decision decision = statementOn(review, item, payload, reason, reviewer);
    decision.subjectId = statementId(review.project().item(item), axisNames.nameOf(axis));
    return withReason(decision);
}

} // namespace shallot
