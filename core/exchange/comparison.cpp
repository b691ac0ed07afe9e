#include "core/exchange/comparison.h"

#include "core/exchange/item_difference.h"
#include "core/text/matching.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QList<ItemRef> comparedItemsOf(const Project& project)
{
    QList<ItemRef> refs;
    project.forEachItem([&](ItemRef ref, const Item&) { refs << ref; });
    return refs;
}

QList<Matchable> matchablesOf(const Project& project, const QList<ItemRef>& refs)
{
    // "SRS-14-V1.1" and "req~stop~2" are new versions of one id.
    static const QRegularExpression version(uR"((?:[-_ ][vV]\d+(?:\.\d+)*|~\d+)$)"_s);
    QList<Matchable> all;
    for (const ItemRef ref : refs) {
        const Item& item = project.item(ref);
        all.append({item.hasOwnId ? QString(item.id).remove(version) : QString(), wordsToCompare(item), item.title});
    }
    return all;
}

bool countsAsFault(const Finding* finding)
{
    return finding && finding->stands() && finding->severity != Severity::Note;
}

// A rule finds it, or a person has raised it and nobody has verified a change.
bool isThere(const Finding& finding)
{
    return finding.isFound || finding.rule() == &ruleNamed("REVIEWER");
}

} // namespace

Comparison::Comparison(ReviewPtr old, ReviewPtr now)
    : m_old(std::move(old)), m_now(std::move(now)), m_oldItems(comparedItemsOf(m_old->project())),
      m_newItems(comparedItemsOf(m_now->project()))
{
    matchItems();
    matchDocuments();
    listChanges();
    matchFindings();
}

void Comparison::matchItems()
{
    const QList<qsizetype> partners =
        matchVersions(matchablesOf(old().project(), m_oldItems), matchablesOf(now().project(), m_newItems));
    for (qsizetype i = 0; i < partners.size(); ++i) {
        if (partners[i] < 0)
            continue;
        const ItemRef before = m_oldItems[i];
        const ItemRef after = m_newItems[partners[i]];
        m_successors.insert(before, after);
        m_predecessors.insert(after, before);
        const Item& was = old().project().item(before);
        const Item& is = now().project().item(after);
        if (was.hasOwnId && is.hasOwnId && was.id != is.id)
            m_renumbered.append({before, after});
    }
}

QList<std::pair<ItemRef, ItemRef>> Comparison::matches() const
{
    QList<std::pair<ItemRef, ItemRef>> pairs;
    for (const ItemRef before : m_oldItems) {
        if (const ItemRef after = successorOf(before); after.isValid())
            pairs.append({before, after});
    }
    return pairs;
}

void Comparison::matchDocuments()
{
    for (qsizetype document = 0; document < old().project().documents().size(); ++document) {
        QMap<qsizetype, qsizetype> counts;
        for (qsizetype item = 0; item < old().project().document(document).items.size(); ++item)
            ++counts[successorOf({document, item}).document];
        counts.remove(-1);
        const qsizetype namesake = now().project().indexOfFile(old().project().document(document).file);
        m_documents.insert(document, namesake >= 0 || counts.isEmpty()
                                         ? namesake
                                         : std::max_element(counts.cbegin(), counts.cend()).key());
    }
}

// Those that went to another document, and the fewest whose moving explains the new order.
QSet<ItemRef> Comparison::movedItems() const
{
    QSet<ItemRef> moved;
    for (qsizetype document = 0; document < old().project().documents().size(); ++document) {
        QList<qsizetype> places;
        for (qsizetype item = 0; item < old().project().document(document).items.size(); ++item) {
            if (const ItemRef next = successorOf({document, item}); next.document == successorOfDocument(document))
                places << next.item;
            else if (next.isValid())
                moved << next;
        }
        const QList<bool> stays = longestRisingRun(places);
        for (qsizetype i = 0; i < places.size(); ++i) {
            if (!stays[i])
                moved << ItemRef{successorOfDocument(document), places[i]};
        }
    }
    return moved;
}

