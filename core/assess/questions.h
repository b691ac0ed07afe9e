#pragma once

#include "core/assess/question.h"
#include "core/base/parallel.h"

// The questions of an assessment, and how many are still open.
namespace shallot {

bool isAboutSet(const Criterion& criterion);
QList<Question> questionsOfSet(const Review& review);
// None for an item that is no requirement. With no item, those of the set.
QList<Question> questionsOf(const Review& review, ItemRef item);
QList<Question> questionsOf(const Review& review, ItemRef item, const QList<CriterionOutcome>& criteria);
QList<ItemRef> requirementsOf(const Project& project);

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
