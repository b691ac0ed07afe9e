#pragma once

#include "core/review/review.h"

namespace shallot {

// Something to draw on a document's source.
struct Highlight {
    enum class Kind : quint8 {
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

// What the Proposed pane and the scorecard show for a selection.
struct Proposal {
    std::optional<Fix> fix;
    std::optional<Message> refusal; // why it can only be copied
    TextEdits edits;                // against the document's source
    QString source;                 // with the edits made
    QStringList parts;              // the requirement's text afterwards; several if it is split
    QList<Highlight> highlights;
    QList<Highlight> removals;          // in the source as it is now
    std::optional<Scorecard> scorecard; // afterwards; of the first part, if it is split
};

Proposal proposalFor(const Review& review, qsizetype document, const Finding* finding, bool wholeRewrite);

// The proposal with a slot for each value that is missing, as the text to start editing from.
QString draftFor(const Review& review, const Finding& finding, bool wholeRewrite);

} // namespace shallot
