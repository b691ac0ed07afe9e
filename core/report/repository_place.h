#pragma once

#include "core/review/review.h"

#include <QDir>

namespace shallot {

// Where a code host shows something.
struct RepositoryPlace {
    QString path; // from the top of the repository; outside one, from the opened folder
    int line = 1;
    int column = 1;
    int endLine = 1;
    int endColumn = 1;
    // The finding has no line of its own: it is about the project or a whole file, or its file is not text.
    bool isStandIn = true;
};

// GitHub and GitLab drop what has no file and line, so every finding gets both.
class RepositoryPlaces {
public:
    explicit RepositoryPlaces(const Review& review);

    QString pathOf(const QString& file) const;
    RepositoryPlace of(const Finding& finding) const;
    // It starts with the cell, heading or page, where a line cannot say that.
    QString messageOf(const Finding& finding, Language language) const;

private:
    const Review& m_review;
    QDir m_root;
    QDir m_top;
    QString m_ofProject;
    mutable QHash<QString, QString> m_paths;
};

} // namespace shallot
