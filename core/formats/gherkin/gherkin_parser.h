#pragma once

#include "core/kinds/scenario/feature.h"
#include "core/language/lexicon.h"

namespace shallot {

// It accepts what Cucumber's parser accepts. A line that it cannot place is noted among the errors and passed over.
// A ledger has no Feature line, and any text between its steps.
Feature parseGherkin(const QString& source, const Dialects& dialects, const Lexicon& lexicon, bool isLedger = false);

// The step keyword that the line was likely meant to start with, and the length of what stands in its place.
std::optional<std::pair<QString, qsizetype>> mistypedKeyword(QStringView line, const Dialect& dialect,
                                                             const Lexicon& lexicon);

} // namespace shallot
