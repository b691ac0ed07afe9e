#pragma once

#include "models/workspace.h"
#include "views/actions.h"

namespace shallot {

class ProjectFlow;
class ReviewPage;
class SendDialog;

// The exchange with the author: findings go out, answers come back, and the next delivery is opened.
class ExchangeFlow : public QObject {
    Q_OBJECT

public:
    ExchangeFlow(Workspace& workspace, const Actions& actions, ReviewPage& review, ProjectFlow& projects,
                 QWidget* window);

private:
    void askWhatToSend();
    void send(const SendDialog& chosen);
    void receive(const QString& path);
    void openNextDelivery(const QString& path);
    bool isFolderOpen() const;
    QString exchangeFolder() const;

    Workspace& m_workspace;
    const Actions& m_actions;
    ReviewPage& m_review;
    ProjectFlow& m_projects;
    QWidget* m_window;
    QString m_lastFolder;
    ReviewPtr m_earlier; // while its next delivery is being opened
    QString m_nextDelivery;
};

} // namespace shallot
