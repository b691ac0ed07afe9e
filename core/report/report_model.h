#pragma once

#include "core/assess/baseline.h"

namespace shallot {

// Each part that is given narrows the requirements; the first three narrow their findings too.
struct ReviewFilter {
    std::optional<Severity> severity;
    const Rule* rule = nullptr;
    std::optional<State> state;
    std::optional<Axis> axis; // it falls short
    QString asil;
    QString status;
    QString document; // part of its path
    QStringList words;

    // "severity=major asil=B brake"
    static Result<ReviewFilter> parse(const QString& text);
    QString text() const;
    bool admits(const Finding& finding) const;
    bool admits(const Review& review, ItemRef item) const;
    bool isAboutItems() const { return axis || !asil.isEmpty() || !status.isEmpty() || !words.isEmpty(); }
};

QString asilOf(const Item& item, const Lexicon& lexicon);

// What a report covers, in whichever form. It points into the review.
struct ReportModel {
    ReportModel(const Review& whole);
    ReportModel(const Review& whole, const ReviewFilter& filter, std::optional<Changes> since = {});
    ReportModel(const Review& whole, const QSet<QString>& findingIds, QString description);

    const Review& review;
    QList<const Finding*> findings; // with notes only if the filter asks for them, or for their rule
    QList<const Finding*> withNotes;
    QList<ItemRef> items;
    std::optional<Changes> changes;
    QString scope; // the filter; empty if there is none

    // What narrows it, and what has changed.
    QStringList scopeLines(Language language) const;
};

} // namespace shallot
