#pragma once

#include "core/kinds/scenario/feature.h"

namespace shallot {

const Dialects& builtInDialects();
// Those, and the ones of a gherkin-languages.json.
Result<Dialects> readDialects(const QString& path);

} // namespace shallot
