#include "core/rules/habits.h"
#include "core/rules/set/coexistence.h"
#include "core/rules/set/placement.h"

namespace shallot {

namespace {

struct Entry {
    std::size_t key;
    ItemRef item;
    const Claim* claim = nullptr;
};

// Calls `visit` with each set of entries that share a key and are for one variant of the product, in the project's
// order. Sorting by the key is what keeps this from comparing all pairs.
template<class Visitor>
void forEachGroup(const ProjectIndex& index, std::vector<Entry> entries, Visitor visit)
{
    const Lexicon& lexicon = index.project.settings().lexicon();
    std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.key < b.key; });
    for (auto first = entries.cbegin(); first != entries.cend();) {
        const auto end =
            std::find_if(first, entries.cend(), [&](const Entry& entry) { return entry.key != first->key; });
        QMap<QString, QList<Entry>> byVariant;
        for (auto entry = first; end - first > 1 && entry != end; ++entry) {
            const Item& item = index.project.item(entry->item);
            if (!isRetired(item, lexicon))
                byVariant[productVariantOf(index.project, entry->item)].append(*entry);
        }
        for (const QList<Entry>& group : std::as_const(byVariant))
            visit(group);
        first = end;
    }
}

QList<QList<ItemRef>> thoseThatHoldTogether(const Project& project, const VariantBranches& branches,
                                            Placement& placement, const QList<ItemRef>& items)
{
    constexpr qsizetype mostTried = 16;
    QList<QList<ItemRef>> sets;
    for (const ItemRef item : items) {
        // The parts of one requirement stand together, so the latest sets are the ones to try.
        const auto end = sets.rbegin() + std::min(sets.size(), mostTried);
        const auto set = std::find_if(sets.rbegin(), end, [&](const QList<ItemRef>& members) {
            return holdTogether(project, branches, members.first(), item)
                   && placement.between(members.first(), item) != Placement::Distance::Unrelated;
        });
        if (set == end)
            sets.append(QList{item});
        else
            set->append(item);
    }
    return sets;
}

// Each section, and each series of ids, may say of its own part what another says of its.
bool areForDifferentParts(const Project& project, Placement& placement, ItemRef a, ItemRef b)
{
    const Item& one = project.item(a);
    const Item& other = project.item(b);
    const bool changesSeries = !one.hasNeedType() && one.hasOwnId && other.hasOwnId && a.document == b.document
                               && prefixOf(one.id) != prefixOf(other.id);
    return changesSeries || placement.between(a, b) == Placement::Distance::Sections;
}

// "Enable the alarm" and "Disable the alarm" are two entries of a list of features.
bool areBothOffered(const ProjectIndex& index, ItemRef a, ItemRef b, const Conflict& conflict)
{
    const auto isFeature = [&](ItemRef item) {
        const ItemFacts& facts = index.factsOf(item);
        return facts.bindingForm == habit::noBindingWord && facts.bindingWords.begin == 0;
    };
    return conflict.kind == Conflict::Kind::Opposite && isFeature(a) && isFeature(b);
}

} // namespace

