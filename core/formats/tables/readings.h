#pragma once

#include "core/formats/tables/columns.h"
#include "core/formats/tables/offer.h"

namespace shallot {

// Reads a document's tables in turn. Each is tried as rows, as cards, as lists within cells and turned on its side, and
// the reading that explains most of its text is taken.
class TableReader {
public:
    // One offer for each table of rows in the grid, or one for all of it. Fills in the reading's columns.
    QList<Offer> offersOf(const GridScene& scene, Topic topic, const Mapping& mapping, TableReading& reading);

private:
    QList<Offer> asRows(const GridScene& scene, Topic topic, const Mapping& mapping, TableReading& reading);

    QList<GridColumn>
        m_lastColumns; // of the table before, if it held requirements; the next may go on without a header
};

} // namespace shallot
