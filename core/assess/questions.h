#pragma once

#include "core/base/parallel.h"
#include "core/review/step.h"
#include "core/scoring/criteria.h"

namespace shallot {

// What a person must judge: a criterion that no rule settles, or a line of the project's checklist.
// "Yes" always means that all is well.
struct OpenPoint {
    QString id;
    QString subject;  // the criterion's id, or the checklist's file
    QString ownWords; // of a checklist
    CriterionOutcome outcome;
    ItemRef item; // none if it is about the set
    DecisionPtr answer;

    QString text(Language language) const;
    QString evidence(Language language) const;
    bool isSameQuestion(const OpenPoint& other) const { return subject == other.subject && ownWords == other.ownWords; }
};

bool isAboutSet(const Criterion& criterion);
QList<OpenPoint> pointsOfSet(const Review& review);
// None for an item that is no requirement. With no item, those of the set.
QList<OpenPoint> pointsOf(const Review& review, ItemRef item);
QList<OpenPoint> pointsOf(const Review& review, ItemRef item, const QList<CriterionOutcome>& criteria);
QList<ItemRef> requirementsOf(const Project& project);
// With no response, the answers are withdrawn.
Step answersTo(const Review& review, const QList<OpenPoint>& points, std::optional<Response> response,
               const QString& remark, const QString& reviewer);

// How far a review has come.
struct Tally {
    Tally() = default;
    explicit Tally(const Review& review, const Progress& progress = {});

    qsizetype findings = 0; // without notes
    qsizetype undecided = 0;
    qsizetype blockers = 0; // that stand
    qsizetype questions = 0;
    qsizetype unanswered = 0;
    qsizetype denied = 0;

    QString text(Language language) const;
};

} // namespace shallot
