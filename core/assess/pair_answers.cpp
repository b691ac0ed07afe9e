#include "core/assess/pair_answers.h"

#include "core/assess/remarks.h"

namespace shallot {

Result<Step> answerPair(Session& session, const QString& findingId, PairVerdict verdict, const QString& reason,
                        Language language)
{
    const Review& review = *session.review();
    const Finding* finding = review.find(findingId);
    if (!finding || !finding->as<AlikePair>())
        return failure(Message{finding ? MessageId("pair.noPair") : "decide.unknownFinding", {findingId}});
    Decision answer = statementOn(review, finding->where, PairAnswer{verdict}, reason, session.reviewer());
    answer.subjectId = pairPrefix + findingId;
    const Verdict move = verdict == PairVerdict::Fine ? Verdict::Reject : Verdict::Confirm;
    // An answer that only changes its mind about which of the two it is.
    if (move == Verdict::Confirm && finding->stage == Stage::Confirmed)
        return Step{.decisions = {answer}};
    const QString words =
        reason.trimmed().isEmpty() ? sayName<pairVerdictNames>("verdict.", verdict, language) : reason;
    return session.plan({{findingId}, move, words}).map([&answer](Step step) {
        step.decisions << answer;
        return step;
    });
}

} // namespace shallot
