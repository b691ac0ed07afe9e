#include "core/frs/guided_review.h"

#include "core/base/files.h"
#include "core/base/write_lock.h"
#include "core/formats/frs/new_entries.h"
#include "core/formats/packaged/new_paragraphs.h"
#include "core/frs/frs_state.h"
#include "core/frs/issue_text.h"
#include "core/frs/outcomes.h"
#include "core/kinds/frs/frs.h"
#include "core/kinds/frs/frs_inputs.h"
#include "core/rules/frs/frs_rules.h"

#include <QDir>

namespace shallot {

namespace {

QList<const Finding*> openIn(const Review& review, qsizetype document, bool contractOnly)
{
    QList<const Finding*> findings = findingsBySeverity(review, document);
    findings.removeIf([contractOnly](const Finding* f) {
        return f->state != State::Open || (contractOnly && !isOfContract(*f) && f->severity != Severity::Blocker);
    });
    return findings;
}

void countFindings(FrsResult& result, const QList<const Finding*>& findings)
{
    result.counts = {};
    for (const Finding* finding : findings)
        ++result.counts.at(static_cast<std::size_t>(finding->severity));
}

} // namespace

FrsRun frsRunOf(const Review& review, const QStringList& files, OutputMode mode, bool contractOnly)
{
    FrsRun run{mode, contractOnly};
    for (const QString& file : files) {
        const qsizetype index = review.project().indexOfFile(file);
        if (index < 0)
            continue;
        const Document& document = review.project().document(index);
        FrsResult& result = run.results.emplace_back(FrsResult{
            file, frsIdOf(review.project(), index), frsOf(document) ? frsOf(document)->title : QString(),
            frsInputsOf(review.settings()).issues.byFile.value(file).number, file == u"-" || file == u"pasted.md"});
        result.disposition = frsOf(document) ? Disposition::Pending : Disposition::NotFrs;
        if (frsOf(document))
            countFindings(result, openIn(review, index, contractOnly));
    }
    return run;
}

GuidedReview::GuidedReview(std::shared_ptr<Session> session, FrsRun run)
    : m_session(std::move(session)), m_run(std::move(run))
{
    beginNext();
}

GuidedReview GuidedReview::detached() const
{
    GuidedReview copy = *this;
    copy.m_session = std::make_shared<Session>(*m_session);
    return copy;
}

void GuidedReview::adopt(FrsRun run)
{
    m_run = std::move(run);
    if (m_run.halt)
        stop();
}

QList<const Finding*> GuidedReview::openFindings() const
{
    return openIn(review(), document(), m_run.contractOnly);
}

QString GuidedReview::signatureOf(const Finding& finding) const
{
    const Item* item = review().itemOf(finding);
    const bool isInFlow = !item && !finding.location().spans.isEmpty() && !finding.location().spans.first().isEmpty();
    const QString& source = part().source.text();
    // A finding with no item is told from its like by its line, but for a heading's, whose number may change.
    const QStringView line = isInFlow ? Span{lineStartAt(source, finding.location().spans.first().begin),
                                             lineEndAt(source, finding.location().spans.first().begin)}
                                            .of(source)
                                      : QStringView();
    return finding.rule()->id + finding.variant() + finding.excerpt() + (item && item->hasOwnId ? item->id : QString())
           + (line.startsWith(u'#') ? QString() : line.toString());
}

void GuidedReview::beginNext()
{
    m_steps.clear();
    m_seen.clear();
    m_revalidation = 0;
    m_stage = Stage::Done;
    for (++m_index; m_index < m_run.results.size(); ++m_index) {
        FrsResult& result = m_run.results[m_index];
        if (result.disposition != Disposition::Pending)
            continue;
        if (document() < 0 || !frsOf(review().project().document(document()))) {
            result.disposition = Disposition::NotFrs;
            continue;
        }
        const QList<const Finding*> findings = openFindings();
        countFindings(result, findings);
        m_atStart.clear();
        for (const Finding* finding : findingsBySeverity(review(), document())) {
            if (findings.contains(finding) || finding->state == State::Rejected || finding->state == State::Deferred)
                m_atStart.append({finding->id(), signatureOf(*finding), outcomeOf(*finding, review())});
        }
        result.findings = outcomes();
        if (findings.isEmpty() || m_run.mode == OutputMode::ReportOnly) {
            result.disposition = findings.isEmpty() ? Disposition::Clean : Disposition::Skipped;
            result.blockersLeft = result.counts.front();
            continue;
        }
        for (const Finding* finding : findings)
            m_seen.insert(signatureOf(*finding));
        m_original = part().source.text();
        m_stage = Stage::Triage;
        // If its fixes cannot be applied together, the reviewer is asked as usual.
        if (m_run.mode == OutputMode::AutoApply
            && acceptAll([](const Finding& f) { return f.severity != Severity::Blocker; })) {
            QList<const Finding*> blockers = openFindings();
            blockers.removeIf([](const Finding* f) { return f->severity != Severity::Blocker; });
            walk(blockers);
        }
        return;
    }
}

// Those that it began with, and then those that its changes have brought about.
QList<FindingOutcome> GuidedReview::outcomes() const
{
    QList<const Finding*> now = findingsBySeverity(review(), document());
    QList<FindingOutcome> all;
    for (const Begun& begun : m_atStart) {
        auto same = std::ranges::find(std::as_const(now), begun.id, &Finding::id);
        if (same == now.cend())
            same = std::ranges::find_if(std::as_const(now),
                                        [&](const Finding* f) { return signatureOf(*f) == begun.signature; });
        if (same != now.cend()) {
            all << outcomeOf(*now.takeAt(same - now.cbegin()), review());
        } else {
            all << begun.outcome;
            all.last().outcome = FrsOutcome::Resolved;
        }
    }
    const QList<const Finding*> open = openFindings();
    for (const Finding* finding : std::as_const(now)) {
        const auto decides = [finding](const Step& step) {
            return std::ranges::count(step.decisions, finding->id(), &Decision::subjectId) > 0;
        };
        if (open.contains(finding) || std::ranges::any_of(m_steps, decides))
            all << outcomeOf(*finding, review());
    }
    return all;
}

Result<void> GuidedReview::stage(const Request& request)
{
    return m_session->plan(request).and_then([this](Step step) {
        return m_session->stage(step).map([&] {
            m_steps.append(step);
            m_session->refresh();
        });
    });
}

Result<void> GuidedReview::acceptAll(const std::function<bool(const Finding&)>& isChosen)
{
    Request request;
    for (const Finding* finding : openFindings()) {
        if (finding->fix() && !finding->fix()->changesMeaning() && isChosen(*finding))
            request.findingIds << finding->id();
    }
    return request.findingIds.isEmpty() ? Result<void>() : stage(request);
}

Result<void> GuidedReview::triage(Triage choice)
{
    if (choice == Triage::WalkThrough) {
        walk(openFindings());
        return {};
    }
    if (choice == Triage::Skip) {
        m_run.results[m_index].disposition = Disposition::Skipped;
        m_run.results[m_index].blockersLeft = current().counts.front();
        beginNext();
        return {};
    }
    const auto isChosen = [choice](const Finding& f) {
        return choice == Triage::AcceptAll || f.severity == Severity::Blocker;
    };
    return acceptAll(isChosen).map([this] { revalidate(); });
}

void GuidedReview::walk(const QList<const Finding*>& findings)
{
    m_queue.clear();
    for (const Finding* finding : findings) {
        m_queue.append({finding->id(), signatureOf(*finding)});
        m_seen.insert(m_queue.last().signature);
    }
    m_position = 0;
    m_stage = Stage::Finding;
    settlePosition();
}

// An earlier fix may have resolved the next finding too.
void GuidedReview::settlePosition()
{
    const QList<const Finding*> open = openFindings();
    for (; m_position < m_queue.size(); ++m_position) {
        Queued& next = m_queue[m_position];
        auto found = std::ranges::find(open, next.id, &Finding::id);
        if (found == open.end())
            found = std::ranges::find_if(open, [&](const Finding* f) { return signatureOf(*f) == next.signature; });
        if (found != open.end()) {
            next.id = (*found)->id();
            return;
        }
    }
    revalidate();
}

void GuidedReview::revalidate()
{
    QList<const Finding*> secondary = openFindings();
    secondary.removeIf([this](const Finding* finding) { return m_seen.contains(signatureOf(*finding)); });
    if (secondary.isEmpty())
        m_stage = Stage::Approval;
    else if (++m_revalidation >= mostRevalidations)
        m_stage = Stage::Capped;
    else
        walk(secondary);
}

Message GuidedReview::progress() const
{
    return {m_revalidation == 0 ? MessageId("frs.position") : "frs.secondary",
            {QString::number(m_position + 1), QString::number(m_queue.size()), QString::number(m_revalidation)}};
}

Span GuidedReview::passage() const
{
    const Document& reviewed = review().project().document(document());
    const QString& source = reviewed.source().text();
    Span place = finding().sourceSpans(reviewed).value(0);
    if (const Item* item = review().itemOf(finding()))
        place = item->source;
    else if (place.isEmpty())
        return place;
    for (const FrsSection& section : frsOf(reviewed) ? frsOf(reviewed)->sections : QList<FrsSection>())
        place = section.heading().source == place ? section.source() : place;
    const Span lines{lineStartAt(source, place.begin), lineEndAt(source, place.end)};
    return {reviewed.format->isRendered() ? std::max(lines.begin, placedTextAt(reviewed, place.begin).begin)
                                          : lines.begin,
            lines.end};
}

QString GuidedReview::passageWith(const TextEdits& edits) const
{
    const Span lines = passage();
    // A new section of a Word file is its heading and its paragraphs, a line each.
    if (lines.isEmpty() && part().source.package()) {
        QStringList paragraphs;
        for (const line::Added& added : line::takenFrom(edits.value(0).replacement).second)
            paragraphs << added.text;
        return paragraphs.join(u'\n');
    }
    const TextEdits inOrder = sorted(edits);
    const Span changed{shifted(std::min(lines.begin, inOrder.value(0).span.begin), edits, Side::Before),
                       shifted(std::max(lines.end, inOrder.value(inOrder.size() - 1).span.end), edits, Side::After)};
    return changed.of(applied(part().source.text(), edits)).trimmed().toString();
}

std::optional<QString> GuidedReview::suggestion() const
{
    const Finding& decided = finding();
    if (!decided.fix())
        return std::nullopt;
    // A section that moves is better described than shown with all that lies between its two places.
    if (decided.as<MisplacedSection>())
        return passage().of(part().source.text()).toString();
    const SourceChange change = proposedChange(review(), decided, *decided.fix());
    QString text = passageWith(change.edits);
    for (const auto& [item, newPart] : change.splits)
        text += line::ofEntry((newPart.id.isEmpty() ? QString() : newPart.id + u": "_s)
                              + applied(item->text(), newPart.edits));
    return text;
}

std::optional<QString> GuidedReview::skeleton() const
{
    const Finding& decided = finding();
    const Fix withSlots = decided.where.isValid() ? Fix{.edits = decided.slot()} : Fix{.repair = decided.slot()};
    return decided.slot().isEmpty() ? std::nullopt
                                    : std::optional(passageWith(proposedChange(review(), decided, withSlots).edits));
}

TextEdits GuidedReview::editsWriting(const QString& text) const
{
    const Document& reviewed = review().project().document(document());
    const Span lines = passage();
    if (!lines.isEmpty())
        return {{lines, text}};
    const auto* lacking = finding().as<LackingSection>();
    if (const SectionSpec* spec =
            lacking && reviewed.format->isRendered() ? frsOf(reviewed)->profile->section(lacking->key) : nullptr) {
        const bool hasHeading = frsOf(reviewed)->profile->sectionNamed(text.trimmed().section(u'\n', 0, 0)) == spec;
        return sectionAddition(reviewed, *spec, text.trimmed().section(u'\n', int{hasHeading}));
    }
    const bool isAtEnd = lines.begin == reviewed.source().text().size();
    return {{lines, isAtEnd ? u'\n' + text.trimmed() + u'\n' : text.trimmed() + u"\n\n"_s}};
}

Result<void> GuidedReview::decide(Verdict verdict, const QString& text)
{
    Request request{.findingIds = {finding().id()}, .verdict = verdict};
    if (verdict == Verdict::Edit) {
        request.source = applied(part().source.text(), editsWriting(text));
    } else {
        request.reason = text;
    }
    return stage(request).map([this] { passOver(); });
}

void GuidedReview::passOver()
{
    ++m_position;
    settlePosition();
}

void GuidedReview::revisit()
{
    walk(openFindings());
}

std::optional<Message> GuidedReview::barToApproval() const
{
    const Frs* frs = frsOf(review().project().document(document()));
    if (!frs)
        return Message{"frs.noLongerFrs"};
    if (const auto blockers = std::ranges::count(openFindings(), Severity::Blocker, &Finding::severity); blockers > 0)
        return Message{"frs.blockersBar", {QString::number(blockers)}};
    if (frs->profile->isStrict && hasBlockingQuestion(*frs))
        return Message{"frs.questionBars"};
    return std::nullopt;
}

QString GuidedReview::draftText() const
{
    return current().issue > 0 ? asSent(part().source.text()) : part().source.text();
}

Result<void> GuidedReview::write(FrsResult& result)
{
    if (part().path.isEmpty())
        return {};
    if (auto written = m_session->writeStaged(m_steps); !written)
        return written;
    // Written, so a failure after this must not take them back.
    m_steps.clear();
    result.output = part().source.text() == m_original ? QString() : result.file;
    if (result.issue == 0)
        return {};
    const auto lock = WriteLock::on({FetchedIssues::pathIn(root())});
    if (!lock)
        return failureOf(lock);
    return FetchedIssues::read(root()).and_then([&](FetchedIssues issues) {
        const Frs& frs = *frsOf(review().project().document(document()));
        FetchedIssue& issue = issues.byFile[result.file];
        issue.queued = draftText();
        issue.wantsDiscussion = std::ranges::any_of(frs.contentOf(u"open-questions"),
                                                    [](const Element* e) { return isDeferredQuestion(e->text()); });
        result.sync = SyncState::Queued;
        return issues.write(root());
    });
}

Result<void> GuidedReview::writeCopy(FrsResult& result) const
{
    if (part().path.isEmpty())
        return {};
    const QFileInfo original(part().path);
    return part().source.bytes(m_session->reviewer()).and_then([&](const QByteArray& bytes) {
        // Somebody may have worked on an earlier copy.
        const QString stem = original.dir().filePath(original.completeBaseName() + u".reviewed."_s);
        QString path = stem + original.suffix();
        for (int number = 2; QFileInfo::exists(path) && readFile(path) != bytes; ++number)
            path = stem + QString::number(number) + u'.' + original.suffix();
        result.output = QDir(root()).relativeFilePath(path);
        return writeFile(path, bytes);
    });
}

Result<void> GuidedReview::conclude(Approval choice)
{
    FrsResult result = current();
    if (choice == Approval::Reject) {
        result.disposition = Disposition::FixesRejected;
        result.blockersLeft = result.counts.front();
    } else {
        if (const auto bar = barToApproval())
            return failure(*bar, result.file);
        for (const Step& step : std::as_const(m_steps)) {
            for (const Decision& decision : step.decisions) {
                result.fixes += int{decision.is<TextChange>()};
                result.deferred += int{decision.is<Deferral>()};
                result.rejected += int{decision.is<Rejection>()};
            }
        }
        result.findings = outcomes();
        result.disposition = choice == Approval::Approve ? Disposition::Approved : Disposition::ApprovedNoSync;
        result.correction = result.isPaste ? draftText() : QString();
        if (auto written = choice == Approval::Approve ? write(result) : writeCopy(result); !written)
            return written;
    }
    const bool isOnDisk = !part().path.isEmpty();
    discard();
    m_run.results[m_index] = result;
    beginNext();
    const bool hasApproval = m_run.count(Disposition::Approved) + m_run.count(Disposition::ApprovedNoSync) > 0;
    return isOnDisk && hasApproval ? m_run.write(root()) : Result<void>();
}

void GuidedReview::discard()
{
    if (m_steps.isEmpty())
        return;
    while (!m_steps.isEmpty())
        m_session->unstage(m_steps.takeLast());
    m_session->refresh();
}

void GuidedReview::stop()
{
    discard();
    m_stage = Stage::Done;
}

} // namespace shallot
