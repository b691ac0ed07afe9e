#pragma once

#include "core/review/review.h"

namespace shallot {

// What a rewrite can change of a requirement.
enum class Changed : quint8 {
    Polarity,
    Conditions,
    Force,
    Actor,
    Action,
    Ability,
    Quantities,
    Names,
    Words,
    Order,
    Split
};
inline constexpr EnumNames<Changed, 11> changedNames{{"polarity", "conditions", "force", "actor", "action", "ability",
                                                      "quantities", "names", "words", "order", "split"}};

// Somebody else's wording for a requirement, held against the guard and the rules.
struct RewriteCheck {
    struct Difference {
        QStringList before;
        QStringList after;
    };

    // Several parts split the requirement.
    RewriteCheck(const Review& review, ItemRef item, const QStringList& parts);

    QMap<Changed, Difference> changes;
    // If all the changes are declared. No declaration lets a negation or a condition come or go, or an obligation
    // weaken.
    bool passesGuard = false;
    bool isComparisonSure = false;
    QList<const Finding*> resolved;
    QList<Finding> remaining;
    QList<Finding> introduced;

    // Why it may not be proposed with these changes declared; nothing if it may.
    std::optional<Message> objection(const QList<Changed>& declared) const;
    // What it changes and which findings come and go, a sentence each.
    QStringList lines(Language language) const;

private:
    void compareMeanings(const Analysis& original, std::span<const Analysis> parts, const Lexicon& lexicon);
};

} // namespace shallot
