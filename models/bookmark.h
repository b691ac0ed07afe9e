#pragma once

#include "models/selection.h"

#include <QTimer>

namespace shallot {

// Remembers the finding that the review of each project has got to, in the user's own settings.
class Bookmark : public QObject {
    Q_OBJECT

public:
    Bookmark(Workspace& workspace, const Selection& selection);
    ~Bookmark() override { store(); }
    Q_DISABLE_COPY_MOVE(Bookmark)

    // Of the open project; empty if it has none, or if that finding is gone with its requirement.
    QString findingId() const;

private:
    void store();

    Workspace& m_workspace;
    QString m_project;
    QString m_place; // the finding's id and its item's key, until they are stored
    QTimer m_pause;
};

} // namespace shallot
