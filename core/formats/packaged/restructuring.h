#pragma once

#include "core/formats/packaged/packaged_file.h"

namespace shallot {

// The changes of one decision, by the indexes of the paragraphs as they were read.
struct BlockPlan {
    struct Copy {
        BlockCopy block;
        QMap<qsizetype, QString> texts; // that take the formatting of the model's words
    };

    QMap<qsizetype, QString> texts;
    QList<Copy> copies;
    QList<Blocks> removals;
};

// Carries out a plan that adds or removes blocks. The result has a package of its own, since row numbers and automatic
// numbers move. Fails unless that reads back as the old blocks with just these changes.
[[nodiscard]] Result<SourceText> restructured(const SourceText& text, const BlockPlan& plan, const QString& author);

} // namespace shallot
