#pragma once

#include "core/base/enum_names.h"
#include "core/text/mapped_text.h"
#include "core/text/text_edit.h"

#include <QStringList>

namespace shallot {

// Safe: the meaning cannot change. In doubt, Review.
enum class Safety : quint8 { Review, Safe };
inline constexpr EnumNames<Safety, 2> safetyNames{{"review", "safe"}};

// Applied whole or not at all.
struct Fix {
    Safety safety = Safety::Review;
    TextEdits edits;        // against the statement's plain text
    QList<TextEdits> twins; // each makes one new requirement out of the same text
    TextEdits repair;       // against the source, for a fault in the markup itself

    bool isSplit() const { return !twins.isEmpty(); }

    // The statement afterwards, then each new requirement.
    QList<Passage> partsOf(const Passage& statement) const;

    // The fix that turns the statement into these parts.
    static Fix leadingTo(const QString& statement, const QStringList& parts);
};

QStringList textsOf(const QList<Passage>& parts);

} // namespace shallot
