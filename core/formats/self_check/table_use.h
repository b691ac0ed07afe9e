#pragma once

#include "core/formats/self_check/expectation.h"

namespace shallot {

// What became of one table's rows. They are named by their indexes among the passages.
struct TableUse {
    qsizetype header = -1;
    qsizetype otherHeader = -1; // a later one with fewer columns, which opens something else
    qsizetype firstItem = -1;
    qsizetype lastItem = -1;
    qsizetype items = 0;
    qsizetype rowsOfItems = 0;
    int wordsColumn = 0;     // where the items mostly have their longest text
    qsizetype itemCells = 0; // how many cells their rows usually fill
    Expectation named = Expectation::Neutral;
    bool looksLikeRequirements = false; // by its header, though it gave none

    bool isInOtherBlock(qsizetype row) const { return otherHeader >= 0 && row > otherHeader; }
    bool isOfCards() const { return items > 0 && rowsOfItems * 2 >= items * 3; }
    // The row is a header, or a card's field.
    bool explains(qsizetype row) const { return row <= header || isOfCards(); }
    // It is filled in like the rows that are items.
    bool isSibling(const Passages& passages, qsizetype row, const Lexicon& lexicon) const;
};

QList<TableUse> usesOfTables(const Passages& passages, const Lexicon& lexicon);

// Most of its cells are labels, such as "ID" and "Description".
bool isHeaderRow(const Passages& passages, const SourcePassage& row, const Lexicon& lexicon);

} // namespace shallot
