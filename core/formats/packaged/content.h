#pragma once

#include "core/base/result.h"
#include "core/formats/packaged/content_block.h"
#include "core/formats/packaged/runs.h"
#include "core/formats/tables/grid.h"
#include "core/text/package.h"

#include <QHash>
#include <QPoint>

namespace shallot {

// One text of a packaged file: a paragraph, a cell or a value.
struct Paragraph {
    QString text;
    QString label;   // its automatic number or bullet
    int heading = 0; // the level, if it is one
    int listDepth = 0;
    qsizetype boldEnd = 0;   // of the bold words that it starts with
    MessageId refusal;       // the message that says why it cannot be written
    QStringList markers;     // the deferrals that are kept with it
    QString place;           // where a person finds it
    int line = 0;            // in a file that has lines
    TextRuns runs;           // in order, over all its text; none in a format without formatting
    qsizetype longest = 0;   // the most characters that it may hold; 0 if there is no limit
    MessageId markerRefusal; // why it takes no deferral
    bool holdsIds = false;   // the file says that it is links, whatever their ids look like
    MessageId copyRefusal;   // why nothing can be inserted beside it, though it can be written
    Appearance appearance;

    QString prefix; // what the rendering shows before it: a sign for its kind, and its label
    bool isInTable = false;
    qsizetype section = -1;      // the heading that it stands under
    bool isBesideStruck = false; // a wholly struck paragraph follows it, or shares its row
    QString shown() const;
};

struct Picture {
    QString name; // under which the file has it
    QSize size;   // in points; not valid if the file does not say
};

// It is no live text, but an author's answer counts even under a filter.
struct HiddenCell {
    QString sheet;
    QPoint at; // its column from 0, and its row from 1
    QString text;
};

// What a packaged file says. The blocks are the truth; the tables and the rendering are views of them.
struct Content {
    ContentBlocks blocks;
    QList<Paragraph> paragraphs; // the blocks' texts, in reading order
    QList<Grid> tables;          // the outermost ones, whose cells index the paragraphs
    QList<Error> warnings;
    QList<HiddenCell> hiddenCells;
    qsizetype notLive = 0; // how many struck and hidden characters there are, but for spaces

    // For the eye, by the ids of their blocks.
    QHash<QString, Picture> pictures;
    QHash<QString, QList<int>> columnWidths; // in points

    // Null if there is none.
    const ContentBlock* blockWithId(QStringView id) const;
    // The table that holds the paragraph, and its row there; nulls outside the tables.
    std::pair<const Grid*, const GridRow*> rowOf(qsizetype paragraph) const;

    // Works out the tables and each paragraph's prefix and place. `heads` has what the format says of a table, by
    // its id.
    void makeViews(const QHash<QString, Grid>& heads);
    QString rendering() const;
    // Where each paragraph stands in a rendering whose texts have grown so. Nothing if anything else has changed.
    std::optional<QList<Span>> spansIn(const QString& text, const BlockGrowth& growth) const;
    // For a text that comes without its edits, such as one kept from a crash: it is compared with the paragraphs as
    // they were last `known`, or else as they were read.
    std::optional<QList<Span>> align(const QString& text, const QList<QStringView>& known = {}) const;
};

// A paragraph's own text, without the marker lines that follow it.
Span withoutMarkers(Span paragraph, QStringView text);

// Line separators become line ends, and control characters spaces.
QChar shownAs(QChar c);

// Readers tell it what they meet, in order.
class ContentBuilder {
public:
    static constexpr qsizetype mostCharacters = 100'000'000;

    ContentBuilder();

    // False if the paragraph is empty or struck out, and so is left out.
    bool add(Paragraph paragraph);

    // It belongs to the paragraph that was added last, if that is the block before it.
    void addInset(const Inset& inset);
    // A frame or a text box whose paragraphs are read where it stands.
    void beginBox(ContentKind kind);
    void endBox();

    // In the views, a table that begins inside a cell is part of that cell's text. With no name, tables are numbered.
    void beginTable(Grid table = {});
    void setColumnWidths(const QList<int>& points);
    void beginRow(int number, bool isAside = false, int depth = 0);
    // `name` stands before the cell in the rendering; without one, its address does.
    void beginCell(GridCell cell, const QString& name = {});
    void fillCell(Colour colour) { m_open.back().block.fill = colour; }
    // The cell in that column of an earlier row reaches down to this one.
    void extendDown(int column);
    void endTable();
    void keepHidden(const QList<HiddenCell>& cells) { m_content.hiddenCells += cells; }
    void warn(const Message& cause, int line = 0) { m_content.warnings.append({cause, {}, line}); }

    Result<Content> finish();

private:
    struct OpenBlock {
        ContentBlock block;
        int paragraphs = 0;
        int tables = 0;
        int insets = 0;
        int boxes = 0;
    };

    bool isStruckOut(const Paragraph& paragraph);
    void addWithdrawn(const Paragraph& paragraph, int number);
    QString idFor(char letter, qsizetype number) const;
    void closeIfOpen(ContentKind kind);
    void close();

    Content m_content;
    std::vector<OpenBlock> m_open; // the first stands for the file
    QHash<QString, Grid> m_heads;
    int m_tableDepth = 0;
    qsizetype m_characters = 0;
    bool m_lastWasAdded = false;
    bool m_rowHasText = false;
    bool m_rowStartsStruck = false;
};

} // namespace shallot
