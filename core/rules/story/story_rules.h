#pragma once

#include "core/kinds/story/story.h"
#include "core/project/settings.h"
#include "core/rules/reporter.h"

namespace shallot {

QList<Diagnosis> checkStory(const Document& document, const Settings& settings);
// The scenario rules on one acceptance criterion, without places or fixes. None unless it is Given/When/Then.
QList<Diagnosis> checkCriterion(const QString& criterion, const Settings& settings);
Message messageOf(const Story& story, const SchemaError& error);

} // namespace shallot
