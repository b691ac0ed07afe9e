#pragma once

#include "core/assess/question.h"
#include "core/assess/remarks.h"
#include "core/review/session.h"

namespace shallot {

// What a user's assistant proposes, and what a person makes of it.

// The name under which its proposals are recorded, which nobody can take for a person's.
QString assistantName(const QString& given);

// These make one record each and change no file. A later proposal on the same subject takes the earlier one's place.
Result<Step> suggestRewrite(Session& session, ItemRef item, const QStringList& parts, const QString& reason);
Result<Step> suggestAnswer(Session& session, const QString& questionId, Response response, const QString& reason);
Result<Step> suggestFinding(Session& session, ItemRef item, const OwnFinding& finding);

// The session's reviewer makes the change, gives the answer or raises the finding as their own, and records whose
// proposal it was. It serves an assessor's proposals too.
Result<Step> adopt(Session& session, const Decision& proposal);
// What the person must know to judge it, a paragraph each. It is worked out anew, and not taken from the record.
QStringList evidenceFor(const Review& review, const Decision& suggestion, Language language);

} // namespace shallot
