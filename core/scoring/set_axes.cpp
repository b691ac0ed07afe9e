#include "core/scoring/set_axes.h"

namespace shallot {

namespace {

// The other requirements that the rule's standing findings tie to this one.
QString partnersBy(const SetEvidence& evidence, const Rule& rule)
{
    constexpr qsizetype mostNamed = 4;
    QStringList ids;
    for (const Finding* finding : evidence.findings) {
        if (finding->rule() != &rule || !finding->stands() || finding->severity == Severity::Note)
            continue;
        for (const ItemRef other : finding->related().mid(0, mostNamed + 1) + QList{finding->where}) {
            if (other != evidence.item)
                ids << evidence.project.item(other).id;
        }
    }
    ids.removeDuplicates();
    return ids.mid(0, mostNamed).join(u", ") + (ids.size() > mostNamed ? u", …"_s : QString());
}

AxisScore completenessScore(const SetEvidence& evidence)
{
    static const QList<const Rule*> gaps{
        &ruleNamed("TEXT-TBD"),    &ruleNamed("ITEM-EMPTY"),     &ruleNamed("LINK-DANGLING"), &ruleNamed("LINK-CYCLE"),
        &ruleNamed("LINK-ORPHAN"), &ruleNamed("LINK-CHILDLESS"), &ruleNamed("LINK-ASIL"),     &ruleNamed("LINK-STALE")};
    QStringList cited;
    for (const Finding* finding : evidence.findings) {
        if (finding->stands() && finding->severity != Severity::Note && gaps.contains(finding->rule())
            && (finding->where == evidence.item || finding->rule()->id == u"LINK-CYCLE"))
            cited << finding->rule()->id;
    }
    cited.removeDuplicates();
    if (!cited.isEmpty())
        return {
            0, false, {Message{"score.gaps", {cited.join(u", ")}}}, Message{"action.closeGaps", {cited.join(u", ")}}};
    AxisScore axis{1,
                   false,
                   {Message{evidence.graph.relationsOf(evidence.item).isEmpty() ? MessageId("score.nothingOpen")
                                                                                : "score.noGaps"}}};
    if (evidence.graph.isEmpty())
        axis.reasons = {Message{"score.nothingOpenOrLinked"}};
    QStringList unchecked;
    for (const Relation& relation : evidence.graph.relationsOf(evidence.item)) {
        if (!relation.isResolved)
            unchecked << relation.id;
    }
    if (!unchecked.isEmpty())
        axis.reasons.append(Message{"score.linksNotChecked", {unchecked.join(u", ")}});
    return axis;
}

} // namespace

void scoreInProject(const SetEvidence& evidence, Scorecard& card)
{
    static const Rule& conflict = ruleNamed("SET-CONFLICT");
    static const Rule& duplicate = ruleNamed("SET-DUPLICATE");
    const auto byPartners = [&](const Rule& rule, MessageId none, MessageId some, MessageId action) {
        const QString partners = partnersBy(evidence, rule);
        if (!severityIn(evidence.project.settings().config, rule))
            return AxisScore{.reasons = {Message{"criterion.ruleOff", {rule.id}}}};
        if (partners.isEmpty())
            return AxisScore{1, false, {Message{none}}};
        return AxisScore{0, false, {Message{some, {partners}}}, Message{action, {partners}}};
    };
    card[Axis::Completeness] = completenessScore(evidence);
    card[Axis::ExternalConsistency] =
        byPartners(conflict, "score.noConflict", "score.conflicts", "action.settleConflict");
    card[Axis::NoDuplication] = byPartners(duplicate, "score.unique", "score.duplicates", "action.keepOne");
    // What could not be checked against itself was not compared with others either.
    for (const Axis axis : {Axis::Completeness, Axis::ExternalConsistency, Axis::NoDuplication}) {
        if (!card[Axis::InternalConsistency].score && card[axis].score == 1)
            card[axis] = {.reasons = card[Axis::InternalConsistency].reasons};
    }
}

AxisScore maintainabilityScore(int roundsToSettle)
{
    if (roundsToSettle > 2)
        return {0, false, {Message{"score.unsettled"}}, Message{"action.rewriteByHand"}};
    return {1,
            false,
            {Message{roundsToSettle == 0 ? MessageId("score.settled") : "score.settles",
                     {QString::number(roundsToSettle)}}}};
}

} // namespace shallot
