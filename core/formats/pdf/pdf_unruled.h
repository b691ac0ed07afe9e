#pragma once

#include "core/formats/pdf/pdf_page.h"
#include "core/language/lexicon.h"

namespace shallot {

// Finds the tables that have no lines, by a header whose labels stand apart with clear gutters under the gaps.
class UnruledTables {
public:
    explicit UnruledTables(const Lexicon& lexicon) : m_lexicon(lexicon) {}

    // Adds their rows to the page's bands. Pages come in order, since a table may go on in the next.
    void addRowsTo(PdfPage& page);

    struct Gap {
        double left = 0;
        double right = 0;
    };
    using Gutter = QList<Gap>; // what is still clear between two columns

private:
    const Lexicon& m_lexicon;
    QList<Gutter> m_open; // of a table that reached the end of its page
};

} // namespace shallot
