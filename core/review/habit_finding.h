#pragma once

#include "core/rules/reporter.h"

// The one finding that stands for the cases of a habit.
namespace shallot {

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
    const Diagnosis* finding = nullptr; // null where the habit is a lack that no rule reports

    // An item's cases must come one after another.
    void add(ItemRef ref, const Document& within, const Diagnosis* ofCase);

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
// Null if the project has turned the rule off.
Diagnosis* reportHabit(const Habit& habit, const HabitCases& cases, const Settings& settings,
                       QList<Diagnosis>& reported);
bool isHabitOfBinding(const Diagnosis& finding);

} // namespace shallot
