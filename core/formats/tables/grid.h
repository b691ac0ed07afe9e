#pragma once

#include "core/text/mapped_text.h"

#include <QStringList>

#include <optional>

namespace shallot {

// A table of any format, as the finders of requirements see it.

struct GridText {
    MappedText text;
    Span source;
    std::optional<qsizetype> bullet; // where an automatic list mark starts
    bool isHeading = false;
    QString label; // its automatic number
    int headingLevel = 0;
};
using GridTexts = QList<GridText>;

struct GridCell {
    int column = 0;
    int columnSpan = 1;
    int rowSpan = 1;
    Span texts; // indexes of its paragraphs
};

struct GridRow {
    int number = 0;        // from 1
    QList<GridCell> cells; // from left to right; neither empty nor covered ones
    bool isAside = false;  // the format says that it is no requirement

    Span texts() const { return {cells.first().texts.begin, cells.last().texts.end}; }
};

// Which columns hold what. Of several, the first that is filled in a row counts.
struct GridColumns {
    QList<int> id;
    QList<int> statement;
    QList<int> title;
    QList<int> links;
};

struct Grid {
    QString name;    // a sheet's, or "T1" and so on
    QString context; // the heading that it stands under
    QString caption; // the paragraph before it
    QList<GridRow> rows;
    bool isSheet = false;
    // Only where the format itself names its columns.
    QStringList headers;
    GridColumns given;
};

// A, B ... Z, AA. Columns count from 0.
QString columnName(int column);
// -1 if it is no such name.
int columnNamed(QStringView name);

// Its paragraphs, one a line.
QString textOf(const GridCell& cell, const GridTexts& texts);

} // namespace shallot
