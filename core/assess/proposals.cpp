#include "core/assess/proposals.h"

#include "core/base/files.h"
#include "core/review/decision_text.h"
#include "core/review/hunks.h"
#include "core/review/log_chain.h"
#include "core/review/review_log.h"

#include <QDir>

namespace shallot {

namespace {

// The assessor may have opened the project from another folder, and the requirement may have moved.
const Finding* findingOf(const Review& review, const Decision& proposal)
{
    const DecidedFinding* decided = proposal.finding();
    if (!decided)
        return nullptr;
    if (const Finding* finding = review.find(proposal.subjectId))
        return finding;
    const auto found = std::ranges::find_if(review.findings(), [&](const Finding& finding) {
        return finding.where.isValid() && decided->hasRuleAndWordsOf(finding)
               && review.itemOf(finding)->id == proposal.itemId;
    });
    return found == review.findings().end() ? nullptr : &*found;
}

bool isFollowedBy(const Decision& proposal, const DecisionPtr& later)
{
    return later && !later->isProposal && later->time >= proposal.time;
}

// Its requirement has other words by now, or a person has answered the question.
bool hasLapsed(const Review& review, const Decision& suggestion)
{
    const ItemRef item = review.project().findKey(suggestion.itemKey);
    if (!suggestion.itemKey.isEmpty()
        && (!item.isValid() || textHashOf(&review.project().item(item)) != suggestion.textHash))
        return true;
    const auto* answer = suggestion.as<SuggestedAnswer>();
    return answer && std::ranges::all_of(answer->questionIds, [&](const QString& id) {
               return isFollowedBy(suggestion, review.decisionOn(id));
           });
}

// What the assessor asked for.
Verdict verdictBehind(const Decision& proposal)
{
    if (const auto* change = proposal.as<TextChange>()) {
        switch (change->origin) {
        case ChangeOrigin::Fix:
            return Verdict::Accept;
        case ChangeOrigin::OwnText:
            return Verdict::Edit;
        case ChangeOrigin::Rewrite:
            return Verdict::Rewrite;
        }
    }
    if (proposal.is<Deferral>())
        return Verdict::Defer;
    return proposal.is<Rejection>() ? Verdict::Reject : Verdict::Reopen;
}

} // namespace

std::pair<QString, QString> proposedTexts(const Decision& proposal)
{
    if (const auto* rewrite = proposal.as<SuggestedRewrite>())
        return {rewrite->textBefore, rewrite->parts.join(u'\n')};
    const auto* change = proposal.as<TextChange>();
    return change ? std::pair(change->textBefore, change->textAfter) : std::pair<QString, QString>();
}

QString replyIdOf(const Decision& proposal)
{
    return replyPrefix + proposal.subjectId;
}

Result<qsizetype> importLogs(const QString& folder, const QString& root)
{
    const ChainCheck check = verifyLogs({folder});
    if (check.files == 0)
        return failure(Message{"assess.noLog"}, folder);
    QList<std::pair<QString, QByteArray>> copies;
    for (const QString& path : ReviewLog::filesIn(folder, {u"*.jsonl"_s, u"*.jsonl.head"_s, u"signoff-*.json"_s})) {
        const QString target = ReviewLog::folderIn(root) + u'/' + path.section(u'/', -2);
        const auto bytes = readFile(path);
        if (!bytes)
            return failureOf(bytes);
        // A log only grows, so an imported one must continue the one that is here.
        const QByteArray known = readFile(target).value_or(QByteArray()).replace("\r\n", "\n");
        if (!path.endsWith(u".head") && !QByteArray(*bytes).replace("\r\n", "\n").startsWith(known))
            return failure(Message{"assess.logDiffers"}, path);
        copies.append({target, *bytes});
    }
    for (const auto& [target, bytes] : std::as_const(copies)) {
        QDir().mkpath(QFileInfo(target).path());
        if (const auto written = writeFile(target, bytes); !written)
            return failureOf(written);
    }
    return check.files;
}

DecisionPtr replyOn(const Review& review, const Decision& proposal)
{
    const DecisionPtr reply = review.decisionOn(replyIdOf(proposal));
    return isFollowedBy(proposal, reply) ? reply : nullptr;
}

QList<DecisionPtr> pendingProposals(const Review& review)
{
    QHash<QString, DecisionPtr> latest;
    for (const DecisionPtr& decision : review.record().all()) {
        if (decision->isProposal)
            latest.insert(decision->subjectId + decision->reviewer, decision);
    }
    QList<DecisionPtr> pending = review.record().all();
    pending.removeIf([&](const DecisionPtr& proposal) {
        if (!proposal->isProposal || proposal->takesBack()
            || latest.value(proposal->subjectId + proposal->reviewer) != proposal)
            return true;
        if (replyOn(review, *proposal))
            return true;
        if (proposal->isSuggestion())
            return hasLapsed(review, *proposal);
        const Finding* finding = findingOf(review, *proposal);
        return !finding || finding->state == State::Accepted
               || isFollowedBy(*proposal, review.decisionOn(finding->id()));
    });
    return pending;
}

Result<Request> requestFor(const Review& review, const Decision& proposal)
{
    const Finding* finding = findingOf(review, proposal);
    const Verdict verdict = verdictBehind(proposal);
    const auto changed = failure(Message{"assess.proposalStale"}, proposal.file);
    if (!finding || (verdict != Verdict::Accept && textHashOf(review.itemOf(*finding)) != proposal.textHash))
        return changed;
    Request request{{finding->id()}, verdict, proposal.reason};
    if (verdict == Verdict::Rewrite && finding->where.isValid())
        request.findingIds = review.openIdsOf(finding->where);
    if (verdict != Verdict::Edit || !review.documentOf(*finding))
        return request;
    const TextChange& change = *proposal.as<TextChange>();
    request.newParts = newPartsIn(change.hunks);
    if (!request.newParts.isEmpty()) {
        request.statement = change.textAfter.left(change.textAfter.size() - request.newParts.join(u'\n').size());
        return request;
    }
    const Item* item = review.itemOf(*finding);
    QString source = review.documentOf(*finding)->source(finding->location().part).text();
    for (const Hunk& hunk : change.hunks) {
        const qsizetype inItem =
            item ? source.indexOf(hunk.before, lineStartAt(source, std::min(item->source.begin, source.size()))) : -1;
        const bool isInItem = inItem >= 0 && inItem <= item->source.end;
        if (!isInItem && source.count(hunk.before) != 1)
            return changed;
        source.replace(isInItem ? inItem : source.indexOf(hunk.before), hunk.before.size(), hunk.after);
    }
    request.source = source;
    return request;
}

Result<Step> replyTo(const Decision& proposal, const QString& text, const QString& reviewer)
{
    if (text.trimmed().isEmpty())
        return failure(Message{"assess.needsReason"});
    if (!proposal.finding() && !proposal.isSuggestion())
        return failure(Message{"assess.unknownProposal", {proposal.subjectId}});
    const RecordWording wording = wordingOf(proposal);
    return Step{.decisions = {{.reviewer = reviewer,
                               .time = timestampNow(),
                               .reason = text.simplified(),
                               .subjectId = replyIdOf(proposal),
                               .file = proposal.file,
                               .itemId = proposal.itemId,
                               .itemKey = proposal.itemKey,
                               .textHash = proposal.textHash,
                               .payload = ProposalReply{wording.topic, wording.detail}}}};
}

} // namespace shallot
