#include "core/review/habit_answers.h"

#include "core/review/habit_finding.h"
#include "core/rules/habits.h"

namespace shallot {

bool asksAboutHabit(const Finding& finding)
{
    static const QList<const Rule*> ofNeeds{&ruleNamed("NEED-VERIFICATION"), &ruleNamed("NEED-FIELD")};
    return finding.stands()
           && (finding.rule == &habitRule() ? kindOfHabit(finding) != HabitKind::Kept
                                            : finding.variant == u"convention" && ofNeeds.contains(finding.rule));
}

bool isConvertedWith(const Finding& habit, const Finding& single)
{
    if (single.convention != habit.id || single.state != State::Open || !single.fix)
        return false;
    switch (single.fix->meaningChange) {
    case MeaningChange::None:
        return true;
    case MeaningChange::Description:
        return kindOfHabit(habit) == HabitKind::StatingWord || habit.variant == habit::noBindingWord
               || habit.variant == habit::outline;
    case MeaningChange::Permission:
        return habit.excerpt == habit::koreanCan;
    case MeaningChange::Recommendation:
        return kindOfHabit(habit) == HabitKind::WeakWord;
    default:
        return false;
    }
}

Request conversionOf(const Review& review, const Finding& habit)
{
    Request request{.habitId = habit.id};
    for (const Finding& finding : review.findings()) {
        if (isConvertedWith(habit, finding))
            request.findingIds << finding.id;
    }
    return request;
}

ConfigEntry entryKeeping(const Review& review, const Finding& habit)
{
    const Settings& settings = review.settings();
    if (habit.rule->id == u"NEED-VERIFICATION")
        return entriesFor({.verifiesByWording = true}).first();
    if (habit.rule->id == u"NEED-FIELD") {
        // One list holds for every type, so it may ask only what all of them asked.
        std::optional<QStringList> common;
        review.project().forEachItem([&](ItemRef, const Item& item) {
            if (!item.isNeed() || item.kind != ItemKind::Requirement)
                return;
            const QStringList own = settings.requiredFields(item.type);
            common = common.value_or(own);
            common->removeIf([&](const QString& field) { return field == habit.excerpt || !own.contains(field); });
        });
        return entriesFor({.requiredFields = common.value_or(QStringList())}).first();
    }
    Config config = settings.config;
    config.houseStyles[habit.arguments.last()] << habit.excerpt;
    return entriesChanging(settings.config, config).first();
}

} // namespace shallot
