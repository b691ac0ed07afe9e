#include "views/pair_table.h"

#include <QHeaderView>

namespace shallot {

PairTable::PairTable(const QStringList& headers, const QMap<QString, QString>& pairs)
    : QTableWidget(static_cast<int>(pairs.size()) + 1, 2)
{
    setHorizontalHeaderLabels(headers);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setTabKeyNavigation(false);
    // An editor that opened on the first key would lose the syllable that the key began.
    setEditTriggers(AllEditTriggers);
    int row = 0;
    for (auto pair = pairs.cbegin(); pair != pairs.cend(); ++pair, ++row) {
        setItem(row, 0, new QTableWidgetItem(pair.key()));
        setItem(row, 1, new QTableWidgetItem(pair.value()));
    }
    connect(this, &QTableWidget::cellChanged, this, [this](int changed) {
        if (changed == rowCount() - 1 && !(textAt(changed, 0) + textAt(changed, 1)).isEmpty())
            insertRow(rowCount());
    });
}

QString PairTable::textAt(int row, int column) const
{
    return item(row, column) ? item(row, column)->text().simplified() : QString();
}

QMap<QString, QString> PairTable::pairs() const
{
    QMap<QString, QString> all;
    for (int row = 0; row < rowCount(); ++row) {
        if (!textAt(row, 0).isEmpty() && !textAt(row, 1).isEmpty())
            all.insert(textAt(row, 0), textAt(row, 1));
    }
    return all;
}

} // namespace shallot
