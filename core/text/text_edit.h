#pragma once

#include "core/text/span.h"

#include <QList>

#include <optional>

namespace shallot {

struct TextEdit {
    Span span;
    QString replacement;

    static TextEdit insert(qsizetype at, QString text) { return {{at, at}, std::move(text)}; }
    static TextEdit remove(Span span) { return {span, {}}; }

    bool operator==(const TextEdit&) const = default;
};

// Edits against one text. They may come in any order, but must not overlap.
using TextEdits = QList<TextEdit>;

TextEdits sorted(TextEdits edits);
QString applied(QStringView text, const TextEdits& edits);

// True if the two sets overlap, or insert at one place so that their order would matter.
bool collide(const TextEdits& some, const TextEdits& others);

// Which side of a replacement an offset inside it, or at an insertion, ends up on.
enum class Side : quint8 { Before, After };
qsizetype shifted(qsizetype offset, const TextEdits& edits, Side side);

// Where the span's words stand in the edited text, if the edits took them out and put them in elsewhere.
std::optional<Span> movedPlaceOf(Span span, QStringView before, const TextEdits& edits, QStringView after);

} // namespace shallot
