#pragma once

#include "core/review/session.h"

namespace shallot {

// A duplicate or a contradiction confirms the finding, and "fine" rejects it. With no reason, the answer's name is
// that.
Result<Step> answerPair(Session& session, const QString& findingId, PairVerdict verdict, const QString& reason,
                        Language language);

} // namespace shallot
