#pragma once

#include "core/base/message_id.h"
#include "core/formats/packaged/xml.h"

#include <QMap>
#include <QRect>
#include <QSet>

namespace shallot {

inline constexpr int lastSheetRow = 1 << 20;

// A cell's column from 0, and its row from 1.
QPoint cellAddressOf(QStringView reference);
QRect cellRangeOf(const QString& range);
// Each row that a sheet stores, with its number.
QList<std::pair<int, XmlNode>> numberedRowsOf(const Xml& sheet);

// What a sheet says of its cells apart from their values: merged, hidden, protected, limited.
class SheetLayout {
public:
    SheetLayout(const Archive& archive, const Xml& sheet);

    QSize spanAt(QPoint at) const { return m_merges.value({at.x(), at.y()}).expandedTo({1, 1}); }
    // A merged cell shows as long as any of its rows and columns do.
    bool hides(QPoint at) const;
    // The message that says why the cell cannot be written, or null.
    MessageId refusalAt(QPoint at, bool isLocked) const;
    qsizetype longestAt(QPoint at) const;
    // Why no row can be inserted below this one, or null.
    MessageId refusalOfRowAfter(int row) const;
    // In points; 0 for a hidden one.
    QList<int> columnWidths(const Xml& sheet, int count) const;

private:
    struct Restriction {
        QRect cells;
        MessageId refusal;
        qsizetype longest = 0;
    };

    void readValidations(XmlNode validations);

    QMap<std::pair<int, int>, QSize> m_merges;
    QSet<int> m_hiddenRows;
    QList<Span> m_hiddenColumns;
    QList<Restriction> m_restrictions;
    bool m_isProtected = false;
    QList<QRect> m_unprotected;
};

} // namespace shallot
