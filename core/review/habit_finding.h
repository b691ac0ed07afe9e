#pragma once

#include "core/rules/finding.h"

// The one finding that stands for the cases of a habit.
namespace shallot {

// The variants of STYLE-HABIT. `Named` ones take the name of their habit.
enum class HabitKind : quint8 {
    Recurring,
    Named,
    Kept,
    OwnWord,
    Mixed,
    SecondWord,
    BindingWord,
    StatingWord,
    WeakWord
};

inline constexpr qsizetype fewestForHabit = 4;

bool isMostOf(qsizetype count, qsizetype total);
// So many that a reviewer would write one comment for all.
bool isManyOf(qsizetype count, qsizetype total);

struct HabitCases {
    qsizetype items = 0;
    qsizetype shown = 0;  // those that would be more than notes
    qsizetype places = 0; // of those; a Korean card has several
    Severity gravest = Severity::Note;
    // Of the first.
    ItemRef item;
    const Document* document = nullptr;
    const Finding* finding = nullptr; // null where the habit is a lack that no rule reports

    // An item's cases must come one after another.
    void add(ItemRef ref, const Document& within, const Finding* own);

    ItemRef last;
};

struct Habit {
    QString name;
    HabitKind kind = HabitKind::Recurring;
    QString place;       // the file, or the folder of several
    qsizetype total = 0; // of the requirements that could have shown it
    Bilingual detail;    // left empty, it is the first case's message
    Bilingual otherForm;
};

const Rule& habitRule();
// Nothing if the project has turned the rule off.
std::optional<Finding> findingOfHabit(const Habit& habit, const HabitCases& cases, const Settings& settings);
// For a finding of `habitRule`.
HabitKind kindOfHabit(const Finding& finding);
bool isHabitOfBinding(const Finding& finding);

} // namespace shallot
