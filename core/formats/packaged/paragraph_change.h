#pragma once

#include "core/formats/packaged/content.h"
#include "core/text/text_edit.h"

namespace shallot {

// The new text of one edit, with the formatting that it gets. Offsets count the old text.
struct Insertion {
    struct Piece {
        QString text;
        qsizetype like = 0;     // the character whose formatting it takes
        bool isCarried = false; // it is the old words from there on, each with its own
    };

    qsizetype anchor = 0; // it goes behind this character, or before it if that follows the edit
    QList<Piece> pieces;
};

// How one paragraph differs from the file as it was read.
struct ParagraphChange {
    qsizetype index = 0;
    TextEdits edits;
    QStringList markers; // all that it has now

    // Only of a paragraph that has runs.
    QList<Insertion> insertions; // one for each edit
    TextRuns runs;               // of the new text
    QStringList dropped;         // linked, raised and lowered words that are gone
    QString added;               // what the edits put in, but for the new words of a link
};

// Works out what stays, what moves with its formatting and what is new. Fails if the file cannot take that.
Result<ParagraphChange> changeOf(const Content& content, qsizetype index, const QString& after);

// Fails if words lose their formatting by leaving one of the paragraphs and turning up as new ones.
Result<void> keepsFormatting(const Content& content, const QList<ParagraphChange>& changes);

} // namespace shallot
