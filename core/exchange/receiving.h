#pragma once

#include "core/exchange/returned_file.h"
#include "core/review/step.h"

namespace shallot {

enum class AnswerStatus : quint8 { New, Known, Unmatched };
inline constexpr EnumNames<AnswerStatus, 3> answerStatusNames{{"new", "known", "unmatched"}};

struct ReceivedAnswer {
    AnswerStatus status = AnswerStatus::New;
    Decision record; // an entry of the finding's thread, or a comment if it matches none
    Message place;

    // Its status, its place, the requirement, the answer and the remark.
    QStringList cells(Language language) const;
};

// What a returned file would add to the record. Nothing is written until the step is applied.
struct Receipt {
    QList<ReceivedAnswer> answers;

    Step step() const;
    QString summary(Language language) const;
};

Result<Receipt> readAnswers(const Review& review, const QString& path, const QString& reviewer);

} // namespace shallot
