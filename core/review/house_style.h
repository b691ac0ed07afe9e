#pragma once

#include "core/review/binding_style.h"
#include "core/review/habit_finding.h"

#include <functional>

namespace shallot {

// How a document writes. Each of its habits is one finding, which stands for the single cases.
class HouseStyle {
public:
    // One with no habits.
    HouseStyle() = default;
    HouseStyle(const StyledDocuments& documents, const Settings& settings);

    // The habits that show first in this document, and its statements that say "shall" against the habit.
    QList<Diagnosis> findingsIn(qsizetype document) const { return m_findings.value(document); }

    qsizetype statements() const { return m_statements; }
    const BindingStyle& binding() const { return m_binding; }
    bool keeps(const QString& habit) const { return m_kept.contains(habit); }
    // What the finding would be a case of in this document.
    QString habitFor(const Diagnosis& finding) const;
    // Empty if the document has no such habit.
    QString idOfHabit(const QString& habit) const { return m_ids.value(habit); }

private:
    QMap<QString, HabitCases> casesIn(const StyledDocuments& documents, const Config& config) const;
    qsizetype totalFor(const QString& name, const HabitCases& cases) const;
    std::optional<HabitKind> kindFor(const QString& name, const HabitCases& cases) const;
    Bilingual detailOf(const Habit& whole, const HabitCases& cases, Language written) const;
    bool isTakenAsChosen(const Habit& whole) const;
    void addHabit(const QString& name, const HabitCases& cases, Language written, const Settings& settings);
    void addMissingIds(const StyledDocuments& documents, const Settings& settings);
    void addDepartures(const StyledDocuments& documents, const Config& config);

    QString m_place; // the file, or the folder of several
    QStringList m_kept;
    qsizetype m_statements = 0;
    qsizetype m_timed = 0;
    BindingStyle m_binding;
    QHash<QString, QString> m_ids; // of the habits' findings
    QMap<qsizetype, QList<Diagnosis>> m_findings;
};

// A short word that no dictionary has and that many requirements use is the document's own. A long one that is so near
// to a real word is more likely misspelt every time.
bool isUnknownWord(const Diagnosis& finding);

using HouseStylePtr = std::shared_ptr<const HouseStyle>;

// By document, for those that are wanted; the others may be null. The very short ones of a folder share a style.
QList<HouseStylePtr> houseStylesOf(const QList<CheckedPtr>& checked, const Settings& settings,
                                   const std::function<bool(qsizetype)>& isWanted);

} // namespace shallot
