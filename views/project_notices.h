#pragma once

#include "models/selection.h"
#include "views/actions.h"
#include "views/banners.h"

namespace shallot {

// Tells the user what is the matter with the project or its files, and takes their corrections to its settings.
class ProjectNotices : public QObject {
    Q_OBJECT

public:
    ProjectNotices(Workspace& workspace, Selection& selection, const Actions& actions, Banners& banners);

private:
    void stopOpening();
    void reportOpening();
    void reportProblems();
    // Nothing if no document is in an old format.
    QList<Notice::Remedy> conversionOffer() const;
    void reportReading();
    void reportConventions();
    void reportSuggestions();
    void reportConflict(const QString& path, bool isDeleted);
    void showKinds();
    void setKind(bool ofWholeType, bool isRequirement);

    Workspace& m_workspace;
    Selection& m_selection;
    const Actions& m_actions;
    Banners& m_banners;
    QString m_reading; // what its banner says
    QString m_problems;
    QString m_latestSuggestion; // its time
};

} // namespace shallot
