#include "core/formats/excel/cell_references.h"

#include "core/formats/excel/sheet_layout.h"
#include "core/formats/tables/grid.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// "$A1", or of whole rows or columns "1" and "$A".
struct Corner {
    int column = -1;
    int row = 0;
    bool isColumnFixed = false;
    bool isRowFixed = false;

    explicit Corner(const QString& text)
    {
        const QPoint address = cellAddressOf(QString(text).remove(u'$'));
        column = address.x();
        row = address.y();
        isColumnFixed = column >= 0 && text.startsWith(u'$');
        isRowFixed = row > 0 && text.lastIndexOf(u'$') >= (column < 0 ? 0 : 1);
    }

    QString text() const
    {
        return QString(int{isColumnFixed}, u'$') + (column < 0 ? QString() : columnName(column))
               + QString(int{isRowFixed}, u'$') + (row > 0 ? QString::number(std::min(row, lastSheetRow)) : QString());
    }
};

struct Reference {
    QString sheet; // empty if it names none
    QList<Corner> corners;
};

// Strings, the columns of tables and references to other files are passed over. Nothing if `change` fails.
template<class Change>
std::optional<QString> withReferences(const QString& formula, Change change)
{
    static const QRegularExpression pattern(
        uR"re("(?:[^"]|"")*"|\[(?:[^\[\]]|\[[^\]]*\])*\](?:[\w.]*![$\w:]+)?|(?<![\w.$])(?:'((?:[^']|'')+)'!|([\w.]+)!)?)re"
        uR"re((\$?[A-Z]{1,3}\$?\d{1,7}(?::\$?[A-Z]{1,3}\$?\d{1,7})?|\$?\d{1,7}:\$?\d{1,7}|\$?[A-Z]{1,3}:\$?[A-Z]{1,3})(?![\w(.!]))re"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    QString changed;
    qsizetype done = 0;
    for (const auto& match : pattern.globalMatch(formula)) {
        if (match.capturedLength(3) == 0)
            continue;
        Reference reference{match.captured(1).replace(u"''"_s, u"'"_s) + match.captured(2)};
        for (const QString& corner : match.captured(3).split(u':'))
            reference.corners.emplace_back(corner);
        if (!change(reference))
            return std::nullopt;
        changed += formula.mid(done, match.capturedStart(3) - done) + reference.corners.first().text();
        if (reference.corners.size() > 1)
            changed += u':' + reference.corners.last().text();
        done = match.capturedEnd(3);
    }
    return changed + formula.sliced(done);
}

bool moveRows(QList<Corner>& corners, const RowMoves& moves, RowMoves::Growth growth)
{
    if (corners.first().row == 0)
        return true;
    const auto rows = moves.moved(RowRange{corners.first().row, corners.last().row}, growth);
    if (!rows)
        return false;
    if (corners.size() == 1 && rows->height() > 1)
        corners << Corner(corners.first());
    corners.first().row = rows->top;
    corners.last().row = rows->bottom;
    return true;
}

} // namespace

QString copiedFormula(const QString& formula, QPoint distance)
{
    const auto shift = [distance](Reference& reference) {
        for (Corner& corner : reference.corners) {
            corner.column += corner.column < 0 || corner.isColumnFixed ? 0 : distance.x();
            corner.row += corner.row == 0 || corner.isRowFixed ? 0 : distance.y();
        }
        return true;
    };
    return withReferences(formula, shift).value_or(formula);
}

std::optional<QString> SheetMoves::formula(const QString& text, bool isOnSheet, std::optional<QPoint> cell) const
{
    return withReferences(text, [&](Reference& reference) {
        if (reference.sheet.isEmpty() ? !isOnSheet : reference.sheet.compare(m_sheet, Qt::CaseInsensitive) != 0)
            return true;
        Corner& last = reference.corners.last();
        const bool followsCell = isOnSheet && cell && !last.isRowFixed;
        // A column that counts on from the cell above goes on doing so.
        if (followsCell && reference.corners.size() == 1 && QPoint(last.column, last.row + 1) == *cell) {
            last.row = m_moves.moved(cell->y()) - 1;
            return true;
        }
        // A total takes in a new last row, but a running total ends at its own.
        const bool grows = reference.corners.size() > 1 && !(followsCell && last.row == cell->y());
        return moveRows(reference.corners, m_moves,
                        grows ? RowMoves::Growth::IfItStartsAbove : RowMoves::Growth::Never);
    });
}

QString SheetMoves::ranges(const QString& text, RowMoves::Growth growth) const
{
    QStringList moved;
    for (const QString& range : text.split(u' ', Qt::SkipEmptyParts)) {
        if (const auto now = withReferences(range, [&](Reference& r) { return moveRows(r.corners, m_moves, growth); }))
            moved << *now;
    }
    return moved.join(u' ');
}

} // namespace shallot
