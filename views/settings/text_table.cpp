#include "views/settings/text_table.h"

#include <QHeaderView>

namespace shallot {

namespace {

QList<QStringList> rowsOf(const QMap<QString, QString>& pairs)
{
    QList<QStringList> rows;
    for (auto pair = pairs.cbegin(); pair != pairs.cend(); ++pair)
        rows.append({pair.key(), pair.value()});
    return rows;
}

} // namespace

TextTable::TextTable(const QStringList& headers, const QMap<QString, QString>& pairs)
    : TextTable(headers, rowsOf(pairs))
{
}

TextTable::TextTable(const QStringList& headers, const QList<QStringList>& rows)
    : QTableWidget(static_cast<int>(rows.size()) + 1, static_cast<int>(headers.size()))
{
    setHorizontalHeaderLabels(headers);
    setAccessibleName(headers.join(u", "));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setTabKeyNavigation(false);
    // An editor that opened on the first key would lose the syllable that the key began.
    setEditTriggers(AllEditTriggers);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < columnCount(); ++column)
            setItem(row, column, new QTableWidgetItem(rows[row].value(column)));
    }
    connect(this, &QTableWidget::cellChanged, this, [this](int changed) {
        if (changed == rowCount() - 1 && !textsOf(changed).join(QString()).isEmpty())
            insertRow(rowCount());
    });
}

QStringList TextTable::textsOf(int row) const
{
    QStringList texts;
    for (int column = 0; column < columnCount(); ++column)
        texts << (item(row, column) ? item(row, column)->text().simplified() : QString());
    return texts;
}

QList<QStringList> TextTable::takeRows()
{
    setCurrentIndex({});
    QList<QStringList> rows;
    for (int row = 0; row < rowCount(); ++row) {
        if (const QStringList texts = textsOf(row); !texts.first().isEmpty())
            rows.append(texts);
    }
    return rows;
}

QMap<QString, QString> TextTable::takePairs()
{
    QMap<QString, QString> pairs;
    for (const QStringList& row : takeRows()) {
        if (!row[1].isEmpty())
            pairs.insert(row[0], row[1]);
    }
    return pairs;
}

} // namespace shallot
