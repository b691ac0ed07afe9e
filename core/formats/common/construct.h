#pragma once

#include "core/formats/common/styling.h"
#include "core/text/span.h"

#include <optional>

class QRegularExpression;

namespace shallot {

// What one piece of inline markup amounts to. With no content and no replacement it is invisible.
struct Construct {
    Span whole;
    Span content;
    bool isLiteral = false;
    QString replacement;
    Styling styling = Styling::Emphasis;

    bool isHidden() const { return styling == Styling::Struck || (content.isEmpty() && replacement.isEmpty()); }
};

// These look at the start of `rest`.

// Group "text" of the pattern is its content.
std::optional<Construct> constructMatching(const QRegularExpression& pattern, QStringView source, Span rest,
                                           bool isLiteral = false);
// "&amp;", "&#42;"
std::optional<Construct> entityAt(QStringView source, Span rest);
// `opensParagraph`: no word has come before it.
std::optional<Construct> asciiDocConstructAt(QStringView source, Span rest, bool opensParagraph);
// MDX's comments, expressions and components.
std::optional<Construct> jsxAt(QStringView source, Span rest);

} // namespace shallot
