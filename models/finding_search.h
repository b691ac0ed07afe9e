#pragma once

#include "core/review/review.h"

#include <QStringMatcher>

namespace shallot {

// The words of the filter box. A finding must have them all, in its rule, message, item or file.
class FindingSearch {
public:
    FindingSearch(const QString& filter, const Review& review, Language language);

    // It remembers the last item, so each thread needs its own copy.
    bool admits(const Finding& finding);

private:
    struct Term {
        QStringMatcher matcher;
        const Rule* rule = nullptr; // if the term is its id: R2 must not find R24
        QList<bool> bySeverity;
        QHash<std::pair<const Rule*, QString>, bool> byMessage;
        std::optional<ItemRef> lastPlace;
        bool isInLastPlace = false;

        bool isIn(const QString& text) const { return matcher.indexIn(text) >= 0; }
    };
    bool isInPlace(Term& term, const Finding& finding) const;
    bool isInMessage(Term& term, const Finding& finding) const;

    const Review& m_review;
    Language m_language;
    std::vector<Term> m_terms;
};

} // namespace shallot
