#include "core/gather/advice.h"

#include "core/report/sentence_report.h"
#include "core/rewrite/criterion.h"
#include "core/rules/story/story_rules.h"

namespace shallot {

QStringList EntryAdvice::lines(Language language) const
{
    QStringList all = asksForMore ? QStringList{say("gather.sayMore", language)} : QStringList();
    for (const Diagnosis& finding : findings)
        all << finding.rule->id + u": "_s + finding.message(language) + u' ' + finding.advice(language);
    for (const QString& free : freeCriteria)
        all << say("gather.freeCriterion", language, {free});
    return all;
}

EntryAdvice adviceOn(const StoryDraft& draft, const FormCategory& category, qsizetype index, const Settings& settings)
{
    const EntryRef entry{category.list, index};
    const QString description = draft.value(entry, u"description"_s);
    EntryAdvice advice;
    if (description.trimmed().isEmpty())
        return advice;
    advice.asksForMore = !category.prefix.isEmpty() && isTooShort(description);
    if (category.holdsRequirements() && !advice.asksForMore) {
        const SentenceReport report(description, settings);
        std::ranges::transform(report.findings, std::back_inserter(advice.findings), &Finding::diagnosis);
        advice.rewrite = report.rewrite;
    }
    if (!category.hasOwnEntries()) {
        const QStringList criteria = draft.node(entry)[u"acceptance"].strings();
        advice.criterion = criteria.isEmpty() ? suggestedCriterion(description, settings.lexicon()) : QString();
        for (const QString& criterion : criteria) {
            advice.findings += checkCriterion(criterion, settings);
            if (stepsOfCriterion(criterion).isEmpty())
                advice.freeCriteria << criterion;
        }
    }
    advice.findings.removeIf([&](const Diagnosis& finding) {
        return finding.severity == Severity::Note || !severityIn(settings.config, *finding.rule);
    });
    return advice;
}

} // namespace shallot
