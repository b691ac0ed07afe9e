#pragma once

#include "core/project/config.h"

namespace shallot {

// The profiles that come with Shallot, each read by itself.
const QList<Profile>& bundledProfiles();

// A bundled profile by its name, or a file from the folder.
Result<Profile> readProfile(const QString& reference, const QString& folder);

// The entries of `extends`: names, paths, or profiles that are written out there.
std::vector<YamlNode> extendedBy(const YamlNode& root);

// The configuration with what the profiles that it extends say. Where they differ, the later one counts, and the
// project comes last.
Result<Config> withProfiles(const Config& own);
// Only what shallot.yaml itself says, which is what an editor of that file must start from.
Config withoutProfiles(const Config& config);

// A value for `extends` that holds the profiles themselves, and so needs no other file.
QString profilesInPlace(const Config& config);
// One file with all that the project could share. Profiles from files are written into it.
QString profileTextOf(const Config& config, const QString& name, const QString& version);
bool isProfileText(const QByteArray& bytes);

} // namespace shallot
