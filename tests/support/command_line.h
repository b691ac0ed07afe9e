#pragma once

#include "tests/support/folder.h"

namespace shallot::test {

QString cliPath();
// In English unless the call says otherwise. "@" stands for the folder.
Output runCli(const Folder& folder, const QString& call);
// Copies a folder of what release fd4ee60 has stored.
void copyReleased(const QString& name, const Folder& folder, const QString& into = ".");
QByteArray releasedBytes(const QString& file);

} // namespace shallot::test
