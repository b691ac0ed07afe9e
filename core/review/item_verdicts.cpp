#include "core/review/item_verdicts.h"

namespace shallot {

namespace {

// A duplicate or a conflict is as much the fault of the requirement that it does not stand at.
Finding seenFromOtherSide(Finding finding, const Review& review)
{
    const QString id = review.itemOf(finding)->id;
    finding.revise([&id](Diagnosis& turned) {
        if (turned.location.isInStatement())
            turned.arguments = {id, std::exchange(turned.excerpt, turned.arguments.value(1))};
        else
            turned.excerpt = id;
    });
    return finding;
}

} // namespace

bool isShared(const Finding& finding)
{
    return finding.rule()->isMutual || finding.as<ProjectConvention>();
}

QList<Finding> standingFindingsOf(const Review& review, ItemRef item)
{
    QList<Finding> findings;
    std::ranges::copy_if(review.findingsOf(item), std::back_inserter(findings), &Finding::stands);
    for (const Finding* other : review.findingsAbout(item)) {
        if (other->stands() && isShared(*other))
            findings.append(other->where.isValid() ? seenFromOtherSide(*other, review) : *other);
    }
    return findings;
}

QStringList parentsOf(const Review& review, ItemRef item)
{
    QStringList ids;
    for (const Relation& relation : review.graph().relationsOf(item)) {
        if (relation.kind == Relation::Kind::Parent && relation.isResolved)
            ids << relation.id;
    }
    return ids;
}

QList<CriterionOutcome> criteriaOf(const Review& review, ItemRef item)
{
    const Analysis analysis = analyse(review.project().item(item).statement().passage(), review.settings().lexicon());
    QList<CriterionOutcome> outcomes =
        judgeCriteria({analysis, standingFindingsOf(review, item), review.settings(), true, parentsOf(review, item)});
    for (CriterionOutcome& outcome : outcomes) {
        if (outcome.outcome == Outcome::Pass && !isDemand(review.project().item(item).role))
            outcome = {outcome.criterion, Outcome::NeedsJudgement, Message{"score.demandsNothing"}};
    }
    return outcomes;
}

} // namespace shallot
