#pragma once

#include "core/kinds/frs/fetched_issues.h"
#include "core/kinds/frs/frs_profile.h"
#include "core/project/settings.h"

namespace shallot {

// What the FRS review reads besides the documents.
struct FrsInputs {
    QList<FrsProfilePtr> profiles;
    std::optional<QString> baseline; // the platform baseline's text
    FetchedIssues issues;
};

// Empty ones if none were loaded.
const FrsInputs& frsInputsOf(const Settings& settings);
// The file is to be read as an FRS, whatever its headings.
bool isForcedFrs(const Settings& settings, const QString& file);

} // namespace shallot
