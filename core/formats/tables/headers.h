#pragma once

#include "core/formats/tables/columns.h"

namespace shallot {

struct HeaderRows {
    QList<qsizetype> indexes; // -1 stands for a table without one
    bool areLabelled = false; // they were told by their words, and not by their place alone
};

// A sheet may hold several tables, and a table may repeat its header.
HeaderRows headerRowsIn(const GridScene& scene);

// A form repeats its title block over each header. Takes that of the next header off the end of the table.
void dropNextTitleBlock(RowTable& table, qsizetype firstHeader, const GridScene& scene);

// Gives the table its columns from the header at that index, and from the further rows of a header that has several.
void readHeader(RowTable& table, qsizetype index, const GridScene& scene);

} // namespace shallot
