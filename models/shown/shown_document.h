#pragma once

#include "core/formats/packaged/runs.h"
#include "core/project/document.h"

#include <vector>

// A document as its author knows it, ready to be drawn. It is cut into bands, which follow each other from the top down
// and are made only when they come into view, so that a large file opens at once.
namespace shallot {

struct ShownText {
    enum class Tone : quint8 { Body, Quiet, Code, Withdrawn, Comment };

    QString text;
    Tone tone = Tone::Body;
    std::optional<Span> source; // nothing for words that are only shown, such as a footnote's
    MappedText mapping;         // where the text is not its source, character by character
    bool isEditable = false;
    QString label; // its number or bullet
    int heading = 0;
    int listDepth = 0;
    TextRuns runs; // whose sizes are relative to the body's, which is 1
    Appearance appearance;

    // Both clamp to the text.
    qsizetype offsetOf(qsizetype inSource) const;
    qsizetype sourceOf(qsizetype offset) const;
};

struct ShownCell;

struct ShownBlock {
    enum class Kind : quint8 { Text, Picture, Table };

    Kind kind = Kind::Text;
    ShownText text;   // of a picture, what stands for it if it cannot be drawn
    QByteArray image; // as the file has it
    QSize size;       // of the picture, in points

    QList<int> widths;        // of a table's columns, in points
    QStringList longestWords; // of each column, which should fit in it
    int rows = 0;
    int firstRow = 0;       // its number, in a sheet
    int depth = 0;          // how far it is indented
    bool continues = false; // the table goes on in the next band
    std::vector<ShownCell> cells;

    static ShownBlock of(ShownText text);
    // A line round the blocks.
    static ShownBlock framing(std::vector<ShownBlock> blocks, int depth = 0);
};
using ShownBlocks = std::vector<ShownBlock>;

struct ShownCell {
    QRect place; // in columns and rows of its band
    Colour fill = 0;
    ShownBlocks blocks;
};

// A printed page, with the paragraphs that have words on it.
struct ShownPage {
    int number = 0;
    QSizeF size;
    QList<ShownText> texts;
};

struct ShownSheet {
    QString name;
    Span bands;
    QList<int> widths;
    QStringList headers; // what each column is called, if it has a name
};

class ShownDocument {
public:
    ShownDocument() = default;
    Q_DISABLE_COPY_MOVE(ShownDocument)
    virtual ~ShownDocument() = default;

    virtual qsizetype bandCount() const = 0;
    // Where it starts in the source. No band starts before an earlier one.
    virtual qsizetype startOf(qsizetype band) const = 0;
    virtual ShownBlocks blocksOf(qsizetype band) const = 0;
    // Only in a PDF, whose bands are its pages.
    virtual std::optional<ShownPage> pageOf(qsizetype /*band*/) const { return std::nullopt; }
    // None unless it is a workbook.
    virtual QList<ShownSheet> sheets() const { return {}; }
    // Takes in what was typed. False if that is more than a change of words.
    virtual bool follow(const SourceText& /*text*/) { return false; }

    // The last one that starts at or before the offset.
    qsizetype bandAt(qsizetype offset) const;
};

// `text` is the document's buffer, which may be ahead of it. Null for a format that has no form but its text.
std::unique_ptr<ShownDocument> shownDocumentOf(const Document& document, const SourceText& text);
bool hasShownForm(const Document& document);

} // namespace shallot
