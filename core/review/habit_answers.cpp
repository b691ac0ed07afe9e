#include "core/review/habit_answers.h"

#include "core/project/need_conventions.h"
#include "core/project/profile.h"
#include "core/review/habit_finding.h"
#include "core/rules/habits.h"

namespace shallot {

bool asksAboutHabit(const Finding& finding)
{
    static const QList<const Rule*> ofNeeds{&ruleNamed("NEED-VERIFICATION"), &ruleNamed("NEED-FIELD")};
    const auto* summary = finding.as<HabitSummary>();
    return finding.stands()
           && (summary ? summary->kind != HabitKind::Kept
                       : finding.as<ProjectConvention>() && ofNeeds.contains(finding.rule()));
}

bool asksAboutRegister(const Finding& finding)
{
    static const Rule& rule = ruleNamed("KO-REGISTER");
    return finding.rule() == &rule;
}

bool asksAboutPrefix(const Finding& finding)
{
    return finding.as<UnknownPrefix>() && finding.state == State::Open;
}

bool isConvertedWith(const Finding& habit, const Finding& single)
{
    if (single.convention != habit.id() || single.state != State::Open || !single.fix())
        return false;
    const HabitSummary summary = habit.as<HabitSummary>() ? *habit.as<HabitSummary>() : HabitSummary();
    switch (single.fix()->meaningChange) {
    case MeaningChange::None:
        return true;
    case MeaningChange::Description:
        return summary.kind == HabitKind::StatingWord
               || (summary.kind == HabitKind::Named
                   && (summary.name == habit::noBindingWord || summary.name == habit::outline));
    case MeaningChange::Permission:
        return summary.name == habit::koreanCan;
    case MeaningChange::Recommendation:
        return summary.kind == HabitKind::WeakWord;
    default:
        return false;
    }
}

Request conversionOf(const Review& review, const Finding& habit)
{
    Request request{.habitId = habit.id()};
    for (const Finding& finding : review.findings()) {
        if (isConvertedWith(habit, finding))
            request.findingIds << finding.id();
    }
    return request;
}

ConfigEntry entryKeeping(const Review& review, const Finding& habit)
{
    const Settings& settings = review.settings();
    if (habit.rule()->id == u"NEED-VERIFICATION")
        return entriesFor({.verifiesByWording = true}).first();
    if (habit.rule()->id == u"NEED-FIELD") {
        // One list holds for every type, so it may ask only what all of them asked.
        std::optional<QStringList> common;
        review.project().forEachItem([&](ItemRef, const Item& item) {
            if (!item.hasNeedType() || item.kind != ItemKind::Requirement)
                return;
            const QStringList required = requiredFieldsOf(settings, item.type);
            common = common.value_or(required);
            common->removeIf(
                [&](const QString& field) { return field == habit.excerpt() || !required.contains(field); });
        });
        return entriesFor({.requiredFields = common.value_or(QStringList())}).first();
    }
    const Config own = withoutProfiles(settings.config);
    Config config = own;
    const HabitSummary& summary = *habit.as<HabitSummary>();
    config.houseStyles[summary.filePattern] << summary.name;
    return entriesChanging(own, config).first();
}

} // namespace shallot
