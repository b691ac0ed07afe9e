#include "core/review/thread_index.h"

#include "core/formats/format.h"
#include "core/text/matching.h"

#include <QDir>

namespace shallot {

namespace {

QList<ItemRef> itemsToLookAmong(const Project& project, qsizetype document, const QList<ThreadPtr>& threads)
{
    QList<ItemRef> items;
    if (document < 0) {
        project.forEachItem([&](ItemRef ref, const Item&) { items << ref; });
        return items;
    }
    for (qsizetype item = 0; item < project.document(document).items.size(); ++item)
        items.append({document, item});
    // One that has gone to another file has its id there.
    for (const ThreadPtr& thread : threads) {
        const ItemRef moved = project.resolve(thread->address->itemId, {document, -1});
        if (moved.isValid() && moved.document != document && moved.document < project.documents().size()
            && textHashOf(&project.item(moved)) == thread->address->textHash && !items.contains(moved))
            items << moved;
    }
    return items;
}

// The finding of the same rule that is most like the one that the entry is about; null if there is none.
Finding* successorAmong(const QList<Finding*>& findings, const ThreadEntry& entry, bool isSameText)
{
    Finding* best = nullptr;
    int highest = 0;
    for (Finding* finding : findings) {
        if (finding->thread || finding->rule()->id != entry.fault.rule)
            continue;
        // In an unchanged text, other words are another fault.
        const int rank = 4 * int{finding->id() == entry.findingId} + 2 * int{finding->excerpt() == entry.fault.excerpt}
                         + int{!isSameText && finding->variant() == entry.fault.variant};
        if (rank > highest) {
            highest = rank;
            best = finding;
        }
    }
    return best;
}

void offerProposal(Diagnosis& diagnosis, const ThreadEntry& raised, const Project& project)
{
    const Item& item = project.item(diagnosis.where);
    if (raised.move != Move::Raise || raised.proposal.isEmpty() || raised.statement != item.text())
        return;
    const Format& format = *project.document(diagnosis.where.document).format;
    const Fix fix = Fix::leadingTo(item.text(), item.text().contains(u'\n') ? QStringList{raised.proposal}
                                                                            : raised.proposal.split(u'\n'));
    if (fix.isSplit() ? format.canSplit(item) : format.canEdit(item))
        diagnosis.fix = fix.asking(MeaningChange::Proposal);
}

} // namespace

ThreadIndex::ThreadIndex(const Project& project, const Record& record) : m_project(project), m_record(record)
{
    QMap<QString, QList<ThreadPtr>> displaced;
    for (const ThreadPtr& thread : record.threads()) {
        m_byFindingId.insert(thread->last().findingId, thread);
        const Decision& address = *thread->address;
        const qsizetype document = project.indexOfFile(address.file);
        // Nothing can be said of a file that cannot be read.
        if (document >= 0 && project.document(document).error)
            continue;
        const ItemRef named = project.findKey(address.itemKey);
        if (address.itemKey.isEmpty() && (document >= 0 || address.file.isEmpty()))
            m_byDocument[document].append({thread, {document, -1}, !thread->entry(0).statement.isEmpty()});
        else if (named.isValid() && textHashOf(&project.item(named)) == address.textHash)
            m_byDocument[named.document].append({thread, named});
        else if (!address.itemKey.isEmpty())
            displaced[address.file] << thread;
    }
    for (const auto& [file, threads] : displaced.asKeyValueRange()) {
        const qsizetype document = project.indexOfFile(file);
        // The log is the folder's, which may hold files that are not open.
        if (document >= 0 || !QDir(project.settings().root).exists(file))
            placeAmong(threads, itemsToLookAmong(project, document, threads), document);
    }
}

void ThreadIndex::placeAmong(const QList<ThreadPtr>& threads, const QList<ItemRef>& items, qsizetype otherwise)
{
    QList<Matchable> old;
    QHash<QString, qsizetype> places;
    const auto nameOf = [](const Thread& thread) { return thread.address->itemKey + thread.address->textHash; };
    for (const ThreadPtr& thread : threads) {
        const QString& statement = thread->address->as<ThreadEntry>()->statement;
        const QString& id = thread->address->itemId;
        if (!places.contains(nameOf(*thread))) {
            places.insert(nameOf(*thread), old.size());
            old.append({id == automaticIdOf(statement) ? QString() : id, statement});
        }
    }
    // An id that the file's successor shares with another document says little, so there the words must agree too.
    QList<Matchable> now;
    for (const ItemRef ref : items) {
        const Item& item = m_project.item(ref);
        now.append({item.hasOwnId && otherwise >= 0 ? item.id : QString(), item.text()});
    }
    const QList<qsizetype> partners = matchVersions(old, now, OldVersion::Excerpt);
    for (const ThreadPtr& thread : threads) {
        const ItemRef where = items.value(partners[places.value(nameOf(*thread))], {otherwise, -1});
        m_byDocument[where.document].append({thread, where, !where.isValid()});
    }
}

// A reviewer who accepts a fix or rejects the finding has closed it too.
DecisionPtr ThreadIndex::settlementOf(const Thread& thread) const
{
    const DecisionPtr decision = m_record.latest().value(thread.last().findingId);
    const bool settles = decision && decision->time >= timeSaid(*thread.records.last())
                         && (decision->is<Rejection>() || (decision->is<TextChange>() && !decision->isProposal));
    return settles ? decision : nullptr;
}

bool ThreadIndex::hasChanged(const Thread& thread, ItemRef where) const
{
    const QString now = where.isValid() ? m_project.item(where).text() : QString();
    return comparableText(now) != comparableText(thread.judged().statement);
}

std::optional<Finding> ThreadIndex::findingFor(const Placed& placed, const QSet<QString>& takenIds) const
{
    const ThreadEntry& last = placed.thread->last();
    const Rule* rule = findRule(last.fault.rule, m_project.settings().config);
    // Of files that were opened by name, nothing can be said about the rest of their folder.
    if (!rule || (placed.where.document < 0 && !m_project.settings().named.isEmpty()))
        return std::nullopt;
    Diagnosis diagnosis{.id = takenIds.contains(last.findingId) ? placed.thread->key : last.findingId,
                        .rule = rule,
                        .variant = last.fault.variant,
                        .severity = last.fault.severity,
                        .excerpt = last.fault.excerpt,
                        .arguments = last.fault.arguments,
                        .where = placed.where};
    if (placed.where.isValid()) {
        const Item& item = m_project.item(placed.where);
        const QString& words = last.fault.excerpt;
        const qsizetype at =
            std::max(item.text().indexOf(words, last.offset), item.text().lastIndexOf(words, last.offset));
        const Span span = at < 0 || words.isEmpty() ? Span{0, item.text().size()} : Span{at, at + words.size()};
        diagnosis.location = span.isEmpty() ? FaultLocation::inSource({item.source.begin, item.source.begin}, item.part)
                                            : FaultLocation::inStatement(span, item.part);
        offerProposal(diagnosis, placed.thread->entry(0), m_project);
    }
    Finding finding(std::move(diagnosis));
    finding.thread = placed.thread;
    finding.isFound = false;
    return finding;
}

void ThreadIndex::attachTo(QList<Finding>& findings, qsizetype document) const
{
    for (Finding& finding : findings)
        finding.thread.reset();
    const QList<Placed> threads = m_byDocument.value(document);
    if (threads.isEmpty())
        return;
    QHash<qsizetype, QList<Finding*>> byItem;
    QSet<QString> ids;
    for (Finding& finding : findings) {
        byItem[finding.where.item] << &finding;
        ids << finding.id();
    }
    QList<const Placed*> left;
    const auto attach = [&](const Placed& placed, bool needsSameWords) {
        const Thread& thread = *placed.thread;
        const bool isOver = thread.stage() == Stage::Closed || settlementOf(thread);
        Finding* successor = placed.isGone
                                 ? nullptr
                                 : successorAmong(byItem.value(placed.where.item), thread.last(),
                                                  needsSameWords || isOver || !hasChanged(thread, placed.where));
        if (successor)
            successor->thread = placed.thread;
        return successor != nullptr;
    };
    for (const Placed& placed : threads) {
        if (!attach(placed, true))
            left << &placed;
    }
    QList<Finding> unfound;
    for (const Placed* placed : std::as_const(left)) {
        const DecisionPtr settlement = settlementOf(*placed->thread);
        const bool isKept = !settlement || (settlement->is<Rejection>() && !hasChanged(*placed->thread, placed->where));
        if (attach(*placed, !placed->where.isValid()) || placed->thread->stage() == Stage::Open || !isKept)
            continue;
        if (auto finding = findingFor(*placed, ids)) {
            ids << finding->id();
            unfound << *finding;
        }
    }
    findings += unfound;
}

void ThreadIndex::setStageOf(Finding& finding) const
{
    finding.stage = finding.stands() ? Stage::Open : Stage::Closed;
    if (!finding.thread || !finding.stands() || finding.thread->stage() == Stage::Open)
        return;
    const Thread& thread = *finding.thread;
    const bool isChanged = hasChanged(thread, finding.where);
    const bool isOver = thread.stage() == Stage::Closed || settlementOf(thread);
    // A fault that a rule finds after the finding was closed is a new one.
    if (isOver && finding.isFound && (isChanged || !thread.judged().wasFound || settlementOf(thread)))
        return;
    const bool needsVerifying = !isOver && (isChanged || finding.isFound != thread.judged().wasFound);
    finding.stage = needsVerifying ? Stage::ToVerify : thread.stage();
    if (finding.stage != Stage::Verified && finding.stage != Stage::Closed)
        return;
    const bool isMended =
        !finding.isFound
        && (finding.rule() != &ruleNamed("REVIEWER") || thread.judged().statement != thread.entry(0).statement);
    finding.state = isMended ? State::Accepted : State::Rejected;
    finding.decision = *std::ranges::find(thread.records, &thread.judged(),
                                          [](const DecisionPtr& record) { return record->as<ThreadEntry>(); });
}

} // namespace shallot
