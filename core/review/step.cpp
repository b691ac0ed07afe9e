#include "core/review/step.h"

#include "core/formats/common/new_part.h"
#include "core/formats/format.h"
#include "core/project/traceability.h"
#include "core/review/document_editor.h"
#include "core/review/habit_answers.h"
#include "core/review/offers.h"
#include "core/rewrite/slots.h"

namespace shallot {

namespace {

using Job = DocumentEditor::Job;

QString slotLeftIn(const Request& request, const Finding& finding, const Review& review)
{
    if (request.source && review.documentOf(finding))
        return unfilledSlot(review.documentOf(finding)->source(finding.location().part).text(), *request.source);
    const Item* item = review.itemOf(finding);
    return request.statement && item ? unfilledSlot(item->text(), *request.statement + request.newParts.join(u' '))
                                     : QString();
}

std::optional<Message> objectionToAccepting(const Request& request, const Finding& finding, const Review& review)
{
    if (finding.refusal())
        return *finding.refusal();
    if (!finding.fix())
        return finding.asksFor() ? Message{"decide.needsName", {partyNames.nameOf(*finding.asksFor())}}
                                 : Message{"decide.noFix"};
    const Finding* habit = review.find(request.habitId);
    if (finding.fix()->changesMeaning() && request.findingIds.size() > 1
        && !(habit && isConvertedWith(*habit, finding)))
        return Message{"decide.oneAtATime"};
    return std::nullopt;
}

// Nothing unless the verdict is an entry of the finding's thread.
std::optional<Move> moveFor(Verdict verdict, const Finding& finding)
{
    const bool wasClosed = finding.decision && finding.decision->is<ThreadEntry>();
    if (verdict == Verdict::Confirm || (verdict == Verdict::Reopen && wasClosed))
        return Move::Confirm;
    // Only its thread keeps such a finding, so rejecting it must end that.
    if (verdict == Verdict::Close
        || (verdict == Verdict::Reject && finding.stage == Stage::ToVerify && !finding.isFound))
        return Move::Close;
    return verdict == Verdict::Verify ? std::optional(Move::Verify) : std::nullopt;
}

std::optional<Message> objectionToMoving(const Request& request, const Finding& finding, const Review& review)
{
    if (!canMove(finding, request.verdict)) {
        if (finding.stage >= Stage::Verified)
            return Message{"decide.alreadyDecided"};
        return Message{request.verdict == Verdict::Confirm ? MessageId("thread.alreadyConfirmed")
                                                           : "thread.notConfirmed"};
    }
    // Closing a blocker that a rule still finds is waiving it.
    if (request.verdict == Verdict::Confirm || finding.severity != Severity::Blocker || !finding.isFound
        || !finding.stands())
        return std::nullopt;
    if (!review.settings().config.allowsWaivers)
        return Message{"decide.noWaivers"};
    return request.reason.trimmed().isEmpty() ? std::optional(Message{"decide.waiverNeedsReason"}) : std::nullopt;
}

// Why the verdict cannot be given on this finding, if it cannot.
std::optional<Message> objectionTo(const Request& request, const Finding& finding, const Review& review)
{
    const bool isBlocker = finding.severity == Severity::Blocker;
    if (request.verdict >= Verdict::Confirm)
        return objectionToMoving(request, finding, review);
    if (request.verdict == Verdict::Reopen)
        return finding.state == State::Open ? std::optional(Message{"decide.alreadyOpen"}) : std::nullopt;
    if (finding.state == State::Accepted || (request.verdict == Verdict::Defer && finding.state != State::Open))
        return Message{"decide.alreadyDecided"};
    if (request.verdict == Verdict::Defer && finding.stage == Stage::ToVerify && !finding.isFound)
        return Message{"thread.firesNoLonger"};
    if (request.verdict == Verdict::Defer && isBlocker)
        return Message{"decide.blockerDeferred"};
    if (request.verdict == Verdict::Reject && isBlocker && !review.settings().config.allowsWaivers)
        return Message{"decide.noWaivers"};
    if (request.verdict == Verdict::Reject && isBlocker && request.reason.trimmed().isEmpty())
        return Message{"decide.waiverNeedsReason"};
    if (request.verdict == Verdict::Accept)
        return objectionToAccepting(request, finding, review);
    const Item* item = review.itemOf(finding);
    if (item && changesText(request.verdict)) {
        if (auto refusal = refusalOf(*review.documentOf(finding), *item, review.settings()))
            return refusal;
    }
    if (const QString slot = slotLeftIn(request, finding, review); !slot.isEmpty())
        return Message{"decide.unfilledSlot", {slot}};
    const bool isEditable =
        request.source ? review.documentOf(finding)
                             && (!item || item->layout.marker.style != CommentStyle::None || item->layout.isEditable)
                       : item && review.documentOf(finding)->format->canEdit(*item);
    if ((request.verdict == Verdict::Edit || request.verdict == Verdict::Rewrite) && !isEditable)
        return Message{"decide.notEditable"};
    return std::nullopt;
}

// The editor adds what comes of carrying it out.
Payload payloadFor(Verdict verdict, const DecidedFinding& finding, const Item* item)
{
    const QString text = item ? item->text() : QString();
    switch (verdict) {
    case Verdict::Accept:
        return TextChange{finding, ChangeOrigin::Fix, text};
    case Verdict::Edit:
        return TextChange{finding, ChangeOrigin::OwnText, text};
    case Verdict::Rewrite:
        return TextChange{finding, ChangeOrigin::Rewrite, text};
    case Verdict::Defer:
        return Deferral{finding};
    case Verdict::Reject:
        return Rejection{finding};
    default:
        return Reopening{finding};
    }
}

Decision decisionOn(const Finding& finding, const Review& review, const Request& request, const QString& reviewer,
                    const QString& time)
{
    if (const auto move = moveFor(request.verdict, finding)) {
        Decision record = threadRecordOn(finding, review.project(), *move, reviewer);
        record.reason = request.reason.simplified();
        return record;
    }
    const Item* item = review.itemOf(finding);
    return {.reviewer = reviewer,
            .time = time,
            .reason = request.reason.simplified(),
            .subjectId = finding.id(),
            .file = review.locationOf(finding).file,
            .itemId = item ? item->id : QString(),
            .itemKey = item ? item->key : QString(),
            .textHash = textHashOf(item),
            .payload = payloadFor(request.verdict, DecidedFinding::of(finding), item)};
}

// In a group, the findings that the verdict does not suit are passed over. Alone, such a finding is an error.
Result<QList<const Finding*>> chosenFindings(const Review& review, const Request& request, QList<SkippedFix>& skipped)
{
    QList<const Finding*> chosen;
    std::optional<Error> objection;
    for (const QString& id : request.findingIds) {
        const Finding* finding = review.find(id);
        if (!finding)
            return failure(Message{"decide.unknownFinding", {id}});
        const auto cause = objectionTo(request, *finding, review);
        if (!cause) {
            chosen.append(finding);
            continue;
        }
        const Location place = review.locationOf(*finding);
        const Error error{*cause, place.file, place.line};
        objection = objection.value_or(error);
        if (changesText(request.verdict) && finding->stands() && finding->suggestion())
            skipped.append({id, error});
    }
    if (chosen.isEmpty())
        return tl::unexpected(objection.value_or(Error{Message{"decide.nothingChosen"}}));
    return chosen;
}

// Several lines for a statement of one line are the parts of a split.
Result<Fix> fixFromText(const Review& review, const Finding& finding, const Request& request)
{
    const Item& item = *review.itemOf(finding);
    const auto cleaned = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).remove(u'\r').trimmed();
    };
    const QString wanted = cleaned(request.statement.value_or(QString()));
    QStringList parts{wanted};
    std::ranges::transform(request.newParts, std::back_inserter(parts), cleaned);
    if (parts.size() > 1 && !parts.contains(QString()))
        return Fix::leadingTo(item.text(), parts);
    const bool isSplit = !item.text().contains(u'\n') && wanted.contains(u'\n') && !wanted.contains(u"\n- ");
    if (wanted.isEmpty() || wanted == item.text())
        return failure(Message{"decide.noChange"});
    return Fix::leadingTo(item.text(), isSplit ? wanted.split(u'\n', Qt::SkipEmptyParts) : QStringList{wanted});
}

