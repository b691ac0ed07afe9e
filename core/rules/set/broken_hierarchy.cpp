#include "core/rules/alike/likeness_index.h"
#include "core/rules/set/set_rules.h"

namespace shallot {

namespace {

const char* variantForShare(qsizetype linked, qsizetype total)
{
    return linked * 10 >= total * 9 ? "" : "unsure";
}

// The most alike among the requirements of the kinds from which its own kind derives.
class ParentGuesser {
public:
    explicit ParentGuesser(const ProjectIndex& index)
        : m_graph(index.graph),
          m_likeness(index.project, [&index](ItemRef item) -> const ItemFacts& { return index.factsOf(item); })
    {
        for (const ItemRef item : m_likeness.items()) {
            for (const Relation& relation : m_graph.relationsOf(item)) {
                if (relation.kind == Relation::Kind::Parent && relation.item.isValid())
                    m_usual.insert({m_graph.seriesOf(item), m_graph.seriesOf(relation.item)});
            }
        }
    }

    // No item if none is alike enough.
    ItemRef parentFor(ItemRef orphan) const
    {
        constexpr qsizetype mostTried = 20;
        constexpr double leastLikeness = 0.3;
        for (const auto& [item, likeness] : m_likeness.neighboursOf(orphan, mostTried)) {
            if (likeness >= leastLikeness
                && m_usual.contains(std::pair{m_graph.seriesOf(orphan), m_graph.seriesOf(item)}))
                return item;
        }
        return {};
    }

private:
    const TraceGraph& m_graph;
    LikenessIndex m_likeness;
    QSet<std::pair<const TraceGraph::Series*, const TraceGraph::Series*>> m_usual;
};

} // namespace

void checkLinkCycles(const ProjectIndex& index, SetCheck& check)
{
    constexpr qsizetype mostNamed = 6;
    for (const QList<ItemRef>& cycle : index.graph.cycles()) {
        QStringList ids;
        for (const ItemRef member : cycle.mid(0, mostNamed))
            ids << index.project.item(member).id;
        Diagnosis& finding = check.atItem(cycle.first(), "", ids.first());
        finding.arguments = {ids.join(u", ") + (cycle.size() > mostNamed ? u", …"_s : QString())};
        finding.related = cycle.mid(1);
    }
}

void checkOrphans(const ProjectIndex& index, SetCheck& check)
{
    std::optional<ParentGuesser> guesser;
    index.project.forEachItem([&](ItemRef ref, const Item& item) {
        if (!index.graph.isOrphan(ref) || isRetired(item, index.project.settings().lexicon()))
            return;
        const TraceGraph::Series& series = *index.graph.seriesOf(ref);
        Diagnosis& finding = check.atItem(ref, variantForShare(series.withParent, series.count), item.id);
        finding.arguments = {series.name, QString::number(series.withParent), QString::number(series.count)};
        if (const ItemRef parent = (guesser ? *guesser : guesser.emplace(index)).parentFor(ref); parent.isValid()) {
            finding.variant = finding.variant.isEmpty() ? u"like"_s : u"unsure-like"_s;
            finding.arguments << index.project.item(parent).id;
            finding.related = {parent};
        }
    });
}

void checkChildlessParents(const ProjectIndex& index, SetCheck& check)
{
    index.project.forEachItem([&](ItemRef ref, const Item& item) {
        if (index.graph.isChildless(ref) && !isRetired(item, index.project.settings().lexicon())) {
            const TraceGraph::Series& series = *index.graph.seriesOf(ref);
            check.atItem(ref, variantForShare(series.withChild, series.count), item.id).arguments = {
                series.name, QString::number(series.withChild), QString::number(series.count)};
        }
    });
}

} // namespace shallot
