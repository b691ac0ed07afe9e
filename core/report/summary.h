#pragma once

#include "core/review/decision_text.h"
#include "core/review/review.h"

namespace shallot {

// As those who write in its format would say it: "line 12", "Brakes!C7" or "3.2 Brakes, table 2, row 5".
QString placeInWords(const Document& document, const Item& item, Language language);
// Empty for a finding that has no place.
QString placeInWords(const Review& review, const Finding& finding, Language language);
// With the file's name before it.
QString fileAndPlaceOf(const Review& review, const Finding& finding, Language language);

// After its document if it has only one, and else after its folder.
QString projectName(const Project& project);

// On one line, and with an ellipsis at its end, or at its start, if it has more characters than that.
QString shortened(const QString& text, qsizetype most, Qt::TextElideMode side = Qt::ElideRight);

QString severityTitle(Severity severity, Language language);
QString stateTitle(State state, Language language);
// A change that is only proposed is called so, and a finding with a thread by its stage.
QString stateTitle(const Finding& finding, Language language);
// With the safety pattern, if there is one.
QString patternTitle(const ItemFacts& facts, Language language);

// The figures and notes that every report starts with.
struct Summary {
    using GradeCounts = std::array<qsizetype, 4>;
    using StateCounts = std::array<qsizetype, 4>;

    explicit Summary(const Review& review);

    qsizetype documents = 0; // that hold a requirement
    qsizetype requirements = 0;
    qsizetype otherNeeds = 0;
    qsizetype scenarios = 0;
    GradeCounts overall{};
    GradeCounts wording{};
    GradeCounts traceability{};
    std::array<StateCounts, 4> bySeverity{};
    QList<std::pair<const Rule*, StateCounts>> byRule; // the commonest first
    qsizetype findings = 0;                            // as everywhere, without notes
    qsizetype decided = 0;
    QList<const Finding*> waivers;

    qsizetype openCount(Severity severity) const { return bySeverity.at(static_cast<std::size_t>(severity)).front(); }
    // Open or deferred.
    qsizetype standingCount(Severity severity) const
    {
        return openCount(severity) + bySeverity.at(static_cast<std::size_t>(severity)).back();
    }
    QString countsLine(Language language) const;
    // The counts and the grades, a sentence each.
    QStringList lines(Language language) const;
};

// What was wrong with the configuration, the tailoring or the log.
QStringList warningsOf(const Review& review, Language language);
// Which of the project's own link and field names are used, though nobody has configured them.
QStringList learntConventionsOf(const Settings& settings, Language language);
// What a reader must know to weigh the results: fallbacks and changed rules.
// The recipient of a report has no use for advice on settings.
QStringList noticesOf(const Review& review, Language language, bool withAdvice = true);

} // namespace shallot
