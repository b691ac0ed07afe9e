#include "core/scoring/criteria.h"

namespace shallot {

namespace {

std::optional<Message> whyNotApplicable(const QString& criterion, Pattern pattern)
{
    if (pattern == Pattern::Ubiquitous && (criterion == u"P6" || criterion == u"P7"))
        return Message{"criterion.noCondition"};
    if (pattern == Pattern::State && criterion == u"P5")
        return Message{"criterion.holdsState"};
    if (pattern == Pattern::Optional && (criterion == u"P5" || criterion == u"P7"))
        return Message{"criterion.featurePresence"};
    return std::nullopt;
}

} // namespace

QList<CriterionOutcome> judgeCriteria(const Analysis& analysis, const QList<Finding>& findings)
{
    const Pattern pattern = patternOf(analysis);
    QList<CriterionOutcome> outcomes;
    for (const Criterion& criterion : allCriteria()) {
        CriterionOutcome judged{&criterion, Outcome::NeedsJudgement, std::nullopt};
        if (std::ranges::any_of(findings,
                                [&](const Finding& finding) { return finding.criteria().contains(criterion.id); }))
            judged.outcome = Outcome::Fail;
        else if (auto reason = whyNotApplicable(criterion.id, pattern))
            judged = {&criterion, Outcome::NotApplicable, std::move(reason)};
        else if (findRule(criterion.id) && pattern != Pattern::None)
            judged.outcome = Outcome::Pass;
        outcomes.append(judged);
    }
    return outcomes;
}

} // namespace shallot