void Comparison::listChanges()
{
    const QSet<ItemRef> moved = movedItems();
    const ItemDifference difference(old().project(), now().project(), m_renumbered);
    QHash<ItemRef, QList<RequirementChange>> removedAfter;
    ItemRef last;
    for (const ItemRef ref : std::as_const(m_oldItems)) {
        if (const ItemRef next = successorOf(ref); !next.isValid())
            removedAfter[last].append({ChangeKind::Removed, ref, {}});
        else if (!moved.contains(next))
            last = next;
    }
    m_changes = removedAfter.value({});
    for (const ItemRef ref : std::as_const(m_newItems)) {
        throwIfCancelled();
        RequirementChange change{ChangeKind::Added, m_predecessors.value(ref), ref};
        if (change.old.isValid()) {
            change.changesWords = difference.changesWords(change.old, ref);
            change.attributes = difference.attributesOf(change.old, ref);
            change.isMoved = moved.contains(ref);
            change.kind = change.changesWords || !change.attributes.isEmpty() ? ChangeKind::Changed : ChangeKind::Moved;
        }
        if (change.kind != ChangeKind::Moved || change.isMoved)
            m_changes << change;
        m_changes += removedAfter.value(ref);
    }
}

void Comparison::matchFindings()
{
    QHash<ItemRef, QList<const Finding*>> waiting;
    for (const Finding& finding : now().findings()) {
        if (isThere(finding))
            waiting[finding.where] << &finding;
    }
    QSet<const Finding*> matched;
    // First by the rule and the words, and then, as the words may have changed, by the rule alone.
    for (const bool needsSameWords : {true, false}) {
        for (const Finding& finding : old().findings()) {
            const ItemRef place = finding.where.isValid() ? successorOf(finding.where)
                                                          : ItemRef{successorOfDocument(finding.where.document), -1};
            if (!isThere(finding) || m_sameFindings.contains(&finding) || place.isValid() != finding.where.isValid())
                continue;
            QList<const Finding*>& there = waiting[place];
            const auto same = std::ranges::find_if(there, [&](const Finding* other) {
                return other->rule() == finding.rule() && (!needsSameWords || other->excerpt() == finding.excerpt());
            });
            if (same != there.end()) {
                m_sameFindings.insert(&finding, *same);
                matched << *same;
                there.erase(same);
            }
        }
    }
    for (const Finding& finding : old().findings()) {
        if (!isThere(finding) || !countsAsFault(&finding))
            continue;
        // No rule can say that a person's finding is mended.
        const Finding* next = successorOf(finding);
        const bool remains =
            next ? next->state != State::Accepted : !finding.isFound && successorOf(finding.where).isValid();
        m_findings.append({remains ? Fate::Remains : Fate::Fixed, &finding, next});
    }
    for (const Finding& finding : now().findings()) {
        if (isThere(finding) && countsAsFault(&finding) && !matched.contains(&finding)
            && (finding.isFound || finding.where.isValid()))
            m_findings.append({Fate::New, nullptr, &finding});
    }
}

QList<AffectedItem> Comparison::impactOf(const RequirementChange& change) const
{
    const auto leadsDown = [](const Relation& link) {
        return link.item.isValid() && (link.kind == Relation::Kind::Child || link.kind == Relation::Kind::Test);
    };
    QList<AffectedItem> affected;
    QSet<ItemRef> seen{change.now, {}};
    const auto reach = [&](ItemRef item, int depth) {
        if (!seen.contains(item))
            affected.append({item, depth});
        seen << item;
    };
    const auto follow = [&](ItemRef from, int depth) {
        for (const Relation& link : now().graph().relationsOf(from)) {
            if (leadsDown(link))
                reach(link.item, depth);
        }
    };
    if (change.kind == ChangeKind::Changed) {
        follow(change.now, 1);
    } else if (change.kind == ChangeKind::Removed) {
        for (const Relation& link : old().graph().relationsOf(change.old)) {
            if (leadsDown(link))
                reach(successorOf(link.item), 1);
        }
    }
    // The list grows while it is walked.
    qsizetype next = 0;
    while (next < affected.size()) {
        const AffectedItem from = affected[next++];
        follow(from.item, from.depth + 1);
    }
    return affected;
}

} // namespace shallot
