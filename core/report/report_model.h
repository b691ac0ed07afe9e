#pragma once

#include "core/assess/baseline.h"
#include "core/report/review_filter.h"

namespace shallot {

// What a report covers, in whichever form. It points into the review.
struct ReportModel {
    ReportModel(const Review& whole);
    ReportModel(const Review& whole, const ReviewFilter& filter, std::optional<Changes> since = {});
    ReportModel(const Review& whole, const QSet<QString>& findingIds, QString description);

    const Review& review;
    QList<const Finding*> findings; // with notes only if they have a thread, or the filter asks for them
    QList<const Finding*> withNotes;
    QList<ItemRef> items;
    std::optional<Changes> changes;
    QString scope; // the filter; empty if there is none

    // What narrows it, and what has changed.
    QStringList scopeLines(Language language) const;
};

} // namespace shallot
