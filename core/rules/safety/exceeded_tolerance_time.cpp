#include "core/rules/safety/safety_rules.h"

namespace shallot {

namespace {

struct FaultTimes {
    std::optional<double> detection;
    std::optional<double> reaction;
    std::optional<double> tolerance;
};

// A field counts before the statement.
FaultTimes faultTimesOf(const ProjectIndex& index, ItemRef ref)
{
    const FaultHandling said = index.factsOf(ref).faultHandling.copy().value_or(FaultHandling());
    const auto time = [&](SafetyAttribute attribute, std::optional<double> inStatement) {
        const auto field = safetyField(index.project.item(ref), attribute, index.project.settings().lexicon());
        return field && secondsIn(*field) ? secondsIn(*field) : inStatement;
    };
    return {time(SafetyAttribute::DetectionTime, said.detectionTime),
            time(SafetyAttribute::ReactionTime, said.reactionTime),
            time(SafetyAttribute::ToleranceTime, said.toleranceTime)};
}

QString asTime(double seconds)
{
    return seconds < 1 ? QString::number(seconds * 1e3) + u" ms"_s : QString::number(seconds) + u" s"_s;
}

bool exceeds(double seconds, double limit)
{
    constexpr double rounding = 1e-9;
    return seconds > limit + rounding;
}

struct Timed {
    ItemRef item;
    double seconds = 0;
};

// Of all that it derives from, since each of them holds.
std::optional<Timed> shortestToleranceOver(const ProjectIndex& index, const QList<ItemRef>& lineage)
{
    std::optional<Timed> shortest;
    for (const ItemRef member : lineage) {
        if (const auto seconds = faultTimesOf(index, member).tolerance;
            seconds && (!shortest || *seconds < shortest->seconds))
            shortest = Timed{member, *seconds};
    }
    return shortest;
}

// Which reaction follows which detection is not known, so the quickest one is taken: the sum is then certain.
class QuickestReactions {
public:
    explicit QuickestReactions(const ProjectIndex& index) : m_index(index) {}

    std::optional<Timed> besides(ItemRef detection)
    {
        std::optional<Timed> quickest;
        for (const Relation& relation : m_index.graph.relationsOf(detection)) {
            if (relation.kind == Relation::Kind::Parent && relation.item.isValid())
                keepQuicker(quickest, under(relation.item));
        }
        return quickest;
    }

private:
    static void keepQuicker(std::optional<Timed>& quickest, const std::optional<Timed>& other)
    {
        if (other && (!quickest || other->seconds < quickest->seconds))
            quickest = other;
    }

    std::optional<Timed> under(ItemRef parent)
    {
        if (m_byParent.contains(parent))
            return m_byParent.value(parent);
        std::optional<Timed>& quickest = m_byParent[parent];
        for (const Relation& relation : m_index.graph.relationsOf(parent)) {
            const FaultTimes times = relation.kind == Relation::Kind::Child && relation.item.isValid()
                                         ? faultTimesOf(m_index, relation.item)
                                         : FaultTimes();
            if (times.reaction && !times.detection)
                keepQuicker(quickest, Timed{relation.item, *times.reaction});
        }
        return quickest;
    }

    const ProjectIndex& m_index;
    QHash<ItemRef, std::optional<Timed>> m_byParent;
};

} // namespace

void checkFaultTiming(const ProjectIndex& index, SetCheck& check)
{
    QuickestReactions reactions(index);
    for (const ItemRef ref : safetyRequirementsOf(index.project)) {
        const FaultTimes own = faultTimesOf(index, ref);
        const auto limit = own.detection || own.reaction || own.tolerance
                               ? shortestToleranceOver(index, lineageOf(index.graph, ref))
                               : std::nullopt;
        if (!limit)
            continue;
        const auto report = [&](const char* variant, double total, const QStringList& parts, QList<ItemRef> others) {
            Diagnosis& finding = check.atItem(ref, variant, asTime(total));
            finding.arguments = QStringList{asTime(limit->seconds), index.project.item(limit->item).id} + parts;
            finding.related = others << limit->item;
            finding.related.removeAll(ref);
        };
        const double detection = own.detection.value_or(0);
        const double reaction = own.reaction.value_or(0);
        const auto partner = own.detection && !own.reaction ? reactions.besides(ref) : std::nullopt;
        if (exceeds(detection + reaction, limit->seconds))
            report(own.detection && own.reaction ? "" : "alone", detection + reaction,
                   {asTime(detection), asTime(reaction)}, {});
        else if (partner && !exceeds(partner->seconds, limit->seconds)
                 && exceeds(detection + partner->seconds, limit->seconds))
            report("together", detection + partner->seconds,
                   {asTime(detection), asTime(partner->seconds), index.project.item(partner->item).id},
                   {partner->item});
        else if (own.tolerance && exceeds(*own.tolerance, limit->seconds))
            report("longer-interval", *own.tolerance, {}, {});
    }
}

} // namespace shallot
