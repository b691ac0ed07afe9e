#include "core/review/recurring_findings.h"

#include "core/review/habit_finding.h"

namespace shallot {

namespace {

void makeCasesOf(const Diagnosis& whole, const QList<Diagnosis*>& singles)
{
    for (Diagnosis* single : singles) {
        single->summaryId = whole.id;
        single->severity = Severity::Note;
    }
}

// Numbers that start anew in each section are one fault, and the first repeat stands for it.
void foldRepeatedIds(QList<Diagnosis>& findings, const Project& project)
{
    QMap<qsizetype, QList<Diagnosis*>> byDocument;
    for (Diagnosis& finding : findings) {
        if (finding.rule->id == u"ID-DUPLICATE" && !project.item(finding.where).hasNeedType())
            byDocument[finding.where.document] << &finding;
    }
    for (const QList<Diagnosis*>& repeats : std::as_const(byDocument)) {
        if (repeats.size() < fewestForHabit)
            continue;
        repeats.first()->variant = u"many"_s;
        repeats.first()->arguments << QString::number(repeats.size() - 1);
        makeCasesOf(*repeats.first(), repeats.mid(1));
    }
}

// `singles` are of one rule and one document.
const Diagnosis* reportHabitAmong(QList<Diagnosis*> singles, const Project& project, QList<Diagnosis>& habits)
{
    std::ranges::stable_sort(singles, {}, [](const Diagnosis* single) { return single->where.item; });
    const Document& document = project.document(singles.first()->where.document);
    HabitCases cases;
    for (const Diagnosis* single : std::as_const(singles))
        cases.add(single->where, document, single);
    const QString& name = singles.first()->rule->id;
    const qsizetype total = std::ranges::count(document.items, ItemKind::Requirement, &Item::kind);
    const bool isKept = project.settings().keptHabitsOf(document.file).contains(name);
    if (!isKept && !isMostOf(cases.items, total) && !isManyOf(cases.items, total))
        return nullptr;
    return reportHabit({name, isKept ? HabitKind::Kept : HabitKind::Recurring, document.file, total}, cases,
                       project.settings(), habits);
}

} // namespace

void foldRecurring(QList<Diagnosis>& findings, const Project& project)
{
    const Settings& settings = project.settings();
    if (settings.config.style == Style::Strict)
        return;
    foldRepeatedIds(findings, project);
    QMap<std::pair<qsizetype, QString>, QList<Diagnosis*>> groups;
    for (Diagnosis& finding : findings) {
        if (finding.where.isValid() && finding.severity != Severity::Note
            && !finding.rule->variant(finding.variant).habit.isEmpty()
            && !settings.config.rules.contains(finding.rule->id))
            groups[{finding.where.document, finding.rule->id}] << &finding;
    }
    QList<Diagnosis> habits;
    for (const QList<Diagnosis*>& singles : std::as_const(groups)) {
        if (const Diagnosis* whole = reportHabitAmong(singles, project, habits))
            makeCasesOf(*whole, singles);
    }
    findings += habits;
}

} // namespace shallot
