#pragma once

#include "core/scoring/criteria.h"
#include "core/scoring/facts.h"

namespace shallot {

// One requirement judged with no project around it, and with every sentence rule on.
struct SentenceReport {
    SentenceReport(const QString& input, Settings settings);

    QString text;
    ItemFacts facts;
    QList<Finding> findings;
    QList<CriterionOutcome> criteria;
    QStringList rewrite;      // empty if nothing changes
    QList<Finding> remaining; // in the rewrite, or else in the text

    // Six sections, or the first two with the main changes.
    QString markdown(Language language, bool isBrief) const;
};

// Answers one {"id", "text"} line.
Result<QByteArray> answerJsonLine(const QByteArray& line, const Settings& settings);

} // namespace shallot
