#pragma once

#include "core/project/settings.h"
#include "core/rules/finding.h"

namespace shallot {

QList<Finding> checkStory(const Document& document, const Settings& settings);
// The scenario rules on one acceptance criterion, without places or fixes. None unless it is Given/When/Then.
QList<Finding> checkCriterion(const QString& criterion, const Settings& settings);
Message messageOf(const Story& story, const SchemaError& error);

} // namespace shallot
