#pragma once

#include "core/formats/packaged/archive.h"

namespace shallot {

struct NewSheet {
    QString name;
    QList<QStringList> rows; // the first names the columns

    // Only of a sheet that is to be filled in: the column that has a list to choose from. The next is for free text.
    qsizetype choiceColumn = -1;
    QStringList choices;
    QString hint;
};

// A workbook whose header stays in view and filters its columns. Every cell is text, so none is ever worked out.
Result<QByteArray> newWorkbook(const QList<NewSheet>& sheets);

// It was made by newWorkbook(), and no other program has saved it since.
bool isOwnWorkbook(const Archive& archive);
// The same for one that is to be filled in.
bool isOwnForm(const Archive& archive);

} // namespace shallot
