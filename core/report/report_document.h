#pragma once

#include "core/rules/finding.h"
#include "core/scoring/scorecard.h"

#include <QSize>

// What a report says, before it takes the form of text, Markdown or HTML. No string in it is markup: the writers of
// document_writers.h escape them. Each writer shows what its form can, so plain text has no bold and no colours.
namespace shallot::doc {

// The meaning of a colour. The PDF and the window each have a palette.
enum class Tone : quint8 { Plain, Quiet, Accent, Good, Warning, Bad, Mild };
enum class Size : quint8 { Normal, Small, Statement, Lead, Title };

struct Run {
    QString text;
    Tone tone = Tone::Plain;
    Size size = Size::Normal;
    bool isBold = false;
    bool isUnderlined = false;
    bool isStruck = false;
    bool isMarked = false;   // as with a highlighter
    bool isVerbatim = false; // Shallot's own words, which stand in Markdown unescaped
};

struct Text {
    Text() = default;
    Text(QString plain) : runs{{std::move(plain)}} {}

    QList<Run> runs;

    bool isEmpty() const;
    Text& operator+=(const Text& more);
};

Text operator+(Text text, const Text& more);
Text joined(const QList<Text>& texts, const QString& separator);
Text bold(Text text);
Text underlined(Text text);
Text marked(Text text);
Text toned(Tone tone, Text text);
Text quiet(Text text);
// Bold, and in a colour.
Text stressed(Tone tone, Text text);
Text sized(Size size, Text text);
Text verbatim(const QString& words);
// The second text, with what it has lost struck through and what it has gained underlined.
Text withChangesMarked(const QString& before, const QString& after);

Tone toneOf(Severity severity);
Tone toneOf(Grade grade);

// Counts side by side, out of a whole.
struct Bar {
    QList<std::pair<qsizetype, Tone>> parts;
    qsizetype whole = 0;
};

struct Picture {
    QByteArray png;
    QSize size; // as it is shown, in pixels
};

struct Cell {
    Cell() = default;
    Cell(Text content) : text(std::move(content)) {}
    Cell(QString content) : text(std::move(content)) {}
    Cell(Bar content) : bar(std::move(content)) {}
    Cell(Picture content) : picture(std::move(content)) {}

    Text text;
    std::optional<Bar> bar;
    std::optional<Picture> picture;
};

struct Row {
    enum class Look : quint8 { Ruled, Shaded, Bare };

    QList<Cell> cells;
    Look look = Look::Ruled;
    Tone tone = Tone::Plain; // of a shaded row
};

struct Block {
    enum class Kind : quint8 {
        Heading,
        Paragraph,
        Item, // of a list
        Quote,
        Listing, // keeps its spaces and its lines
        Table,
    };

    Kind kind = Kind::Paragraph;
    QList<Text> lines;
    int level = 0;         // of a heading, from 1; of an item or a listing, how deep it lies in a list
    QString link;          // where a click leads, in the window
    QString code;          // follows the text in Markdown, for scripts to search
    Text sign;             // in place of an item's bullet, in HTML
    bool isShaded = false; // a quote that is set off by its background, not by its margin

    QList<int> widths; // of a table's columns, in per cent; a negative one aligns its column to the right
    QList<Row> rows;
    qsizetype firstCentred = std::numeric_limits<qsizetype>::max(); // of the columns
    int spaceAbove = 0;                                             // of a table or a paragraph, in pixels
    int padding = 3;                                                // of the cells, in pixels
};

Block heading(int level, Text text);
Block paragraph(Text text);
Block item(Text text, int level = 0);
Block table(QList<int> widths, QList<Row> rows, int spaceAbove = 0);
Row headerRow(const QList<Text>& titles);
QList<Block> paragraphs(const QStringList& texts, Tone tone = Tone::Plain);
QList<Block> items(const QStringList& texts, int level = 0);

} // namespace shallot::doc

namespace shallot {

using ReportDocument = QList<doc::Block>;

// A part of a report on pages, which is kept on one page where it fits.
struct ReportBlock {
    std::function<ReportDocument()> content; // made when it is laid out, so that a large report needs little memory
    QString heading;                         // for the contents, the bookmarks and the running head
    bool startsPage = false;
    bool isRow = false; // it continues the table above it
    bool isCover = false;
    QString subheading;    // for the bookmarks
    ReportDocument header; // of its table, to be repeated if it comes first on a page
};

} // namespace shallot
