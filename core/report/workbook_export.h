#pragma once

#include "core/formats/excel/new_workbook.h"
#include "core/report/export_file.h"

namespace shallot {

// It replaces an earlier export, unless another program has saved that since.
[[nodiscard]] inline Result<void> writeWorkbook(const QString& path, const QList<NewSheet>& sheets)
{
    const auto isEarlier = [](const QByteArray& bytes) {
        return Archive::open(bytes).map(isOwnWorkbook).value_or(false);
    };
    return newWorkbook(sheets).and_then([&](const QByteArray& bytes) { return writeExport(path, bytes, isEarlier); });
}

} // namespace shallot
