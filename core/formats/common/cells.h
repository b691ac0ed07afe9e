#pragma once

#include "core/project/layout.h"
#include "core/text/mapped_text.h"

// A statement on its way back into the source, one character or piece of markup at a time.
namespace shallot {

struct SourceCell {
    QString source;
    QChar plain; // null for markup
    MappedText::RunKind kind = MappedText::RunKind::Text;
    bool isSpace = false;   // one at which a line may end
    bool isSettled = false; // it still stands before what it stood before
    QString marked;         // of an opening delimiter: the plain text up to its partner
    bool isOrphan = false;  // a delimiter whose partner lies outside the statement
};

using SourceCells = QList<SourceCell>;

// Where the sign is that would make a list entry, a heading or another block of a line that starts so; or -1.
qsizetype blockSignIn(const QString& line, Markup markup);

struct Wrapping {
    QString newLine; // with the paragraph's indentation and quote marks; empty if its author does not wrap it
    qsizetype width = 0;
    qsizetype firstColumn = 0;
    bool startsAfresh = false;
};

// Lines stay as they are until one grows too long; from there the rest of the paragraph flows.
void flowParagraph(SourceCells& paragraph, const Wrapping& wrapping, Markup markup);

// Whether a reader finds in the paragraph's source the words and marks that its cells stand for.
bool readsBackWhole(const SourceCells& paragraph, Markup markup);

} // namespace shallot
