#include "core/review/habit_finding.h"

namespace shallot {

namespace {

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

void HabitCases::add(ItemRef ref, const Document& within, const Finding* own)
{
    if (items == 0)
        std::tie(item, document, finding) = std::tuple(ref, &within, own);
    gravest = own ? std::min(gravest, own->severity) : gravest;
    places += own && own->severity != Severity::Note ? own->places.size() : 0;
    if (std::exchange(last, ref) == ref)
        return;
    ++items;
    shown += int{own && own->severity != Severity::Note};
}

const Rule& habitRule()
{
    static const Rule& rule = ruleNamed("STYLE-HABIT");
    return rule;
}

std::optional<Finding> findingOfHabit(const Habit& habit, const HabitCases& cases, const Settings& settings)
{
    const QString variant = habit.kind == HabitKind::Named ? habit.name : habitKindNames.nameOf(habit.kind);
    auto finding = makeFinding(settings.config, habitRule(), variant, habit.place, habit.name);
    if (!finding)
        return std::nullopt;
    const Bilingual detail =
        habit.detail.english.isEmpty() && cases.finding
            ? Bilingual{cases.finding->message(Language::English), cases.finding->message(Language::Korean)}
            : habit.detail;
    finding->arguments = {QString::number(cases.items),
                          QString::number(habit.total),
                          detail.english,
                          detail.korean,
                          habit.otherForm.english,
                          habit.otherForm.korean,
                          patternOfPlace(habit.place, settings)};
    const Item& first = cases.document->items[cases.item.item];
    finding->where.document = cases.item.document;
    finding->part = cases.finding ? cases.finding->part : first.part;
    finding->marker = first.layout.marker;
    finding->places = cases.finding ? cases.finding->sourcePlaces(*cases.document).mid(0, 1)
                                    : QList{headlineOf(*cases.document, first)};
    return finding;
}

HabitKind kindOfHabit(const Finding& finding)
{
    return habitKindNames.valueOf(finding.variant).value_or(HabitKind::Named);
}

bool isHabitOfBinding(const Finding& finding)
{
    using enum HabitKind;
    static const QList ofWords{Mixed, SecondWord, BindingWord, StatingWord, WeakWord};
    return ofWords.contains(kindOfHabit(finding));
}

} // namespace shallot