// One rewrite for each requirement. It decides every finding of that requirement that it resolves.
Result<void> rewriteItems(DocumentEditor& editor, const QList<Job>& jobs, const Review& review, const Request& request)
{
    QList<Job> rewrites;
    QHash<qsizetype, const Decision*> byItem;
    for (Job job : jobs) {
        if (byItem.contains(job.finding->where.item) || !job.finding->fix() || job.finding->fix()->changesMeaning())
            continue;
        job.fix = review.rewriteOf(job.finding->where);
        byItem.insert(job.finding->where.item, job.decision);
        if (job.fix)
            rewrites.append(job);
    }
    if (rewrites.isEmpty())
        return {};
    auto done = editor.applyFixes(rewrites, request.bumpsVersion);
    for (const Job& job : jobs) {
        const Decision* rewrite = byItem.value(job.finding->where.item);
        if (rewrite && job.finding->fix() && !editor.stillHas(*job.finding)) {
            job.decision->itemKey = rewrite->itemKey;
            job.change().textAfter = rewrite->as<TextChange>()->textAfter;
            job.change().hunks = rewrite->as<TextChange>()->hunks;
        }
    }
    return done;
}

Result<void> carryOut(DocumentEditor& editor, QList<Job> jobs, const Review& review, const Request& request)
{
    switch (request.verdict) {
    case Verdict::Accept:
        return editor.applyFixes(jobs, request.bumpsVersion);
    case Verdict::Rewrite:
        return rewriteItems(editor, jobs, review, request);
    case Verdict::Edit:
        if (request.source)
            return editor.replaceSource(jobs.first(), *request.source, request.bumpsVersion);
        return fixFromText(review, *jobs.first().finding, request).and_then([&](const Fix& fix) {
            jobs.first().fix = fix;
            return editor.applyFixes(jobs.mid(0, 1), request.bumpsVersion);
        });
    case Verdict::Defer:
        return editor.addMarkers(jobs);
    case Verdict::Reopen:
        return editor.reopen(jobs);
    default:
        return {};
    }
}

} // namespace

