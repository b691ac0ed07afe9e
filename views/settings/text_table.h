#pragma once

#include <QMap>
#include <QTableWidget>

namespace shallot {

// Edits rows of texts. There is always an empty row to add to, and a row whose first cell is empty is left out.
class TextTable : public QTableWidget {
public:
    TextTable(const QStringList& headers, const QList<QStringList>& rows);
    TextTable(const QStringList& headers, const QMap<QString, QString>& pairs);

    // These close a cell's editor, which keeps what was typed until then.
    QList<QStringList> takeRows();
    // Of the rows with two cells.
    QMap<QString, QString> takePairs();

private:
    QStringList textsOf(int row) const;
};

} // namespace shallot
