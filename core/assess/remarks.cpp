#include "core/assess/remarks.h"

#include "core/review/review_log.h"

namespace shallot {

namespace {

Result<Step> withReason(const Decision& decision)
{
    if (decision.reason.isEmpty() && decision.verdict != Verdict::Reopen)
        return failure(Message{"assess.needsReason"});
    return Step{.decisions = {decision}};
}

} // namespace

Decision statementOn(const Review& review, ItemRef item, Verdict verdict, const QString& reason,
                     const QString& reviewer)
{
    Decision decision{.verdict = verdict,
                      .findingId = ReviewLog::newStepId(),
                      .reviewer = reviewer,
                      .time = timestampNow(),
                      .reason = reason.simplified()};
    if (item.isValid()) {
        const Item& own = review.project().item(item);
        decision.file = review.project().document(item.document).file;
        decision.itemId = own.id;
        decision.itemKey = own.key;
        decision.textHash = textHashOf(&own);
    }
    return decision;
}

Result<Step> raiseFinding(const Review& review, ItemRef item, const OwnFinding& finding, const QString& reviewer)
{
    const QString& text = review.project().item(item).text();
    const Span words =
        finding.words.isEmpty() || finding.words.end > text.size() ? Span{0, text.size()} : finding.words;
    const QString proposed = finding.proposedText.normalized(QString::NormalizationForm_C).trimmed();
    Decision decision = statementOn(review, item, Verdict::Raise, finding.reason, reviewer);
    decision.rule = u"REVIEWER"_s;
    decision.severity = finding.severity;
    decision.excerpt = words.of(text).toString();
    decision.arguments = {QString::number(words.begin)};
    decision.textBefore = text;
    decision.textAfter = proposed == text ? QString() : proposed;
    return withReason(decision);
}

Result<Step> commentOn(const Review& review, ItemRef item, const QString& text, const QString& reviewer)
{
    return withReason(statementOn(review, item, Verdict::Comment, text, reviewer));
}

Result<Step> overrideAxis(const Review& review, ItemRef item, Axis axis, std::optional<int> score,
                          const QString& reason, const QString& reviewer)
{
    if (!review.projectScorecardOf(item)[axis].score || score.value_or(0) < 0
        || score.value_or(0) > highestScoreOf(axis))
        return failure(Message{"assess.badScore", {axisNames.nameOf(axis), QString::number(highestScoreOf(axis))}});
    Decision decision = statementOn(review, item, score ? Verdict::Override : Verdict::Reopen, reason, reviewer);
    decision.rule = decision.variant = axisNames.nameOf(axis);
    decision.findingId = statementId(review.project().item(item), decision.variant);
    decision.excerpt = score ? QString::number(*score) : QString();
    return withReason(decision);
}

} // namespace shallot
