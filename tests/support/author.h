#pragma once

#include "core/review/review.h"

// An author who has only an office program. The Basic statements are for editedByLibreOffice().
namespace shallot::test {

// To the comment that holds these words.
QString replyingTo(const QString& words, const QString& reply);
// The tracked changes of the paragraph that starts so.
QString acceptingIn(const QString& start);
QString rejectingIn(const QString& start);
// In the row that is about these words.
QString answering(const QString& words, const QString& answer, const QString& remark = {});

// "ID words stage" for each finding that has a thread.
QStringList stagesOf(const Review& review);

} // namespace shallot::test
