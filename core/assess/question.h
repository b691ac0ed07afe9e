#pragma once

#include "core/review/step.h"
#include "core/scoring/criteria.h"

namespace shallot {

// What no rule can decide, with the evidence for a person to judge by: a criterion, a line of the project's checklist,
// or a question of the scenario gate. "Yes" always means that all is well.
struct Question {
    QString id;
    AskedQuestion asked; // as the log records it
    QList<Message> remarks;
    ItemRef item; // the requirement; none if it is about the set or a feature file
    DecisionPtr answer;
    DecisionPtr reopened; // an answer from before its requirement's safety attributes changed

    // At the gate.
    QString file;
    QList<qsizetype> scenarios;
    QString evidenceHash; // an answer holds only while this stays the same

    // The criterion's id, the checklist's file, or what the gate asks about.
    QString subject() const;
    // Null if it asks about none.
    const Criterion* criterion() const;
    QString text(Language language) const;
    bool isDenied() const { return answer && answer->answersNo(); }
    // NotChecked until it is answered.
    Grade grade() const;
};

// With the answer that the review has on record, if that still holds.
Question withAnswer(Question question, const Review& review);

// A step that changes no file. With no response, the answers are withdrawn.
Step answersTo(const Review& review, const QList<Question>& questions, std::optional<Response> response,
               const QString& remark, const QString& reviewer);

} // namespace shallot
