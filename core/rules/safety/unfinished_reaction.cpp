#include "core/rules/safety/safety_rules.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// A definition, a heading or a column. Which requirement it is for, only a reader can tell.
bool definesSafeState(const Project& project)
{
    static const QRegularExpression definition(
        uR"(safe[ _-]?states?[*_`]{0,2}(?: ?\(\w+\))? *(?::|=|\||$| (?:is|are|means|shall be) (?!reached|entered))|안전 ?상태(?:[*_]{0,2} *(?::|\||$)|[는란] ))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    const Lexicon& lexicon = project.settings().lexicon();
    const auto hasField = [&](const Item& item) { return hasPlaceFor(item, SafetyAttribute::SafeState, lexicon); };
    return std::ranges::any_of(project.documents(), [&](const DocumentPtr& document) {
        return !document->parts.isEmpty() && std::ranges::none_of(document->items, hasField)
               && document->source().text().contains(definition);
    });
}

// What it derives from may say so, and cannot be read here.
bool hasUnseenAncestor(const ProjectIndex& index, ItemRef ref)
{
    return std::ranges::any_of(lineageOf(index.graph, ref), [&](ItemRef member) {
        return std::ranges::any_of(index.graph.relationsOf(member), [](const Relation& relation) {
            return relation.kind == Relation::Kind::Parent && !relation.item.isValid();
        });
    });
}

bool isTimedInLineage(const ProjectIndex& index, ItemRef ref)
{
    const Lexicon& lexicon = index.project.settings().lexicon();
    return std::ranges::any_of(lineageOf(index.graph, ref), [&](ItemRef member) {
        const Item& item = index.project.item(member);
        const FaultHandling* handling = index.factsOf(member).faultHandling.get();
        return safetyField(item, SafetyAttribute::ToleranceTime, lexicon)
               || safetyField(item, SafetyAttribute::ReactionTime, lexicon)
               || (handling && (member == ref ? handling->isTimed : handling->toleranceTime || handling->reactionTime));
    });
}

} // namespace

void checkFaultReactions(const ProjectIndex& index, SetCheck& check)
{
    const Project& project = index.project;
    QList<ItemRef> reactions = safetyRequirementsOf(project);
    reactions.removeIf([&](ItemRef ref) {
        const FaultHandling* handling = index.factsOf(ref).faultHandling.get();
        return !handling || !handling->reacts || hasUnseenAncestor(index, ref);
    });
    const bool isDefined = !reactions.isEmpty() && definesSafeState(project);
    for (const ItemRef ref : std::as_const(reactions)) {
        const Span outcome = index.factsOf(ref).faultHandling->unnamedOutcome;
        if (!outcome.isEmpty() && !isDefined
            && !inheritedField(project, index.graph, ref, SafetyAttribute::SafeState).second)
            check.atWords(ref, "", outcome);
        if (!isTimedInLineage(index, ref))
            check.atItem(ref, "no-time", u"FTTI"_s);
    }
}

} // namespace shallot
