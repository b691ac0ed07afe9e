#include "core/assist/suggestions.h"

#include "core/assess/proposals.h"
#include "core/assist/lookup.h"
#include "core/assist/rewrite_check.h"
#include "core/base/hash.h"
#include "core/report/summary.h"

namespace shallot {

namespace {

Result<Step> asSuggestion(Session& session, ItemRef item, const Payload& payload, const QString& reason,
                          const QString& subject)
{
    Decision record = statementOn(*session.review(), item, payload, reason, session.reviewer());
    if (record.reason.isEmpty())
        return failure(Message{"assess.needsReason"});
    record.subjectId = shortHash({record.reviewer, record.itemKey, record.textHash, subject});
    record.isProposal = true;
    return Step{.decisions = {record}};
}

// An edit settles a finding. Where the rewrite settles none, its reason becomes one.
Result<Step> rewriting(Session& session, ItemRef item, const QStringList& parts, const QString& reason)
{
    Request request{.verdict = Verdict::Edit, .reason = reason, .statement = parts.value(0), .newParts = parts.mid(1)};
    const RewriteCheck check(*session.review(), item, parts);
    if (!check.resolved.isEmpty()) {
        request.findingIds = {(*std::ranges::min_element(check.resolved, {}, &Finding::severity))->id()};
        return session.plan(request);
    }
    Session trial = session;
    auto raised =
        raiseFinding(*session.review(), item, {.severity = Severity::Minor, .reason = reason}, session.reviewer());
    if (const auto staged = raised.and_then([&](Step& step) { return trial.stage(step); }); !staged)
        return failureOf(staged);
    trial.refresh(ReviewScope::ChangedDocuments);
    request.findingIds = {shortHash({raised->decisions.first().subjectId})};
    return trial.plan(request).map([&](Step step) {
        step.decisions = raised->decisions + step.decisions;
        return step;
    });
}

Result<Step> doingAsSuggested(Session& session, const Decision& suggestion)
{
    const Review& review = *session.review();
    const ItemRef item = review.project().findKey(suggestion.itemKey);
    const QString reason = suggestion.reason + u" — "_s + suggestion.reviewer;
    const auto stale = failure(Message{"assess.proposalStale"}, suggestion.file);
    if (const auto* answer = suggestion.as<SuggestedAnswer>()) {
        auto questions = questionsNamed(review, answer->questionIds, answer->response);
        if (!questions)
            return stale;
        // What a person has answered meanwhile stays.
        questions->removeIf([](const Question& question) { return question.answer != nullptr; });
        return answersTo(review, *questions, answer->response, reason, session.reviewer());
    }
    if (!item.isValid() || textHashOf(&review.project().item(item)) != suggestion.textHash)
        return stale;
    if (const auto* rewrite = suggestion.as<SuggestedRewrite>())
        return rewriting(session, item, rewrite->parts, reason);
    const RaisedFinding& raised = suggestion.as<SuggestedFinding>()->raised;
    return raiseFinding(review, item, {{raised.offset, raised.offset + raised.words.size()}, raised.severity, reason},
                        session.reviewer());
}

} // namespace

QString assistantName(const QString& given)
{
    constexpr qsizetype longest = 60;
    const QString name = given.simplified().left(longest);
    return name.isEmpty() ? u"assistant"_s : name + u" (assistant)"_s;
}

Result<Step> suggestRewrite(Session& session, ItemRef item, const QStringList& parts, const QString& reason)
{
    // Tried in memory, so that nobody is asked about a change which the file cannot take.
    return asSuggestion(session, item, SuggestedRewrite{session.review()->project().item(item).text(), parts}, reason,
                        u"rewrite"_s)
        .and_then([&](const Step& step) {
            return rewriting(session, item, parts, reason).map([&](const Step&) { return step; });
        });
}

Result<Step> suggestAnswer(Session& session, const QString& questionId, Response response, const QString& reason)
{
    auto questions = questionsNamed(*session.review(), {questionId}, response);
    if (!questions)
        return failureOf(questions);
    questions->removeIf([](const Question& question) { return question.answer != nullptr; });
    if (questions->isEmpty())
        return failure(Message{"assist.answered"});
    SuggestedAnswer answer{questions->first().asked, response};
    for (const Question& question : std::as_const(*questions))
        answer.questionIds << question.id;
    return asSuggestion(session, questions->first().item, answer, reason, questionId);
}

Result<Step> suggestFinding(Session& session, ItemRef item, const OwnFinding& finding)
{
    return raiseFinding(*session.review(), item, {finding.words, finding.severity, finding.reason}, {})
        .and_then([&](const Step& step) {
            const RaisedFinding& raised = *step.decisions.first().as<RaisedFinding>();
            return asSuggestion(session, item, SuggestedFinding{raised}, finding.reason, u"finding "_s + raised.words);
        });
}

Result<Step> adopt(Session& session, const Decision& proposal)
{
    if (!proposal.isSuggestion())
        return requestFor(*session.review(), proposal).and_then([&](const Request& request) {
            return session.plan(request);
        });
    return doingAsSuggested(session, proposal).map([&](Step step) {
        const Review& review = *session.review();
        step.decisions << statementOn(review, review.project().findKey(proposal.itemKey), Adoption{proposal.reviewer},
                                      {}, session.reviewer());
        step.decisions.last().subjectId = replyIdOf(proposal);
        return step;
    });
}

QStringList evidenceFor(const Review& review, const Decision& suggestion, Language language)
{
    const ItemRef item = review.project().findKey(suggestion.itemKey);
    if (const auto* rewrite = suggestion.as<SuggestedRewrite>())
        return item.isValid() ? RewriteCheck(review, item, rewrite->parts).lines(language) : QStringList();
    if (const auto* finding = suggestion.as<SuggestedFinding>())
        return {severityTitle(finding->raised.severity, language) + u": “"_s + finding->raised.words + u'”',
                finding->raised.statement};
    const auto* answer = suggestion.as<SuggestedAnswer>();
    if (!answer)
        return {};
    const Inquiry inquiry{
        .parts = questionsNamed(review, answer->questionIds, answer->response).value_or(QList<Question>())};
    if (inquiry.parts.isEmpty())
        return {say("assess.proposalStale", language)};
    QStringList lines{textOfQuestion(answer->question, language)};
    for (const ItemRef ref : inquiry.items())
        lines << review.project().item(ref).id + u": "_s + review.project().item(ref).text();
    return lines + inquiry.evidence(review, language);
}

} // namespace shallot
