#pragma once

#include "core/base/result.h"
#include "core/text/text_edit.h"

#include <QByteArray>
#include <QMap>

namespace shallot {

class SourceText;

// By how many characters the texts of blocks differ from those that were read, by their indexes.
using BlockGrowth = QMap<qsizetype, qsizetype>;

// A file that is not the text which people read, such as a Word file. It is shown as a rendering, and a changed
// rendering is spliced into the bytes that were read.
class Package {
public:
    Package() = default;
    Q_DISABLE_COPY_MOVE(Package)
    virtual ~Package() = default;

    // Gives each edit to the block that it lies in, so that no block is ever looked for in the text.
    virtual BlockGrowth growthAfter(const SourceText& text, const TextEdits& edits) const = 0;
    // Fails, with the reason, if the text has a change that the file cannot take.
    [[nodiscard]] virtual Result<void> allows(const SourceText& text) const = 0;
    // For the text as it was read, the very bytes that were read. Changes are signed where the format can say who made
    // them.
    [[nodiscard]] virtual Result<QByteArray> bytesFor(const SourceText& text, const QString& author) const = 0;
    virtual QString encodingName() const = 0;
};

} // namespace shallot
