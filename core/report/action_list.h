#pragma once

#include "core/report/report_model.h"

namespace shallot {

// One thing for the author to do: a finding, several of one kind, or what a reviewer has answered with no.
struct ActionEntry {
    Severity severity = Severity::Major;
    QList<const Finding*> findings;
    DecisionPtr denial;
    const Finding* firstCase = nullptr; // of a habit
    bool isLesser = false;              // graver cases of its rule come before it
    QList<ItemRef> items;               // that it bears on; for a habit, those of its cases

    QString title(Language language) const;
    // Why it matters, and what to do. Neither names the words of a single case unless that is the only one.
    QString reason(Language language) const;
    QString remedy(Language language) const;
    bool hasOneMessage() const;
};

// All that stands, the most important first: by severity, then what a person has said, then by ASIL and by number.
QList<ActionEntry> actionsOf(const ReportModel& report);

} // namespace shallot
