#pragma once

#include "core/base/result.h"

#include <QMap>

namespace shallot {

// A GitLab issue whose description is a file of the project.
struct FetchedIssue {
    qint64 number = 0;
    qint64 projectId = 0;
    QString title;
    QString description; // as GitLab last had it
    QStringList labels;
    // Approved, and not yet in GitLab. A later edit of the file is not sent unless it is approved too.
    std::optional<QString> queued;
    bool wantsDiscussion = false;
};

// .shallot/gitlab.json, which lets fetched issues be reviewed offline and synced later. It never holds a token.
struct FetchedIssues {
    static constexpr int formatVersion = 1;

    QString instance; // only ever compared with the one that the user has confirmed
    QString project;
    QStringList frsIds; // of all the project's issues
    QMap<QString, FetchedIssue> byFile;

    static QString pathIn(const QString& root);
    // Empty if the folder has none.
    static Result<FetchedIssues> read(const QString& root);
    [[nodiscard]] Result<void> write(const QString& root) const;
    QStringList queuedFiles() const;
};

} // namespace shallot
