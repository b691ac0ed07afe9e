#include "core/report/document_writers.h"

namespace shallot {

namespace {

QString wordsOf(const doc::Text& text)
{
    QString words;
    for (const doc::Run& run : text.runs)
        words += run.text;
    return words;
}

QString plainTextOf(const doc::Block& block)
{
    const bool isHeading = block.kind == doc::Block::Kind::Heading;
    QString text;
    for (const doc::Text& line : block.lines)
        text += isHeading ? u"=== %1 ===\n"_s.arg(wordsOf(line))
                          : QString(qsizetype{2} * block.level, u' ') + wordsOf(line) + u'\n';
    for (const doc::Row& row : block.rows) {
        QStringList cells;
        for (const doc::Cell& cell : row.cells)
            cells << wordsOf(cell.text).simplified();
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

} // namespace

QString plainTextOf(const ReportDocument& document)
{
    QString text;
    bool followsItem = false;
    for (const doc::Block& block : document) {
        const bool isItem = block.kind == doc::Block::Kind::Item;
        // Indented items stand right under what they belong to.
        if (!text.isEmpty() && !(isItem && (followsItem || block.level > 0)))
            text += u'\n';
        text += plainTextOf(block);
        followsItem = isItem;
    }
    return text;
}

} // namespace shallot
