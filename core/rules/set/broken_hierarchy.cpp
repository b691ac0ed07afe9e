#include "core/rules/set/set_rules.h"

namespace shallot {

namespace {

const char* variantForShare(qsizetype linked, qsizetype total)
{
    return linked * 10 >= total * 9 ? "" : "unsure";
}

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
    index.project.forEachItem([&](ItemRef ref, const Item& item) {
        if (index.graph.isOrphan(ref) && !isRetired(item, index.project.settings().lexicon())) {
            const TraceGraph::Series& series = *index.graph.seriesOf(ref);
            check.atItem(ref, variantForShare(series.withParent, series.count), item.id).arguments = {
                series.name, QString::number(series.withParent), QString::number(series.count)};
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
