#pragma once

#include "core/base/result.h"
#include "core/formats/packaged/runs.h"
#include "core/formats/tables/grid.h"

namespace shallot {

// One text of a packaged file: a paragraph, a cell or a value.
struct Paragraph {
    QString text;
    QString label;   // its automatic number or bullet
    int heading = 0; // the level, if it is one
    int listDepth = 0;
    qsizetype boldEnd = 0;               // of the bold words that it starts with
    const char* refusal = nullptr;       // the message that says why it cannot be written
    QStringList markers;                 // the deferrals that are kept with it
    QString place;                       // where a person finds it
    int line = 0;                        // in a file that has lines
    TextRuns runs;                       // in order, over all its text; none in a format without formatting
    qsizetype longest = 0;               // the most characters that it may hold; 0 if there is no limit
    const char* markerRefusal = nullptr; // why it takes no deferral

    QString furniture; // what the rendering shows before it
    bool isInTable = false;
    bool isBesideStruck = false; // a wholly struck paragraph follows it, or shares its row
    QString shown() const;
};

// What a packaged file says, in reading order. docs/formats.md shows how it is rendered.
struct Content {
    QList<Paragraph> paragraphs;
    QList<Grid> tables; // whose cells index the paragraphs
    QList<Error> warnings;
    qsizetype notLive = 0; // how many struck and hidden characters there are, but for spaces

    QString rendering() const;
    // Where each paragraph stands in an edited rendering. Nothing if more than the paragraphs' text has changed.
    std::optional<QList<Span>> align(const QString& text) const;
};

// A paragraph's own text, without the marker lines that follow it.
Span withoutMarkers(Span paragraph, QStringView text);

// Line separators become line ends, and control characters spaces.
QChar shownAs(QChar c);

// Readers tell it what they meet, in order.
class ContentBuilder {
public:
    static constexpr qsizetype mostCharacters = 100'000'000;

    // False if the paragraph is empty or struck out, and so is left out.
    bool add(Paragraph paragraph);

    // A table that begins inside a cell is part of that cell's text. With no name, tables are numbered.
    void beginTable(Grid table = {});
    void beginRow(int number, bool isAside = false);
    // `name` stands before the cell in the rendering; without one, its address does.
    void beginCell(GridCell cell, const QString& name = {});
    // The cell in that column of an earlier row reaches down to this one.
    void extendDown(int column);
    void endTable();
    void warn(const Message& cause, int line = 0) { m_content.warnings.append({cause, {}, line}); }

    Result<Content> finish();

private:
    QString cellFurniture();
    bool isStruckOut(const Paragraph& paragraph);

    Content m_content;
    QString m_heading;
    int m_tableDepth = 0;
    Grid m_table;
    GridRow m_row;
    std::optional<GridCell> m_cell; // until its first paragraph comes
    QString m_cellName;
    qsizetype m_characters = 0;
    bool m_rowStartsStruck = false;
};

} // namespace shallot
