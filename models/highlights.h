#pragma once

#include "core/review/review.h"

namespace shallot {

// Something to draw on a document's source.
struct Highlight {
    enum class Kind : quint8 {
        Role, // of a passage that demands nothing
        Unread,
        Clause,
        Modal,
        Condition,
        Subject,
        Verb,
        Value,
        Fault,
        DeferredFault,
        Selected,
        Differs,
        Removed,
        Added,
        Slot
    };

    Span span;
    Kind kind;
    Severity severity = Severity::Note;
    QString toolTip;

    bool isFault() const { return kind == Kind::Fault || kind == Kind::DeferredFault; }
};

// For the items in view only: sentences are analysed again here, not kept.
QList<Highlight> highlightsIn(const Review& review, qsizetype document, Span visible, const Finding* selected);

// For a bare text that starts at the offset.
QList<Highlight> highlightsOf(const QList<Finding>& findings, qsizetype start);

// The words of the item that the other does not have, in the item's source.
QList<Highlight> differencesFrom(const Review& review, ItemRef item, ItemRef other);

// One highlight for each line of the span, so that indentation is not tinted.
void addLineByLine(QList<Highlight>& highlights, QStringView source, const Highlight& whole);

} // namespace shallot
