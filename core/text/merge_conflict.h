#pragma once

#include "core/base/result.h"

namespace shallot {

// At the first marker that git has left. One that a Markdown fence shows as an example does not count.
std::optional<Error> unfinishedMergeIn(const QString& text);
// Nothing for a file that is not text.
std::optional<Error> unfinishedMergeIn(const QByteArray& bytes);

} // namespace shallot
