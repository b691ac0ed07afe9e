#pragma once

#include "core/review/discovery.h"
#include "core/review/review_log.h"

// A log lies in the folder that was opened, and its paths start there. These read the logs of all the
// project's folders as if they had been written from the one that is open now.
namespace shallot {

// The opened folder's, an assessor's own, and those above and below.
ReviewLog::Contents readProjectLogs(const Settings& settings, const Discovery& found);

// A path that a decision's log spells so, as it is spelt from the root.
QString fileFromRoot(const Decision& decision, const QString& file, const QString& root);
// The other way round.
QString fileFromFolder(const QString& folder, const QString& file, const QString& root);

// False if it was made in a sub-folder that does not hold all the items.
bool sawWholeProject(const Decision& decision, const Project& project);

} // namespace shallot
