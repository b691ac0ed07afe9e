#pragma once

#include "core/formats/packaged/packaged_format.h"
#include "core/formats/packaged/restructuring.h"

// An edit of a rendering adds a block with a line that starts with "+" and a sign, at the end of the paragraph that
// the block is to follow. So a fix is a text edit in every format. Only a decision reads such lines; typing does not.
namespace shallot {

namespace line {

QString ofHeading(int level, const QString& title);
QString ofBoldTitle(const QString& title);
QString ofParagraph(const QString& text);
// Formatted like the paragraph that it follows.
QString ofEntry(const QString& text);
QString ofRow(const QStringList& cells);
// Never in a rendering: this is how a hunk records the new part of a split.
QString ofNewPart(const QString& statement);

struct Added {
    QString sign;
    QString text;

    bool isNewPart() const;
    QStringList paragraphs() const;
};

// A text without those lines, and the lines.
std::pair<QString, QList<Added>> takenFrom(const QString& text);

} // namespace line

// The edits that lead to the text, each within one paragraph if the text has still all of them.
TextEdits editsByParagraph(const Document& document, const QString& text);

// What the edits do to the blocks. A paragraph that they empty is removed, and so are rows and tables.
BlockPlan planOf(const Rendered& rendered, const SourceText& edited);

} // namespace shallot
