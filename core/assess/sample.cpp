#include "core/assess/sample.h"

#include "core/assess/questions.h"
#include "core/assess/remarks.h"
#include "core/base/hash.h"

#include <QRandomGenerator>

namespace shallot {

namespace {

constexpr int wholePercent = 100;

QString samplingSubject()
{
    return shortHash({u"set", u"sampling plan"});
}

SamplingPlan recordedPlanOf(const Review& review)
{
    const DecisionPtr record = samplingRecordOf(review);
    return record ? *record->as<SamplingPlan>() : SamplingPlan();
}

} // namespace

Sample::Sample(const Review& review) : Sample(review, recordedPlanOf(review)) {}

Sample::Sample(const Review& review, const SamplingPlan& plan) : m_plan(plan)
{
    const QList<ItemRef> requirements = requirementsOf(review.project());
    m_total = requirements.size();
    // Anyone can draw it again: at each level, those come first whose SHA-256 of "seed:id" is lowest.
    QMap<std::optional<Asil>, QList<std::pair<QString, ItemRef>>> byLevel;
    for (const ItemRef ref : plan.percent < wholePercent ? requirements : QList<ItemRef>()) {
        const Item& item = review.project().item(ref);
        const auto integrity = integrityOf(item, review.settings().lexicon());
        m_hasLevels = m_hasLevels || integrity;
        if (!integrity || integrity->origin < plan.allFrom)
            byLevel[integrity ? std::optional(integrity->origin) : std::nullopt].append(
                {sha256((plan.seed + u':' + item.id).toUtf8()), ref});
    }
    for (auto& lots : byLevel) {
        std::sort(lots.begin(), lots.end());
        for (const auto& [lot, ref] : lots.mid((lots.size() * plan.percent + wholePercent - 1) / wholePercent))
            m_leftOut << ref;
    }
}

QString Sample::text(Language language) const
{
    if (m_plan.percent >= wholePercent)
        return say("sample.whole", language, {QString::number(m_total)});
    return say(m_hasLevels ? MessageId("sample.byLevel") : "sample.share", language,
               {QString::number(size()), QString::number(m_total), QString::number(m_plan.percent), m_plan.seed,
                asilNames.nameOf(m_plan.allFrom)});
}

DecisionPtr samplingRecordOf(const Review& review)
{
    const DecisionPtr record = review.decisionOn(samplingSubject());
    return record && record->is<SamplingPlan>() ? record : nullptr;
}

QString newSeed()
{
    constexpr int seeds = 1'000'000;
    return QString::number(QRandomGenerator::global()->bounded(seeds));
}

Result<Step> recordSamplingPlan(const Review& review, SamplingPlan plan, const QString& reason, const QString& reviewer)
{
    if (plan.percent < 1 || plan.percent > wholePercent)
        return failure(Message{"sample.badShare"});
    plan.seed = plan.seed.isEmpty() ? newSeed() : plan.seed;
    Decision decision = statementOn(review, {}, plan, reason, reviewer);
    decision.subjectId = samplingSubject();
    return Step{.decisions = {decision}};
}

} // namespace shallot
