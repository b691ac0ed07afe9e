#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/rules/alike/pair_ranking.h"
#include "core/rules/set/coexistence.h"
#include "core/rules/set/placement.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr qsizetype neighboursKept = 6;
constexpr double leastLikeness = 0.25;
constexpr qsizetype smallestFamily = 4;

struct RankedPair {
    ItemRef later;
    ItemRef earlier;
    double merit = 0;
};

// With an id, "Poll the status every second" demands something, whatever its grammar.
bool isComparable(const Item& item)
{
    return isDemand(item.role) || (item.hasOwnId && item.role == Role::Description);
}

class AlikeFinder {
public:
    AlikeFinder(const ProjectIndex& index, SetCheck& check)
        : m_index(index), m_check(check),
          m_likeness(index.project, [&index](ItemRef item) -> const ItemFacts& { return index.factsOf(item); }),
          m_opposites(index.project.settings().lexicon()), m_branches(index.project),
          m_neighbours(m_likeness.allNeighbours(neighboursKept))
    {
    }

    void report()
    {
        Placement placement(m_index);
        QSet<ItemRef> shown;
        for (const ItemRef item : m_likeness.items()) {
            if (reportIfOddOneOut(item))
                shown << item;
        }
        // Each is paired with its best partner alone, so that a template gives no more pairs than it has members.
        for (const RankedPair& pair : rankedPairs()) {
            if ((shown.contains(pair.later) && shown.contains(pair.earlier))
                || (placement.isCellWithoutId(pair.later) && placement.isCellWithoutId(pair.earlier)))
                continue;
            const bool isNew = !shown.contains(pair.later) && !shown.contains(pair.earlier);
            shown << pair.later << pair.earlier;
            if ((isNew || pair.merit >= 1) && !isProven(pair))
                reportPair(pair);
        }
    }

private:
    const WordBag& bagOf(ItemRef item) const { return m_index.factsOf(item).bag; }
    const Item& itemAt(ItemRef item) const { return m_index.project.item(item); }
    const QList<Neighbour>& neighboursOf(ItemRef item) const { return m_neighbours[m_likeness.placeOf(item)]; }
    PairDifference differenceOf(ItemRef mine, ItemRef theirs) const
    {
        return {bagOf(mine), bagOf(theirs), m_opposites};
    }

    bool isProven(const RankedPair& pair) const
    {
        const Claims& one = m_index.factsOf(pair.later).claims;
        const Claims& other = m_index.factsOf(pair.earlier).claims;
        return one.whole != 0 && one.whole == other.whole;
    }

    // A child restates its parent by design, and is of interest only where it turns the demand round.
    bool mayCompare(ItemRef a, ItemRef b, const PairDifference& difference) const
    {
        const auto isOther = [b](const Relation& relation) { return relation.item == b; };
        const bool isKin = std::ranges::any_of(m_index.graph.relationsOf(a), isOther)
                           || enclosingRequirementOf(m_index.project, a) == b;
        const bool turns = difference.kind() <= PairDifference::Kind::Value && !difference.turnsCondition;
        const QStringList parents = m_index.graph.idsOf(a, Relation::Kind::Parent);
        const QStringList others = m_index.graph.idsOf(b, Relation::Kind::Parent);
        const bool partsWays = !parents.isEmpty() && !others.isEmpty() && m_index.factsOf(a).claims.leansOnPlace
                               && std::ranges::none_of(parents, [&](const QString& id) { return others.contains(id); });
        // Where neither claims anything, as on "a command", opposite deeds are for two occasions.
        const bool takeTurns = difference.kind() == PairDifference::Kind::Opposite
                               && m_index.factsOf(a).claims.whole == 0 && m_index.factsOf(b).claims.whole == 0;
        // Parts of two requirements may well have the same words, each for its own whole.
        const bool isReworded =
            difference.turnsDemand || !difference.onlyMine.isEmpty() || !difference.onlyTheirs.isEmpty();
        return (!isKin || turns) && !partsWays && !takeTurns && itemAt(a).id != itemAt(b).id && isComparable(itemAt(a))
               && isComparable(itemAt(b))
               && productVariantOf(m_index.project, a) == productVariantOf(m_index.project, b)
               && (isReworded ? m_branches.meet(a, b) : holdTogether(m_index.project, m_branches, a, b));
    }

