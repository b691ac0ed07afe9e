#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <optional>

namespace shallot {

// Its output; nothing if git is missing or fails.
std::optional<QByteArray> runGit(const QString& folder, const QStringList& arguments, const QByteArray& input = {});
// As a checkout of the commit would write them, so through filters such as Git LFS. The paths start from the folder.
Result<QByteArrayList> gitFilesAt(const QString& folder, const QString& commit, const QStringList& files);
// Those who have committed to the file or folder, the first of them first. Review logs do not count.
QStringList gitAuthorsOf(const QString& path);
// Empty outside a repository. It ends in "+" if files below the folder have changed since.
QString gitCommitOf(const QString& folder);
bool isSamePerson(const QString& one, const QString& other);

} // namespace shallot
