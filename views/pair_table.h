#pragma once

#include <QMap>
#include <QTableWidget>

namespace shallot {

// Edits a map of texts. There is always an empty row to add to, and a row without both cells is left out.
class PairTable : public QTableWidget {
public:
    PairTable(const QStringList& headers, const QMap<QString, QString>& pairs);

    QMap<QString, QString> pairs() const;

private:
    QString textAt(int row, int column) const;
};

} // namespace shallot
