#pragma once

#include "core/review/house_style.h"
#include "core/review/states.h"
#include "core/rules/finding.h"
#include "core/scoring/scorecard.h"

namespace shallot {

class Suite;

struct ItemGrades {
    Grade overall = Grade::NotChecked;
    Grade wording = Grade::NotChecked;
    Grade traceability = Grade::NotChecked;
};

// One document's findings in a review, or those about the project as a whole. A later review keeps those that are
// untouched, which is what makes a decision quick in a large project.
struct ReviewedDocument {
    // `ofProject` are the findings here that took the whole project to make.
    ReviewedDocument(const Project& project, qsizetype index, const CheckedPtr& checked, HouseStylePtr ownStyle,
                     QList<Finding> ofProject, const Suite& suite, const DecisionIndex& decisions);

    std::span<const Finding> findingsOf(qsizetype item) const;
    // For a new version of the document, until the project's rules have run again: what is likely to hold still.
    QList<Finding> carriedOver(const Document& before, const Document& now) const;

    HouseStylePtr style;     // null for the project as a whole
    QList<Finding> findings; // by place
    QList<qsizetype> fromProject;
    QList<qsizetype> withRelated;
    QHash<QString, qsizetype> byId;
    QList<Span> byItem;
    QList<ItemGrades> grades;
    qsizetype requirements = 0;
    qsizetype scenarios = 0;
    qsizetype open = 0; // but for notes

private:
    void sortAndIndex(QList<Finding> unsorted, const Document* document, Span madeByProject);
};

using ReviewedPtr = std::shared_ptr<const ReviewedDocument>;

} // namespace shallot
