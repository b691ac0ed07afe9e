#pragma once

#include "core/base/enum_names.h"
#include "core/base/language.h"
#include "core/text/mapped_text.h"
#include "core/text/text_edit.h"

#include <QFlags>
#include <QStringList>

namespace shallot {

// Safe: nothing changes that the guard compares. In doubt, Review.
enum class Safety : quint8 { Review, Safe };
inline constexpr EnumNames<Safety, 2> safetyNames{{"review", "safe"}};

// What a fix may declare that it changes. Polarity, and each condition with its reach, never change.
enum class Aspect : quint8 {
    Force = 1U << 0U,
    Actor = 1U << 1U,
    Action = 1U << 2U,
    Ability = 1U << 3U,
    Quantities = 1U << 4U,
    Names = 1U << 5U,
};
Q_DECLARE_FLAGS(Aspects, Aspect)

// How a fix changes what is demanded. Only a person may make such a fix, one at a time.
enum class MeaningChange : quint8 {
    None,
    Recommendation,
    Permission,
    Description,
    Escape,
    Purpose,
    Ability,
    Actor,
    Word,
    Outcome,
    Dependency,
    Proposal,
    OwnRule,
};
inline constexpr EnumNames<MeaningChange, 13> meaningChangeNames{{"none", "recommendation", "permission", "description",
                                                                  "escape", "purpose", "ability", "actor", "word",
                                                                  "outcome", "dependency", "proposal", "own"}};

// Applied whole or not at all.
struct Fix {
    Safety safety = Safety::Review;
    TextEdits edits;           // against the statement's plain text
    QList<TextEdits> newParts; // each makes one new requirement out of the same text
    TextEdits repair;          // against the source, for a fault in the markup itself

    // What it declares to the guard.
    QString tradedWords; // those that may come or go
    Aspects changes;
    MeaningChange meaningChange = MeaningChange::None;

    Fix trading(QStringView words) const;
    Fix changing(Aspects aspects) const;
    Fix asking(MeaningChange change) const;
    // Takes on the other's declarations, and the lower safety of the two.
    void declareAlso(const Fix& other);

    bool changesMeaning() const { return meaningChange != MeaningChange::None; }
    bool isSplit() const { return !newParts.isEmpty(); }
    // Of its class: "Safe fix".
    QString title(Language language) const;
    // The statement afterwards, then each new requirement.
    QList<Passage> partsOf(const Passage& statement) const;
    // The fix that turns the statement into these parts.
    static Fix leadingTo(const QString& statement, const QStringList& parts);
};

QStringList textsOf(const QList<Passage>& parts);

} // namespace shallot

// Inside the namespace these would hide Qt's own.
Q_DECLARE_OPERATORS_FOR_FLAGS(shallot::Aspects)
