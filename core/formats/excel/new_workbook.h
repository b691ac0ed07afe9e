#pragma once

#include "core/formats/packaged/archive.h"

namespace shallot {

struct NewSheet {
    QString name;
    QList<QStringList> rows; // the first names the columns
};

// A workbook whose header stays in view and filters its columns. Every cell is text, so none is ever worked out.
Result<QByteArray> newWorkbook(const NewSheet& sheet);

// It was made by newWorkbook(), and no other program has saved it since.
bool isOwnWorkbook(const Archive& archive);

} // namespace shallot
