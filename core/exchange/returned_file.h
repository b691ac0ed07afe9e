#pragma once

#include "core/review/review.h"

namespace shallot {

// What an author has said in one place of a file.
struct ReturnedAnswer {
    QString findingId; // as the file gives it; empty if it gives none
    qsizetype round = 0;
    QString statement; // of the requirement, where the file repeats it
    Move move = Move::Remark;
    QString remark;
    QString author;
    bool isByChange = false;
    Message place;
};

// "Agreed", "Disputed: see 4.2" and the like, in either language. Any other text is only a remark.
ReturnedAnswer answerInWords(const QString& text);

// From a workbook, whatever has been sorted, filtered, moved or deleted in it.
Result<QList<ReturnedAnswer>> answersInWorkbook(const QString& path, const Lexicon& lexicon);
// From the replies and comments of a Word file, and from what has become of the tracked changes that went out in it.
Result<QList<ReturnedAnswer>> answersInWordFile(const QString& path, const Review& review);

} // namespace shallot
