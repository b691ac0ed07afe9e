#include "core/review/document_editor.h"

#include "core/formats/common/marker.h"
#include "core/formats/common/new_part.h"
#include "core/formats/format.h"
#include "core/project/need_conventions.h"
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

// Edits on one line or on neighbouring ones share a hunk.
QList<Hunk> hunksOf(QStringView source, const TextEdits& edits)
{
    QList<std::pair<Span, TextEdits>> groups;
    for (const TextEdit& edit : sorted(edits)) {
        const Span lines{lineStartAt(source, edit.span.begin), lineEndAt(source, edit.span.end)};
        if (groups.isEmpty() || lines.begin > groups.last().first.end + 1)
            groups.append({lines, {}});
        auto& [span, hunkEdits] = groups.last();
        span.end = lines.end;
        hunkEdits.append({{edit.span.begin - span.begin, edit.span.end - span.begin}, edit.replacement});
    }
    QList<Hunk> hunks;
    for (const auto& [span, hunkEdits] : std::as_const(groups))
        hunks.append({span.of(source).toString(), applied(span.of(source), hunkEdits)});
    return hunks;
}

qsizetype itemAround(const Document& document, int part, qsizetype offset)
{
    const auto after = std::partition_point(document.items.begin(), document.items.end(), [&](const Item& item) {
        return std::tie(item.part, item.source.begin) <= std::tie(part, offset);
    });
    return after != document.items.begin() && offset <= (after - 1)->source.end ? after - 1 - document.items.begin()
                                                                                : -1;
}

QStringList comparable(QStringList texts)
{
    for (QString& text : texts)
        text = text.simplified();
    texts.sort();
    return texts;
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

TextEdits sourceEditsOf(const Fix& fix, const Document& document, const Item* item, const Settings& settings,
                        IdMint& ids)
{
    if (!fix.repair.isEmpty() || !item)
        return fix.repair;
    QList<NewPart> newParts;
    for (const TextEdits& partEdits : fix.newParts) {
        newParts.append({partEdits, item->hasOwnId ? ids.idLike(*item) : QString(), unapprovedStatus(settings, *item),
                         verificationLinksOf(settings), static_cast<int>(newParts.size()) + 2});
    }
    // A split that cannot be written has no place for its new parts.
    if (!newParts.isEmpty() && document.format->canSplit(*item))
        return document.format->split(document, *item, fix.edits, newParts, settings.lexicon());
    return document.format->reword(document, *item, fix.edits);
}

DocumentEditor::DocumentEditor(const Review& review, qsizetype document, IdMint& ids)
    : m_review(review), m_ids(ids), m_original(review.checked()[document]), m_checked(m_original),
      m_itemNow(current().items.size())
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

QStringList DocumentEditor::texts() const
{
    QStringList all;
    for (const Item& item : current().items)
        all.append(item.text());
    return all;
}

Result<void> DocumentEditor::write(int part, const TextEdits& edits, const std::optional<QStringList>& expected)
{
    if (edits.isEmpty())
        return {};
    QList<Part> parts = current().parts;
    parts[part].source = parts[part].source.edited(edits);
    const Package* package = m_review.settings().isAssessing() ? nullptr : parts[part].source.package();
    if (auto allowed = package ? package->allows(parts[part].source) : Result<void>(); !allowed)
        return allowed;
    const CheckedPtr next = recheck(*m_checked, parts, m_review.settings());
    const CheckedPtr before = std::exchange(m_checked, next);
    const bool readsBack = expected ? comparable(*expected) == comparable(texts())
                                    : current().items.size() >= before->document->items.size();
    if (!readsBack || current().error) {
        m_checked = before;
        return failure(Message{"decide.wouldNotReadBack"}, current().file,
                       current().source(part).lineAt(edits.first().span.begin));
    }
    const bool keepsOrder = current().items.size() == before->document->items.size();
    for (qsizetype& index : m_itemNow) {
        const Item* item = index < 0 || keepsOrder ? nullptr : &before->document->items[index];
        if (item)
            index =
                itemAround(current(), item->part,
                           item->part == part ? shifted(item->source.begin, edits, Side::After) : item->source.begin);
    }
    return {};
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
    TextEdits edits;
    QStringList expected = texts();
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
        const TextEdits fixEdits = sourceEditsOf(*fix, current(), item, m_review.settings(), m_ids);
        if (repairsMarkup && collide(edits, fixEdits)) {
            later.append(job);
            continue;
        }
        edits += fixEdits;
        job.change().hunks += hunksOf(current().source(lead.location().part).text(), fixEdits);
        if (const auto rewritten =
                item ? reviewKindOf(current()).itemAfter(current(), *item, fixEdits) : std::nullopt) {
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
    const auto written = write(lead.location().part, edits, repairsMarkup ? std::nullopt : std::optional(expected));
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
    TextEdits edits = wordDifference(before.text(), source);
    for (TextEdit& edit : edits)
        edit.replacement = before.inOwnForm(edit.replacement);
    job.change().hunks = hunksOf(before.text(), edits);
    if (auto written = write(part, edits, std::nullopt); !written)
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
            job.change().hunks += hunksOf(current().source(item->part).text(), {bump});
            bumped.insert(item);
        }
    }
    for (int part = 0; part < current().parts.size(); ++part) {
        QList<Span> lines;
        for (const Marker& marker : current().markers) {
            if (marker.part == part && resolved.contains(marker.findingId))
                lines.append(marker.line);
        }
        if (auto written =
                write(part, edits.value(part) + current().format->removeMarkers(current(), part, lines), texts());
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
            if (auto written = write(finding->location().part, question, texts()); !written)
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
        if (auto written = write(ofPart.key(), ofPart.value(), texts()); !written)
            return written;
    }
    return {};
}

// Puts the old lines back, if the new ones are still there.
Result<void> DocumentEditor::takeBack(const Job& job)
{
    const int part = job.finding->location().part;
    QList<Part> parts = current().parts;
    const Item* item = currentItem(*job.finding);
    for (QList<Hunk> hunks = job.finding->decision->as<TextChange>()->hunks; !hunks.isEmpty();) {
        const Hunk hunk = hunks.takeLast();
        const QString text = parts[part].source.text();
        const qsizetype at =
            text.indexOf(hunk.after, item ? lineStartAt(text, std::min(item->source.begin, text.size())) : 0);
        const bool isInPlace =
            item ? at <= item->source.end || text.count(hunk.after) == 1 : text.count(hunk.after) == 1;
        if (at < 0 || !isInPlace)
            return failure(Message{"decide.changedSince"}, current().file, item ? item->line : 0);
        TextEdit edit = difference(hunk.after, hunk.before);
        edit.span = {at + edit.span.begin, at + edit.span.end};
        parts[part].source = parts[part].source.edited({edit});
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
        if (auto written =
                write(lines.key(), current().format->removeMarkers(current(), lines.key(), lines.value()), texts());
            !written)
            return written;
    }
    // The latest change first, since it may have built on an earlier one.
    QList<Job> accepted = jobs;
    accepted.removeIf([](const Job& job) { return job.finding->state != State::Accepted; });
    std::stable_sort(accepted.begin(), accepted.end(),
                     [](const Job& a, const Job& b) { return a.finding->decision->time > b.finding->decision->time; });
    for (const Job& job : std::as_const(accepted)) {
        if (auto undone = takeBack(job); !undone)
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
