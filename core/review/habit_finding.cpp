#include "core/review/habit_finding.h"

namespace shallot {

namespace {

// The variants of STYLE-HABIT. `Named` ones take the name of their habit.
constexpr EnumNames<HabitKind, 9> habitKindNames{
    {"", "named", "kept", "own-word", "mixed", "second-word", "binding-word", "stating-word", "weak-word"}};

// As shallot.yaml names the file or the folder.
QString patternOfPlace(const QString& place, const Settings& settings)
{
    const QString name = settings.configName(place);
    return name.isEmpty() || name == u"." || name == u"./" ? u"**"_s : name;
}

} // namespace

bool isMostOf(qsizetype count, qsizetype total)
{
    return count >= fewestForHabit && count * 2 > total;
}

bool isManyOf(qsizetype count, qsizetype total)
{
    constexpr qsizetype some = 6;
    constexpr qsizetype tiring = 15;
    return count >= tiring || (count >= some && count * 5 >= total);
}

void HabitCases::add(ItemRef ref, const Document& within, const Diagnosis* ofCase)
{
    if (items == 0)
        std::tie(item, document, finding) = std::tuple(ref, &within, ofCase);
    gravest = ofCase ? std::min(gravest, ofCase->severity) : gravest;
    places += ofCase && ofCase->severity != Severity::Note ? ofCase->location.spans.size() : 0;
    if (std::exchange(last, ref) == ref)
        return;
    ++items;
    shown += int{ofCase && ofCase->severity != Severity::Note};
}

const Rule& habitRule()
{
    static const Rule& rule = ruleNamed("STYLE-HABIT");
    return rule;
}

Diagnosis* reportHabit(const Habit& habit, const HabitCases& cases, const Settings& settings,
                       QList<Diagnosis>& reported)
{
    const Item& first = cases.document->items[cases.item.item];
    const FaultLocation location =
        cases.finding
            ? FaultLocation{cases.finding->sourceSpans(*cases.document).mid(0, 1), cases.finding->location.part}
            : FaultLocation::inSource(headlineOf(*cases.document, first), first.part);
    const Bilingual detail =
        habit.detail.english.isEmpty() && cases.finding
            ? Bilingual{cases.finding->message(Language::English), cases.finding->message(Language::Korean)}
            : habit.detail;
    const QString variant = habit.kind == HabitKind::Named ? habit.name : habitKindNames.nameOf(habit.kind);
    const QString pattern = patternOfPlace(habit.place, settings);
    Reporter reporter(settings.config, reported);
    Diagnosis& finding =
        reporter.report({habit.place, {cases.item.document, -1}, location}, {habitRule(), variant, habit.name});
    finding.arguments = {QString::number(cases.items), QString::number(habit.total), detail.english, detail.korean,
                         habit.otherForm.english,      habit.otherForm.korean,       pattern};
    finding.setDetail(HabitSummary{habit.kind, habit.name, pattern});
    finding.marker = first.layout.marker;
    return reporter.isKept(finding) ? &finding : nullptr;
}

bool isHabitOfBinding(const Diagnosis& finding)
{
    using enum HabitKind;
    static const QList ofWords{Mixed, SecondWord, BindingWord, StatingWord, WeakWord};
    const auto* summary = finding.as<HabitSummary>();
    return summary && ofWords.contains(summary->kind);
}

} // namespace shallot
