#pragma once

#include "core/formats/excel/cell_references.h"
#include "core/formats/excel/workbook.h"

#include <map>

namespace shallot {

// The sheets whose rows move, and the edits that keep the rest of the workbook in step with them.
class MovedReferences {
public:
    MovedReferences(const Workbook& book, const std::map<const Xml*, RowMoves>& moves);

    // Null if the sheet's rows stay.
    const SheetMoves* movesOf(const Xml* sheet) const;
    // `sheet` is the one that the formula stands on, if any.
    QString formula(const QString& text, const Xml* sheet, std::optional<QPoint> cell = {});
    // All that is no cell: merges, filters, validations, tables, names, comments, drawings and charts.
    void followEverywhere();

    QHash<const Xml*, ByteEdits> edits;
    QMap<QString, QByteArray> parts;
    bool hasLostCell = false; // something refers to a row that is removed

private:
    void follow(const Xml& xml, XmlNode node, const Xml* sheet);
    void followRanges(const Xml& xml, XmlNode node, const SheetMoves& moves);
    void followPartsOf(const Workbook::Sheet& sheet);
    void followCalculationChain();
    void setText(const Xml& xml, XmlNode element, const QString& text);
    const Xml* open(const QString& part);

    const Workbook& m_book;
    std::map<const Xml*, SheetMoves> m_moves;
    QList<XmlPtr> m_opened;
};

} // namespace shallot