    double leadOf(ItemRef item, ItemRef partner, double likeness) const
    {
        const QList<Neighbour>& neighbours = neighboursOf(item);
        const auto rival =
            std::ranges::find_if(neighbours, [partner](const Neighbour& other) { return other.item != partner; });
        return likeness - (rival == neighbours.end() ? 0 : rival->likeness);
    }

    std::optional<RankedPair> ranked(ItemRef item, const Neighbour& neighbour) const
    {
        const auto [earlier, later] = std::minmax(item, neighbour.item);
        const PairDifference difference = differenceOf(later, earlier);
        const double one = leadOf(item, neighbour.item, neighbour.likeness);
        const double other = leadOf(neighbour.item, item, neighbour.likeness);
        const PairStanding standing{neighbour.likeness, std::min(one, other), std::max(one, other),
                                    later.document == earlier.document && later.item == earlier.item + 1};
        const double merit = meritOf(standing, difference, later, earlier, m_likeness);
        return merit > 0 && !differsByLabel(later, difference) && !differsByTag(later, earlier, difference)
                       && mayCompare(later, earlier, difference)
                   ? std::optional(RankedPair{later, earlier, merit})
                   : std::nullopt;
    }

    // "pump 1" and "pump 2" are two things, where "four relays" and "two relays" are two values.
    bool differsByLabel(ItemRef item, const PairDifference& difference) const
    {
        const Span words = difference.named.value(PairDifference::Kind::Value).first;
        const auto figure = std::ranges::find(bagOf(item).figures, words, &BagFigure::span);
        return figure != bagOf(item).figures.end() && figure->isLabel;
    }

    // The length of a word such as "K1", "B" or "2D" among them, or 0. That in "class B" is a value and no tag.
    qsizetype tagLengthIn(ItemRef item, const BagWords& words) const
    {
        static constexpr WordList grades{"grade-nouns"};
        static const QRegularExpression tag(uR"(^(\p{Lu}\d*|\d\p{Lu})$)"_s);
        const QString& text = itemAt(item).text();
        const auto found = std::ranges::find_if(words, [&](const BagWord& word) {
            return tag.match(wordsOf(item, word.span())).hasMatch()
                   && !m_index.project.settings().lexicon().contains(
                       grades, text.left(word.begin).trimmed().section(u' ', -1).toLower());
        });
        return found == words.end() ? 0 : found->length;
    }

    // "relay K1" and "relay K2" are two things too. The tag "A" is taken for an article, so "B" alone tells.
    bool differsByTag(ItemRef item, ItemRef other, const PairDifference& difference) const
    {
        const qsizetype mine = tagLengthIn(item, difference.onlyMine);
        const qsizetype theirs = tagLengthIn(other, difference.onlyTheirs);
        return std::min(mine, theirs) > 0 || mine + theirs == 1;
    }

    std::span<const Neighbour> partnersOf(ItemRef item) const
    {
        constexpr qsizetype partnersTried = 3;
        const QList<Neighbour>& neighbours = neighboursOf(item);
        return {neighbours.constData(), static_cast<std::size_t>(std::min(partnersTried, neighbours.size()))};
    }

    // Two that are each other's partners are ranked once, for the earlier.
    bool isRankedFor(ItemRef item, const Neighbour& partner) const
    {
        return partner.likeness >= leastLikeness
               && (item < partner.item || std::ranges::count(partnersOf(partner.item), item, &Neighbour::item) == 0);
    }

