#pragma once

#include "core/review/review.h"
#include "core/scoring/criteria.h"

namespace shallot {

// One requirement judged against the 64 criteria, improved, and judged again.
struct SentenceReport {
    struct Part {
        QString text;
        ItemFacts facts;
        QStringList conditions; // those that make its pattern
        QString withSlots;      // with a place for each missing value; empty if none is missing
    };

    // With no project around it, and with every sentence rule on.
    SentenceReport(const QString& input, Settings settings, const QString& id = {});
    // As it stands in its project: rejected findings do not count, and deferred ones are not rewritten.
    SentenceReport(const Review& review, ItemRef item);

    QString text;
    ItemFacts facts;
    QStringList conditions;
    QList<Finding> findings;
    QList<CriterionOutcome> criteria;
    QStringList rewrite; // empty if nothing changes
    QList<Change> changes;
    // Of the rewrite, or else of the text.
    QList<Part> parts;
    QList<Finding> remaining;

private:
    void judge(const Grounds& grounds, const Improvement& improvement, const SentenceChecker& checker,
               const std::function<bool(const Finding&)>& isRejected = {});
};

// Answers one {"id", "text"} line.
Result<QByteArray> answerJsonLine(const QByteArray& line, const Settings& settings, bool givesReasons);

} // namespace shallot
