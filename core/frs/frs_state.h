#pragma once

#include "core/kinds/scenario/feature.h"
#include "core/review/review.h"

namespace shallot {

// An FRS, or a document that a user may want reviewed as one.
inline bool mayBeFrs(const Document& document)
{
    return !document.error && !featureOf(document);
}

// Its own id, or LOCAL-01, LOCAL-02… for the documents that have none.
QString frsIdOf(const Project& project, qsizetype document);

// The document's findings, but for notes, the most severe first.
QList<const Finding*> findingsBySeverity(const Review& review, qsizetype document);
bool isOfContract(const Finding& finding);

// FAIL, PASS_WITH_MAJORS or PASS, by the contract's findings that stand.
QString frsVerdictOf(const Review& review, qsizetype document);

// A line of an FRS's outline.
struct OutlineEntry {
    QString title;
    bool isMissing = false;
    bool isExtra = false;

    QList<const Finding*> findings; // that stand
};

// The sections in their order, with each missing one where it belongs.
QList<OutlineEntry> frsOutlineOf(const Review& review, qsizetype document, Language language);

} // namespace shallot