    QList<RankedPair> rankedPairs() const
    {
        const QList<ItemRef>& items = m_likeness.items();
        QList<QList<RankedPair>> found(items.size());
        parallelForRuns(items.size(), 256, [&, results = found.data()](qsizetype first, qsizetype end) {
            for (qsizetype i = first; i < end; ++i) {
                for (const Neighbour& partner : partnersOf(items[i])) {
                    if (const auto pair = isRankedFor(items[i], partner) ? ranked(items[i], partner) : std::nullopt)
                        results[i] << *pair;
                }
            }
        });
        QList<RankedPair> all;
        for (const QList<RankedPair>& pairs : std::as_const(found))
            all += pairs;
        std::stable_sort(all.begin(), all.end(),
                         [](const RankedPair& a, const RankedPair& b) { return a.merit > b.merit; });
        return all;
    }

    QString wordsOf(ItemRef item, Span words) const { return words.of(itemAt(item).text()).toString(); }

    Diagnosis& reportAt(ItemRef item, ItemRef other, const char* variant, PairDifference::Words words)
    {
        // An answer holds only while both stay as they are.
        Diagnosis& finding =
            m_check.atWords(item, variant, words.first.isEmpty() ? Span{0, itemAt(item).text().size()} : words.first,
                            shortHash({itemAt(other).id, itemAt(other).text()}));
        finding.arguments = {nameOfOther(m_index.project, other, item), wordsOf(other, words.second),
                             words.first.isEmpty() ? wordsOf(other, words.second) : wordsOf(item, words.first)};
        finding.related = {other};
        return finding;
    }

    void reportPair(const RankedPair& pair)
    {
        const PairDifference difference = differenceOf(pair.later, pair.earlier);
        const char* variant = pairDifferenceNames.names.at(static_cast<std::size_t>(difference.kind()));
        reportAt(pair.later, pair.earlier, variant, difference.named.value(difference.kind()))
            .setDetail(AlikePair{pair.merit});
    }

    // Its nearest were written from one template and agree in their values and their polarity, and it alone does not.
    bool reportIfOddOneOut(ItemRef item)
    {
        constexpr double ofOneTemplate = 0.5;
        QList<ItemRef> family;
        for (const Neighbour& neighbour : neighboursOf(item)) {
            if (neighbour.likeness >= ofOneTemplate
                && std::abs(bagOf(neighbour.item).words.size() - bagOf(item).words.size()) <= 1)
                family << neighbour.item;
        }
        if (family.size() + 1 < smallestFamily)
            return false;
        const PairDifference difference = differenceOf(item, family.first());
        const auto agrees = [&](ItemRef member) {
            const PairDifference own = differenceOf(member, family.first());
            return !own.turnsDemand && !own.turnsCondition
                   && (difference.kind() != PairDifference::Kind::Value || own.sharesFigure);
        };
        if (!difference.turnsDemand || difference.turnsCondition || difference.kind() == PairDifference::Kind::Opposite
            || differsByLabel(item, difference) || !std::ranges::all_of(family, agrees)
            || !mayCompare(item, family.first(), difference))
            return false;
        Diagnosis& finding = reportAt(item, family.first(), "odd-one", difference.named.first());
        finding.arguments << QString::number(family.size());
        finding.related = family;
        finding.setDetail(AlikePair{});
        return true;
    }

    const ProjectIndex& m_index;
    SetCheck& m_check;
    LikenessIndex m_likeness;
    Opposites m_opposites;
    VariantBranches m_branches;
    QList<QList<Neighbour>> m_neighbours; // in the order of the index's items
};

} // namespace

void checkAlikePairs(const ProjectIndex& index, SetCheck& check)
{
    if (severityIn(index.project.settings().config, ruleNamed("SET-ALIKE")))
        AlikeFinder(index, check).report();
}

void dropProvenPairs(QList<Diagnosis>& findings)
{
    QSet<std::pair<ItemRef, ItemRef>> proven;
    for (const Diagnosis& finding : std::as_const(findings)) {
        for (const ItemRef other :
             finding.rule->isMutual && !finding.as<AlikePair>() ? finding.related : QList<ItemRef>())
            proven.insert({finding.where, other});
    }
    findings.removeIf([&](const Diagnosis& finding) {
        return finding.as<AlikePair>()
               && (proven.contains({finding.where, finding.related.first()})
                   || proven.contains({finding.related.first(), finding.where}));
    });
}

} // namespace shallot
