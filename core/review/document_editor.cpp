#include "core/review/document_editor.h"

#include "core/formats/common/marker.h"
#include "core/formats/common/new_part.h"
#include "core/formats/packaged/new_paragraphs.h"
#include "core/project/need_conventions.h"
#include "core/review/hunks.h"
#include "core/review/kinds/review_kind.h"
#include "core/review/offers.h"
#include "core/rules/document/document_rules.h"
#include "core/text/diff.h"

#include <numeric>

namespace shallot {

namespace {

// The first state before approval that the project's metamodel allows.
QString unapprovedStatus(const Settings& settings, const Item& item)
{
    const QString status = unapprovedStatusIn(settings.needs.types.value(item.type).valuePatterns.value(u"status"_s));
    return status.isEmpty() ? u"draft"_s : status;
}

qsizetype itemAround(const Document& document, int part, qsizetype offset)
{
    const auto after = std::partition_point(document.items.begin(), document.items.end(), [&](const Item& item) {
        return std::tie(item.part, item.source.begin) <= std::tie(part, offset);
    });
    return after != document.items.begin() && offset <= (after - 1)->source.end ? after - 1 - document.items.begin()
                                                                                : -1;
}

QStringList textsOf(const Document& document)
{
    QStringList all;
    for (const Item& item : document.items)
        all.append(item.text());
    return all;
}

// Whatever their order and their white space.
bool areSameTexts(const QStringList& some, const QStringList& others)
{
    // Nearly all are the same to the letter, and cancel out before any is tidied.
    QHash<QString, qsizetype> surplus;
    surplus.reserve(some.size());
    for (const QString& text : some)
        ++surplus[text];
    for (const QString& text : others)
        --surplus[text];
    QHash<QString, qsizetype> tidied;
    for (auto text = surplus.cbegin(); text != surplus.cend(); ++text) {
        if (*text != 0)
            tidied[text.key().simplified()] += *text;
    }
    return std::ranges::all_of(std::as_const(tidied), [](qsizetype count) { return count == 0; });
}

// The finding ids of the markers whose findings are gone.
QSet<QString> staleMarkers(const CheckedDocument& checked)
{
    QSet<QString> ids;
    for (const Diagnosis& stale : checkStaleMarkers(*checked.document, checked.findings, Config()))
        ids.insert(stale.as<StaleMarker>()->findingId);
    return ids;
}

} // namespace

SourceChange sourceChangeOf(const Fix& fix, const Document& document, const Item* item, const Settings& settings,
                            IdMint& ids)
{
    if (!fix.repair.isEmpty() || !item)
        return {fix.repair};
    QList<NewPart> newParts;
    for (const TextEdits& partEdits : fix.newParts) {
        newParts.append({partEdits, item->hasOwnId ? ids.idLike(*item) : QString(), unapprovedStatus(settings, *item),
                         verificationLinksOf(settings), static_cast<int>(newParts.size()) + 2});
    }
    // A split that cannot be written has no place for its new parts.
    if (!document.format->canSplit(*item))
        newParts.clear();
    if (!newParts.isEmpty() && !document.format->isRendered())
        return {document.format->split(document, *item, fix.edits, newParts, settings.lexicon())};
    SourceChange change{document.format->reword(document, *item, fix.edits)};
    for (const NewPart& newPart : std::as_const(newParts))
        change.splits.append({item, newPart});
    return change;
}

DocumentEditor::DocumentEditor(const Review& review, qsizetype document, IdMint& ids, QString reviewer)
    : m_review(review), m_ids(ids), m_reviewer(std::move(reviewer)), m_original(review.checked()[document]),
      m_checked(m_original), m_itemNow(current().items.size())
{
    std::iota(m_itemNow.begin(), m_itemNow.end(), 0);
}

const Item* DocumentEditor::currentItem(const Finding& finding) const
{
    const qsizetype index = m_itemNow.value(finding.where.item, -1);
    return index < 0 ? nullptr : &current().items[index];
}

// An earlier edit may have changed the neighbours, and with them the id.
const Diagnosis* DocumentEditor::liveFinding(const Finding& original) const
{
    const qsizetype item = m_itemNow.value(original.where.item, -1);
    const auto found = std::ranges::find_if(m_checked->findings, [&](const Diagnosis& live) {
        return live.where.item == item && live.rule == original.rule()
               && (item < 0 ? live.id == original.id() : live.excerpt == original.excerpt());
    });
    return found == m_checked->findings.end() ? nullptr : &*found;
}

Result<CheckedPtr> DocumentEditor::checkedAfter(int part, const SourceChange& change) const
{
    const Settings& settings = m_review.settings();
    const auto source = current().format->changed(current(), part, change, m_reviewer, settings.lexicon());
    if (!source)
        return failureOf(source);
    const Package* package = settings.isAssessing() ? nullptr : source->package();
    QList<Part> parts = current().parts;
    parts[part].source = *source;
    return (package ? package->allows(*source) : Result<void>()).map([&] {
        return recheck(*m_checked, parts, settings, Rereading::AroundEdit);
    });
}

void DocumentEditor::adopt(const CheckedPtr& next, int part, const SourceChange& change)
{
    const CheckedPtr before = std::exchange(m_checked, next);
    const QList<Item>& old = before->document->items;
    if (current().items.size() == old.size())
        return;
    // New blocks move the rest of a rendering by more than the edits say. They only ever come after their model.
    const bool hasOtherBlocks = before->document->source(part).package() != current().source(part).package();
    for (qsizetype& index : m_itemNow) {
        const Item* item = index < 0 ? nullptr : &old[index];
        if (item && hasOtherBlocks) {
            const auto isSame = [item](const Item& other) { return other.text() == item->text(); };
            const auto same =
                change.splits.isEmpty() ? std::ranges::find_if(current().items, isSame) : current().items.end();
            index = same != current().items.end()
                        ? same - current().items.begin()
                        : index + std::ranges::count_if(change.splits, [item](const auto& split) {
                              return split.item < item;
                          });
            index = index < current().items.size() ? index : -1;
        } else if (item) {
            const qsizetype begin = item->source.begin;
            index = itemAround(current(), item->part,
                               item->part == part ? shifted(begin, change.edits, Side::After) : begin);
        }
    }
}

Result<void> DocumentEditor::write(int part, const SourceChange& change, const std::optional<QStringList>& expected)
{
    if (change.edits.isEmpty() && change.splits.isEmpty())
        return {};
    return checkedAfter(part, change).and_then([&](const CheckedPtr& next) -> Result<void> {
        const Document& after = *next->document;
        const bool readsBack =
            expected ? areSameTexts(*expected, textsOf(after)) : after.items.size() >= current().items.size();
        if (!readsBack || after.error)
            return failure(Message{"decide.wouldNotReadBack"}, current().file,
                           current().source(part).lineAt(change.edits.value(0).span.begin));
        adopt(next, part, change);
        return {};
    });
}

// An earlier edit may have changed the fix, but it never becomes bolder than the one that was chosen.
std::optional<Fix> DocumentEditor::currentFix(const Job& job) const
{
    const Fix* chosen = job.finding->fix();
    if (job.fix || !chosen)
        return job.fix;
    // A project rule is not run again here, so its fix holds only for the text that it was made for.
    const Item* item = currentItem(*job.finding);
    if (job.finding->rule()->scope == RuleScope::Project
        && (item && chosen->repair.isEmpty() ? item->text() == m_review.itemOf(*job.finding)->text()
                                             : m_checked == m_original))
        return *chosen;
    const Diagnosis* found = liveFinding(*job.finding);
    const DiagnosisPtr live = found ? reviewKindOf(current()).amongOthers({m_checked, found}, *m_checked,
                                                                          m_review.suite(), m_review.settings())
                                    : nullptr;
    if (!live || !live->fix || live->fix->safety < chosen->safety
        || (live->fix->changesMeaning() && !chosen->changesMeaning()))
        return std::nullopt;
    return *live->fix;
}

// As many of the jobs as cannot disturb each other: one per item, and repairs of markup apart from the rest.
Result<QList<DocumentEditor::Job>> DocumentEditor::applyRound(const QList<Job>& jobs)
{
    QList<Job> later;
    SourceChange change;
    QStringList expected = textsOf(current());
    QSet<qsizetype> busyItems;
    QSet<qsizetype> busyOffsets;
    const Finding& lead = *jobs.first().finding;
    const bool repairsMarkup = !lead.where.isValid() || current().kind->holdsScenarios;
    for (const Job& job : jobs) {
        const Item* item = currentItem(*job.finding);
        const std::optional<Fix> fix = currentFix(job);
        if (!fix)
            continue;
        const qsizetype end = item && fix->isSplit() ? item->source.end : -1;
        if (job.finding->location().part != lead.location().part
            || repairsMarkup != (!item || current().kind->holdsScenarios)
            || (item && busyItems.contains(job.finding->where.item)) || busyOffsets.contains(end)) {
            later.append(job);
            continue;
        }
        if (const auto refusal = item ? refusalOf(current(), *item, *fix, m_review.settings()) : std::nullopt) {
            m_skipped.append({job.finding->id(), {*refusal, current().file, item->line}});
            continue;
        }
        const SourceChange ofFix = sourceChangeOf(*fix, current(), item, m_review.settings(), m_ids);
        if (repairsMarkup && collide(change.edits, ofFix.edits)) {
            later.append(job);
            continue;
        }
        change.add(ofFix);
        job.change().hunks += hunksOf(current(), lead.location().part, ofFix);
        if (const auto rewritten =
                item ? reviewKindOf(current()).itemAfter(current(), *item, ofFix.edits) : std::nullopt) {
            job.change().textAfter = *rewritten;
            busyItems.insert(job.finding->where.item);
        } else if (item) {
            const QStringList parts = textsOf(fix->partsOf(item->statement().passage()));
            expected[m_itemNow[job.finding->where.item]] = parts.first();
            expected += parts.mid(1);
            job.change().textAfter = parts.join(u'\n');
            busyItems.insert(job.finding->where.item);
        }
        if (end >= 0)
            busyOffsets.insert(end);
    }
    const auto written = write(lead.location().part, change, repairsMarkup ? std::nullopt : std::optional(expected));
    return written.map([&] { return later; });
}

// A round that fails is halved, until the fix at fault stands alone.
void DocumentEditor::applyAll(QList<Job> pending)
{
    while (!pending.isEmpty()) {
        const qsizetype known = m_skipped.size();
        const auto later = applyRound(pending);
        if (later) {
            pending = later->size() < pending.size() ? *later : later->mid(1);
            continue;
        }
        m_skipped.resize(known);
        for (const Job& job : std::as_const(pending)) {
            job.change().hunks.clear();
            job.change().textAfter.clear();
        }
        const qsizetype half = (pending.size() + 1) / 2;
        if (pending.size() == 1)
            m_skipped.append({pending.first().finding->id(), failure(later.error(), current().file).value()});
        else
            applyAll(pending.first(half));
        pending = pending.sliced(half);
    }
}

Result<void> DocumentEditor::applyFixes(const QList<Job>& jobs, bool bumpsVersion)
{
    QList<Job> pending = jobs;
    std::stable_partition(pending.begin(), pending.end(),
                          [](const Job& job) { return job.finding->rule()->scope == RuleScope::Project; });
    // A split comes last, so that the other fixes land in both halves.
    std::stable_partition(pending.begin(), pending.end(),
                          [](const Job& job) { return !job.finding->fix() || !job.finding->fix()->isSplit(); });
    applyAll(pending);
    QList<Job> done = jobs;
    done.removeIf([](const Job& job) { return job.change().hunks.isEmpty(); });
    return done.isEmpty() ? Result<void>() : finishChange(done, bumpsVersion);
}

Result<void> DocumentEditor::replaceSource(const Job& job, const QString& source, bool bumpsVersion)
{
    const int part = job.finding->location().part;
    const SourceText before = current().source(part);
    // New blocks must come as one insertion, at the end of the paragraph that they follow.
    TextEdits edits =
        current().format->isRendered() ? editsByParagraph(current(), source) : wordDifference(before.text(), source);
    edits = before.inOwnForm(edits);
    job.change().hunks = hunksOf(current(), part, {edits});
    if (auto written = write(part, {edits}, std::nullopt); !written)
        return written;
    if (const Item* item = currentItem(*job.finding))
        job.change().textAfter = item->text();
    return finishChange({job}, bumpsVersion);
}

// Raises versions, and removes the markers of the findings that the change has resolved.
Result<void> DocumentEditor::finishChange(const QList<Job>& jobs, bool bumpsVersion)
{
    QMap<int, TextEdits> edits;
    QSet<const Item*> bumped;
    QSet<QString> resolved = staleMarkers(*m_checked) - staleMarkers(*m_original);
    for (const Job& job : jobs) {
        const Marker* marker = markerOf(job.finding->diagnosis(), *m_original->document);
        if (marker && job.finding->rule()->scope == RuleScope::Project)
            resolved.insert(marker->findingId);
        const Item* item = currentItem(*job.finding);
        const Field* version = bumpsVersion && item && !bumped.contains(item) ? item->field(u"version") : nullptr;
        if (version && version->value.toInt() > 0) {
            const TextEdit bump{version->valueSpan, QString::number(version->value.toInt() + 1)};
            edits[item->part].append(bump);
            job.change().hunks += hunksOf(current(), item->part, {TextEdits{bump}});
            bumped.insert(item);
        }
    }
    for (int part = 0; part < current().parts.size(); ++part) {
        QList<Span> lines;
        for (const Marker& marker : current().markers) {
            if (marker.part == part && resolved.contains(marker.findingId))
                lines.append(marker.line);
        }
        if (auto written = write(part, {edits.value(part) + current().format->removeMarkers(current(), part, lines)},
                                 textsOf(current()));
            !written)
            return written;
    }
    noteOutcome(jobs);
    return {};
}

void DocumentEditor::noteOutcome(const QList<Job>& jobs) const
{
    QSet<QString> oldTexts;
    for (const Item& item : m_original->document->items)
        oldTexts.insert(item.text());
    QSet<qsizetype> touched;
    for (const Job& job : jobs) {
        touched.insert(job.finding->where.item);
        if (const Item* item = currentItem(*job.finding))
            job.decision->itemKey = item->key;
    }
    QSet<QString> known;
    for (const Diagnosis& finding : m_original->findings) {
        if (touched.contains(finding.where.item))
            known.insert(finding.rule->id + finding.excerpt);
    }
    for (const Diagnosis& finding : m_checked->findings) {
        if (finding.where.isValid() && !oldTexts.contains(current().items[finding.where.item].text())
            && !known.contains(finding.rule->id + finding.excerpt))
            jobs.first().change().secondaryIds.append(finding.id);
    }
}

Result<void> DocumentEditor::addMarkers(const QList<Job>& jobs)
{
    QMap<int, TextEdits> edits;
    for (const auto& [finding, decision, fix] : jobs) {
        const Item* item = currentItem(*finding);
        auto& deferral = std::get<Deferral>(decision->payload);
        const Marker marker{decision->itemId,        finding->rule()->id,     finding->excerpt(), finding->id(),
                            decision->reviewer,      decision->time.left(10), decision->reason,   {},
                            finding->location().part};
        // Each question is written before the next, which goes after it.
        if (const TextEdits question = reviewKindOf(current()).questionFor(current(), marker, *finding->rule());
            !question.isEmpty()) {
            deferral.hasMarker = true;
            if (auto written = write(finding->location().part, {question}, textsOf(current())); !written)
                return written;
            continue;
        }
        const auto edit = current().format->addMarker(current(),
                                                      item ? item->layout.marker
                                                           : finding->diagnosis().marker.copy().value_or(MarkerSlot{
                                                               .at = finding->location().spans.value(0).begin}),
                                                      marker);
        deferral.hasMarker = edit.has_value();
        if (edit)
            edits[finding->location().part].append(*edit);
    }
    for (auto ofPart = edits.cbegin(); ofPart != edits.cend(); ++ofPart) {
        if (auto written = write(ofPart.key(), {ofPart.value()}, textsOf(current())); !written)
            return written;
    }
    return {};
}

// Each hunk may add or remove blocks, so the file is read again for the next.
Result<void> DocumentEditor::takeBackInRendering(const Job& job)
{
    for (QList<Hunk> hunks = job.finding->decision->as<TextChange>()->hunks; !hunks.isEmpty();) {
        const auto edits = reversalOf(hunks.takeLast(), current(), currentItem(*job.finding));
        const auto next = edits ? checkedAfter(0, {*edits}) : failure(Message{"decide.changedSince"}, current().file);
        if (!next)
            return failureOf(next);
        adopt(*next, 0, {*edits});
    }
    return {};
}

Result<void> DocumentEditor::takeBack(const Job& job)
{
    const int part = job.finding->location().part;
    QList<Part> parts = current().parts;
    const Item* item = currentItem(*job.finding);
    for (QList<Hunk> hunks = job.finding->decision->as<TextChange>()->hunks; !hunks.isEmpty();) {
        const auto edit = reversalOf(hunks.takeLast(), parts[part].source.text(), item);
        if (!edit)
            return failure(Message{"decide.changedSince"}, current().file, item ? item->line : 0);
        parts[part].source = parts[part].source.edited({*edit});
    }
    const CheckedPtr before = std::exchange(m_checked, recheck(*m_checked, parts, m_review.settings()));
    for (qsizetype& index : m_itemNow) {
        const auto same = std::ranges::find(current().items, before->document->items.value(index).key, &Item::key);
        index = same == current().items.end() ? -1 : same - current().items.begin();
    }
    return {};
}

Result<void> DocumentEditor::reopen(const QList<Job>& jobs)
{
    QMap<int, QList<Span>> markers;
    for (const Job& job : jobs) {
        if (const Marker* marker =
                job.finding->state == State::Accepted ? nullptr : markerOf(job.finding->diagnosis(), current()))
            markers[marker->part].append(marker->line);
    }
    for (auto lines = markers.cbegin(); lines != markers.cend(); ++lines) {
        if (auto written = write(lines.key(), {current().format->removeMarkers(current(), lines.key(), lines.value())},
                                 textsOf(current()));
            !written)
            return written;
    }
    // The latest change first, since it may have built on an earlier one.
    QList<Job> accepted = jobs;
    accepted.removeIf([](const Job& job) { return job.finding->state != State::Accepted; });
    std::stable_sort(accepted.begin(), accepted.end(),
                     [](const Job& a, const Job& b) { return a.finding->decision->time > b.finding->decision->time; });
    for (const Job& job : std::as_const(accepted)) {
        if (auto undone = current().format->isRendered() ? takeBackInRendering(job) : takeBack(job); !undone)
            return undone;
    }
    return {};
}

QList<FileChange> DocumentEditor::changes() const
{
    QList<FileChange> changes;
    for (int part = 0; part < current().parts.size(); ++part) {
        const SourceText& before = m_original->document->source(part);
        if (before != current().source(part))
            changes.append({current().parts[part].path, before.spliceTo(current().source(part))});
    }
    return changes;
}

} // namespace shallot