bool canMove(const Finding& finding, Verdict verdict)
{
    if (verdict == Verdict::Confirm)
        return finding.stage != Stage::Confirmed && finding.stage != Stage::Closed;
    return finding.stage != Stage::Open
           && finding.stage < (verdict == Verdict::Verify ? Stage::Verified : Stage::Closed);
}

Result<Step> plan(const Review& review, const Request& request, const QString& reviewer)
{
    IdMint ids(review.project());
    return plan(review, request, reviewer, ids);
}

Result<Step> plan(const Review& review, const Request& request, const QString& reviewer, IdMint& ids)
{
    Step step;
    const auto chosen = chosenFindings(review, request, step.skipped);
    if (!chosen)
        return failureOf(chosen);
    const QString time = timestampNow();
    for (const Finding* finding : *chosen)
        step.decisions.append(decisionOn(*finding, review, request, reviewer, time));
    QMap<qsizetype, QList<Job>> byDocument;
    for (qsizetype i = 0; i < chosen->size(); ++i) {
        if (chosen->at(i)->where.document >= 0 && !step.decisions[i].is<ThreadEntry>())
            byDocument[chosen->at(i)->where.document].append({chosen->at(i), &step.decisions[i], {}});
    }
    for (auto jobs = byDocument.cbegin(); jobs != byDocument.cend(); ++jobs) {
        DocumentEditor editor(review, jobs.key(), ids, reviewer);
        if (const auto done = carryOut(editor, jobs.value(), review, request); !done)
            return failure(done.error(), review.project().document(jobs.key()).file);
        step.changes += editor.changes();
        step.skipped = editor.skipped() + step.skipped;
    }
    if (changesText(request.verdict))
        step.decisions.removeIf([](const Decision& decision) { return decision.as<TextChange>()->hunks.isEmpty(); });
    if (step.decisions.isEmpty())
        return tl::unexpected(step.skipped.isEmpty() ? Error{Message{"decide.noChange"}} : step.skipped.first().cause);
    return step;
}

SourceChange proposedChange(const Review& review, const Finding& finding, const Fix& fix)
{
    IdMint ids(review.project());
    return sourceChangeOf(fix, *review.documentOf(finding), review.itemOf(finding), review.settings(), ids);
}

QString ChangeWarning::in(Language language) const
{
    QStringList sentences;
    if (!status.isEmpty())
        sentences << say("warn.approved", language, {itemId, status});
    if (!version.isEmpty())
        sentences << say("warn.versioned", language, {itemId, version});
    if (!pinnedLinks.isEmpty())
        sentences << say("warn.pinned", language, {pinnedLinks.join(u", ")});
    return sentences.join(u' ');
}

std::optional<ChangeWarning> warningAbout(const Review& review, const Item& item)
{
    const Field* status = approvedStatus(item, review.settings().lexicon());
    const QString version = item.value(u"version").toInt() > 0 ? item.value(u"version") : QString();
    if (!status && version.isEmpty())
        return std::nullopt;
    return ChangeWarning{item.id, status ? status->value : QString(), version,
                         version.isEmpty() ? QStringList() : pinnedLinksTo(review.project(), item)};
}

QList<ChangeWarning> warningsFor(const Review& review, const Request& request)
{
    QList<ChangeWarning> warnings;
    QSet<const Item*> seen;
    QList<SkippedFix> skipped;
    for (const Finding* finding : chosenFindings(review, request, skipped).value_or(QList<const Finding*>())) {
        const Item* item = review.itemOf(*finding);
        if (!changesText(request.verdict) || !item || seen.contains(item))
            continue;
        seen.insert(item);
        if (const auto warning = warningAbout(review, *item))
            warnings << *warning;
    }
    return warnings;
}

QString meaningChangeOf(const Review& review, const Request& request, Language language)
{
    const bool acceptsOne = request.verdict == Verdict::Accept && request.findingIds.size() == 1;
    const Finding* finding = acceptsOne ? review.find(request.findingIds.first()) : nullptr;
    return finding && finding->fix() ? finding->meaningChange(language) : QString();
}

} // namespace shallot
