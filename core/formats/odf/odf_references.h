#pragma once

#include "core/formats/packaged/row_moves.h"
#include "core/formats/packaged/xml.h"

#include <set>

namespace shallot {

// Keeps formulas, named ranges, filters, conditional formats and charts on their cells while rows come and go.
class OdfReferences {
public:
    // By the tables' names.
    explicit OdfReferences(QHash<QString, RowMoves> moves) : m_moves(std::move(moves)) {}

    // An attribute's value afterwards. `table` is the one that it stands in, and a copied formula lies `rowsDown`
    // below its model.
    QString followed(std::string_view attribute, const QString& value, const QString& table, int rowsDown = 0);
    // Of the node and all under it.
    void followAll(const Xml& xml, XmlNode node, QString table, ByteEdits& edits);

    std::set<XmlNode> removed; // are not followed
    bool hasLostCell = false;  // something refers to a row that is removed

private:
    QHash<QString, RowMoves> m_moves;
};

} // namespace shallot
