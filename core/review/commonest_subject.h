#pragma once

#include "core/review/review.h"

namespace shallot {

// The subject that the document's requirements name most often, without its article or particle.
QString commonestSubject(const Review& review, qsizetype document);

} // namespace shallot
