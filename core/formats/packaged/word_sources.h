#pragma once

#include "core/formats/packaged/content.h"

namespace shallot {

// Where a character of a reworded paragraph comes from.
struct WordSource {
    qsizetype from = -1; // its offset in the old text; -1 if it is new
    bool stays = false;
    bool isMoved = false; // neither of the two if only its case changed
};

// One for each character of `after`. Where two stretches change places, the one that is harder to move stays.
QList<WordSource> wordSourcesOf(const Paragraph& before, const QString& after);

} // namespace shallot
