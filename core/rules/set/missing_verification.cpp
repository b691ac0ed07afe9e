#include "core/project/need_conventions.h"
#include "core/project/traceability.h"
#include "core/rules/set/near_ids.h"

namespace shallot {

void checkVerificationLinks(const ProjectIndex& index, SetCheck& check)
{
    using Status = Verification::Status;
    const Project& project = index.project;
    if (project.settings().config.conventions.verifiesByWording)
        return;
    const QString link = verificationLinksOf(project.settings()).value(0);
    const bool expectsIds = !conventionsOf(project.settings()).verifiesByWording;
    NearIds nearIds(project);
    QList<ItemRef> unlinked;
    qsizetype requirements = 0;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        const TraceGraph::Series* series = index.graph.seriesOf(ref);
        if (series && !item.hasNeedType() && series->withTest * 2 > series->count
            && !index.graph.has(ref, Relation::Kind::Test))
            check.atItem(ref, "unlike-others", item.id);
        if (!series || !item.hasNeedType())
            return;
        ++requirements;
        const Verification verification = verificationOf(project, item);
        if (verification.status == Status::Missing || (!expectsIds && verification.namesMethod()))
            unlinked.append(ref);
        else if (verification.status == Status::Dangling && !nearIds.inOtherCase(verification.target).isEmpty())
            check.atItem(ref, "dangling", verification.target, verification.field).fix =
                nearIds.fixOfCase(index.graph, ref);
        else if (!verification.holds())
            check.atItem(ref, verification.status == Status::Dangling ? "dangling" : "placeholder", verification.target,
                         verification.field);
    });
    if (check.asConvention(link, unlinked, requirements))
        return;
    for (const ItemRef ref : std::as_const(unlinked))
        check.atItem(ref, "", link);
}

} // namespace shallot
