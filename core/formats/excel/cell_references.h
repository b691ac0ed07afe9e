#pragma once

#include "core/formats/packaged/row_moves.h"

#include <QPoint>
#include <QString>

#include <optional>

namespace shallot {

// The formula as it reads when it is copied that far to the right and down.
QString copiedFormula(const QString& formula, QPoint distance);

// Rewrites what refers to one sheet, after its rows have moved. A result is nothing if a cell that it names is gone.
class SheetMoves {
public:
    SheetMoves(QString sheet, RowMoves moves) : m_sheet(std::move(sheet)), m_moves(std::move(moves)) {}

    const RowMoves& rows() const { return m_moves; }
    // A formula on that sheet or on another; `cell` is where it stands, if it is a cell's.
    std::optional<QString> formula(const QString& text, bool isOnSheet, std::optional<QPoint> cell = {}) const;
    // Ranges with spaces between them, such as "A1:B4 D2". Those that are gone are left out.
    QString ranges(const QString& text, RowMoves::Growth growth) const;

private:
    QString m_sheet;
    RowMoves m_moves;
};

} // namespace shallot