void checkDuplicates(const ProjectIndex& index, SetCheck& check)
{
    Placement placement(index);
    const VariantBranches branches(index.project);
    std::vector<Entry> entries;
    index.project.forEachItem([&](ItemRef ref, const Item& item) {
        // Remarks may well repeat, and so may the nouns that list each screen's fields and buttons.
        const ItemFacts& facts = index.factsOf(ref);
        const bool isEntry = !item.hasOwnId && facts.language == Language::Korean
                             && (facts.bindingForm == habit::outline || facts.bindingForm == habit::noBindingWord);
        if (facts.claims.whole != 0 && !isEntry && (item.hasNeedType() || isDemand(item.role)))
            entries.push_back({facts.claims.whole, ref});
    });
    forEachGroup(index, std::move(entries), [&](const QList<Entry>& group) {
        // A child that restates its parent is no duplicate of it, but two such children are of each other.
        QSet<ItemRef> members;
        for (const Entry& entry : group)
            members.insert(entry.item);
        QMap<ItemRef, QList<ItemRef>> byParent;
        for (const Entry& entry : group) {
            const QList<Relation>& relations = index.graph.relationsOf(entry.item);
            const auto parent = std::ranges::find_if(relations, [&](const Relation& relation) {
                const bool pointsUp = relation.kind == Relation::Kind::Parent
                                      || (relation.kind == Relation::Kind::Other && relation.isOwn);
                return pointsUp && members.contains(relation.item);
            });
            byParent[parent == relations.end() ? ItemRef() : parent->item].append(entry.item);
        }
        QList<QList<ItemRef>> sets;
        for (const QList<ItemRef>& items : std::as_const(byParent))
            sets += thoseThatHoldTogether(index.project, branches, placement, items);
        for (QList<ItemRef> same : std::as_const(sets)) {
            if (same.size() < 2)
                continue;
            const auto areNear = [&](ItemRef a, ItemRef b) {
                return !areForDifferentParts(index.project, placement, a, b);
            };
            const auto together = std::adjacent_find(same.cbegin(), same.cend(), areNear);
            const bool isCertain = together != same.cend();
            if (isCertain)
                same.removeIf([&, one = *together](ItemRef other) { return !areNear(one, other); });
            const ItemRef second = same.takeAt(1);
            const Item& first = index.project.item(same.first());
            const char* variant = same.size() > 1 ? "many" : "";
            Diagnosis& finding = check.atItem(second, isCertain ? variant : "elsewhere", first.id);
            finding.location.spans = {index.project.item(second).statement().sourceSpan()};
            finding.arguments = {QString::number(same.size() - 1), nameOfOther(index.project, same.first(), second)};
            finding.related = same;
        }
    });
}

void checkConflicts(const ProjectIndex& index, SetCheck& check)
{
    constexpr std::array variants{"negation", "opposite", "state", ""};
    // Enough for any real topic, and it keeps a generated table of values from being compared pair by pair.
    constexpr qsizetype mostCompared = 16;
    std::vector<Entry> entries;
    index.project.forEachItem([&](ItemRef ref, const Item&) {
        for (const Claim& claim : index.factsOf(ref).claims.all)
            entries.push_back({claim.topic, ref, &claim});
    });
    const VariantBranches branches(index.project);
    Placement placement(index);
    QMap<std::pair<ItemRef, ItemRef>, Conflict> conflicts;
    forEachGroup(index, std::move(entries), [&](const QList<Entry>& group) {
        QSet<std::size_t> seen;
        QList<Entry> distinct;
        for (const Entry& entry : group) {
            if (seen.contains(entry.claim->whole))
                continue;
            seen.insert(entry.claim->whole);
            for (const Entry& earlier : std::as_const(distinct)) {
                const auto conflict =
                    earlier.item == entry.item ? std::nullopt : conflictBetween(*earlier.claim, *entry.claim);
                const std::pair pair{entry.item, earlier.item};
                // Of several differences between two requirements, the first in the text is reported.
                if (conflict && !areBothOffered(index, earlier.item, entry.item, *conflict)
                    && holdTogether(index.project, branches, earlier.item, entry.item)
                    && placement.between(earlier.item, entry.item) != Placement::Distance::Unrelated
                    && (!conflicts.contains(pair) || conflict->second.begin < conflicts[pair].second.begin))
                    conflicts.insert(pair, *conflict);
            }
            if (distinct.size() < mostCompared)
                distinct.append(entry);
        }
    });
    for (auto conflict = conflicts.cbegin(); conflict != conflicts.cend(); ++conflict) {
        const auto [later, earlier] = conflict.key();
        const Item& other = index.project.item(earlier);
        const auto orWhole = [](Span words, const Item& item) {
            return words.isEmpty() ? Span{0, item.text().size()} : words;
        };
        const bool isCertain = placement.between(earlier, later) == Placement::Distance::Together;
        Diagnosis& finding =
            check.atWords(later, isCertain ? variants.at(static_cast<std::size_t>(conflict->kind)) : "elsewhere",
                          orWhole(conflict->second, index.project.item(later)), other.key);
        finding.arguments = {nameOfOther(index.project, earlier, later),
                             orWhole(conflict->first, other).of(other.text()).toString()};
        finding.related = {earlier};
    }
}

} // namespace shallot
