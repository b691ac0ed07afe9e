#pragma once

#include "core/base/result.h"

// Projects that Shallot makes in the user's data folder, so that decisions on them are kept like any others.
// Each returns the path to open.
namespace shallot {

// A copy of the bundled example. It is made once, and keeps what the user does to it.
Result<QString> exampleProject();

Result<QString> projectFromText(const QString& text);
// An empty FRS at the path, by the profile that holds there.
Result<QString> frsFromTemplate(const QString& path, Language language);

// A folder that does not exist yet, for what is fetched from GitLab.
QString newFetchFolder(const QString& reference);

} // namespace shallot
