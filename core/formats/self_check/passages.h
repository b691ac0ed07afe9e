#pragma once

#include "core/language/lexicon.h"
#include "core/project/document.h"

#include <span>

namespace shallot {

struct AsciiDocTable;
struct Block;
struct Content;

// A heading, a paragraph, a list entry or a row, whether a reader made an item of it or not.
struct SourcePassage {
    enum class Kind : quint8 { Heading, Paragraph, Entry, Row };

    Kind kind = Kind::Paragraph;
    Span source;
    Span cells;              // indexes; only a row has more than one
    int level = 0;           // of a heading, or of a list entry
    qsizetype table = -1;    // of a row
    qsizetype heading = -1;  // the one that it stands under
    bool isSetAside = false; // hidden, or no requirement by its type
    qsizetype item = -1;     // the first that overlaps it
};

// A document of any format as one flat run of passages, cut without regard to what its reader found. It is empty for
// a format whose grammar leaves no doubt about what an item is.
class Passages {
public:
    struct Cell {
        int column = 0;
        Span lines; // a range of the list of lines, not of characters
    };

    Passages(const Document& document, const Lexicon& lexicon);

    const QList<SourcePassage>& all() const { return m_all; }
    const SourcePassage& operator[](qsizetype index) const { return m_all[index]; }
    // Null between passages.
    const SourcePassage* at(qsizetype offset) const;
    Markup markup() const { return m_markup; }
    const QString& tableName(qsizetype table) const { return m_tableNames[table]; }
    qsizetype tableCount() const { return m_tableNames.size(); }

    std::span<const Cell> cellsOf(const SourcePassage& passage) const;
    Span sourceOf(const Cell& cell) const { return {m_lines[cell.lines.begin].begin, m_lines[cell.lines.end - 1].end}; }
    MappedText wordsOf(const Cell& cell) const;
    // Of a row, those of its longest cell.
    MappedText wordsOf(const SourcePassage& passage) const;
    // With every cell of a row.
    QString textOf(const SourcePassage& passage) const;
    // The lettered id that it starts with, or that one of a row's first cells holds; empty if there is none.
    QString idOf(const SourcePassage& passage) const;

private:
    void cutText();
    void cutAsciiDoc();
    void addRows(const AsciiDocTable& table);
    void cutParagraph(const Block& block);
    void cutRendering(const Content& content, const QList<Span>& spans);
    void addCell(int column, const QList<Span>& lines);
    void add(SourcePassage::Kind kind, int level, qsizetype table = -1);
    void placeItems(const QList<Item>& items);
    void placeUnderHeadings(const Lexicon& lexicon);

    QStringView m_source;
    Markup m_markup = Markup::Plain;
    bool m_isRendered = false;
    QList<SourcePassage> m_all;
    QList<Cell> m_cells;
    QList<Span> m_lines;
    QStringList m_tableNames;
};

// "FR-#" for FR-001, and "SFR-#-#" for SFR-01-02.
QString patternOfId(const QString& id);

// A line of a table of contents.
bool endsInPageNumber(const QString& text);

} // namespace shallot
