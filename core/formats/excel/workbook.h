#pragma once

#include "core/base/message_id.h"
#include "core/formats/packaged/packaged_file.h"
#include "core/formats/packaged/xml_text.h"

namespace shallot {

// The parts of an Excel file that are read, kept for writing.
struct Workbook {
    struct Cell {
        XmlPtr sheet;
        XmlNode node;
        int row = 0;
    };
    struct Sheet {
        QString name; // as formulas have it
        QString id;
        XmlPtr xml;
    };
    struct CellStyle {
        RunLook look;
        bool isLocked = true; // which counts only in a protected sheet
        QString numberFormat;
        RunInk ink;
        Colour fill = 0;
        Qt::Alignment alignment = Qt::AlignLeft;
    };

    Archive archive;
    XmlPtr main;
    XmlPtr strings; // may be null
    QList<XmlNode> shared;
    QList<CellStyle> styles;
    MessageId refusal; // of the whole file
    bool countsFrom1904 = false;
    bool hasFormulas = false;
    QList<Sheet> sheets;
    QList<Cell> cells; // one for each of the content's paragraphs

    CellStyle styleOf(XmlNode cell) const { return styles.value(attributeOf(cell, "s").toInt()); }
    // The element that holds a cell's runs of text, and its part; null for a number or a formula.
    std::pair<const Xml*, XmlNode> stringOf(const Cell& cell) const;
    // As the cell shows it, without the phonetic hints.
    XmlText textOf(const Cell& cell) const;
    // A number, a date or a truth value as the cell shows it; nothing for any other.
    std::optional<QString> shownValueOf(XmlNode cell) const;
};

QList<Workbook::CellStyle> cellStylesIn(XmlNode styleSheet, XmlNode theme);

QByteArray escapedForCell(QString text);
// Any formula may depend on a changed cell, so Excel is told to work them all out when it opens the file.
ByteEdit recalculation(const Xml& main);

Result<QByteArray> withChangedCells(const Workbook& book, const QList<ParagraphChange>& changes);
Result<QByteArray> withChangedRows(const Workbook& book, const BlockChanges& changes);

} // namespace shallot
