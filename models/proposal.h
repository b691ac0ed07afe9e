#pragma once

#include "core/review/step.h"
#include "models/highlights.h"

namespace shallot {

// What the Proposed pane and the scorecard show for a selection.
struct Proposal {
    struct Part {
        QString name; // its id, if it has one
        QString before;
        QString after;
        bool isNew = false;
    };

    std::optional<Fix> fix;
    std::optional<Message> refusal; // why it can only be copied
    // The requirement afterwards, and those that are split off. For a fault in markup, the lines that change.
    QList<Part> parts;
    bool isOfSource = false;
    QList<Highlight> removals;          // in the source as it is now
    std::optional<Scorecard> scorecard; // afterwards; of the first part, if it is split

    // The requirement as the fix would leave it; a split's parts one a line.
    QString text() const;
};

// With no fix, its one part is the requirement with a slot for each value that is missing.
Proposal proposalFor(const Review& review, ItemRef item, const Finding* finding, bool wholeRewrite);

// The text that the reviewer starts writing from, and where it goes.
class Draft {
public:
    enum class From : quint8 { Fix, WholeRewrite, Split };

    // The proposal, with a slot for each value that is missing. The finding must have a document.
    Draft(const ReviewPtr& review, const Finding& finding, From from);

    const QString& findingId() const { return m_findingId; }
    const QString& path() const { return m_document->parts[m_part].path; }
    const QString& base() const { return m_document->source(m_part).text(); }
    // In a Word file and the like it is the bare statement, and a blank line starts a new requirement. In a text file
    // it is the requirement's lines, with their markup.
    bool isStatement() const { return m_item != nullptr; }
    const QString& offered() const { return m_offered; }
    // In that text: what is to be typed over, or just a place.
    Span words() const { return m_words; }

    Request requestFor(const QString& text) const;
    // What is kept against a crash.
    QString sourceWith(const QString& text) const;

private:
    void offerLines(const Finding& finding, const TextEdits& edits);

    ReviewPtr m_review;
    const Document* m_document;
    int m_part;
    QString m_findingId;
    const Item* m_item = nullptr;
    Span m_lines; // of the base
    QString m_offered;
    Span m_words;
};

} // namespace shallot
