#pragma once

#include "core/review/review.h"

namespace shallot {

// What narrows a review: --filter, the assessment's bar, the findings' search box and a pick in a chart.
// Every part that is given must hold. FilterMatcher applies it.
struct ReviewFilter {
    std::optional<Severity> severity;
    const Rule* rule = nullptr;
    std::optional<State> state;
    std::optional<Stage> stage;
    std::optional<Axis> axis; // on which the requirement falls short
    QString asil;
    QString status;
    QString document; // part of its path
    QStringList words;

    // These two are picked, and have no written form.
    std::optional<QString> file;
    std::optional<QSet<QString>> itemKeys; // with the findings that involve them, and those on the whole project

    // "severity=major asil=B brake". A wrong key or value is an error.
    static Result<ReviewFilter> parse(const QString& text, const Config& config);
    // The same for a text that is still being typed: a term that is wrong is taken as a word.
    ReviewFilter withTyped(const QString& text, const Config& config) const;
    QString text() const;
    // Notes are listed only if a severity or a rule is named.
    bool asksForNotes() const { return severity || rule; }
};

QString asilOf(const Item& item, const Lexicon& lexicon);
// "ASIL_B" and "b" are both "B".
QString plainAsil(const QString& value);

} // namespace shallot
