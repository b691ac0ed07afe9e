#pragma once

#include "core/report/review_filter.h"

#include <QStringMatcher>

namespace shallot {

// Applies a filter to one review. It remembers the last item that it looked at, so each thread needs a copy.
class FilterMatcher {
public:
    // Words are looked for in an item's id, title and statement. Given the language in which findings are listed,
    // they are also looked for in what the list shows: the rule, the severity, the message and the file.
    FilterMatcher(ReviewFilter filter, const Review& review, std::optional<Language> listedIn = {});

    bool admits(const Finding& finding);
    // A severity, a rule or a state asks for one such finding.
    bool admits(ItemRef item);

private:
    struct Word {
        QStringMatcher matcher;
        const Rule* rule = nullptr; // if the word is its id: R2 must not find R24
        QList<bool> bySeverity;
        QHash<std::pair<const Rule*, QString>, bool> byMessage;
        std::optional<ItemRef> lastPlace;
        bool isInLastPlace = false;

        bool isIn(const QString& text) const { return matcher.indexIn(text) >= 0; }
    };

    bool isOfWantedKind(const Finding& finding) const;
    bool isPicked(ItemRef item) const;
    bool suitsPlace(ItemRef place);
    bool suitsItem(ItemRef ref) const;
    bool isInPlace(Word& word, ItemRef place) const;
    bool isInFinding(Word& word, const Finding& finding) const;

    ReviewFilter m_filter;
    const Review& m_review;
    std::optional<Language> m_listedIn;
    std::vector<Word> m_words;
    std::optional<ItemRef> m_lastPlace;
    bool m_lastPlaceSuits = false;
};

} // namespace shallot
