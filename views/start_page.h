#pragma once

#include "models/workspace.h"
#include "views/actions.h"

#include <QWidget>

class QListWidget;
class QProgressBar;
class QStackedWidget;

namespace shallot {

class Banners;

// The ways to begin. It turns into the progress of opening, and shows a failure in place.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Workspace& workspace, const Actions& actions);

    void showError(const Error& error);

signals:
    void openRequested(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeChoices(const Actions& actions);
    QWidget* makeProgress(Workspace& workspace);

    Banners* m_banners;
    QStackedWidget* m_steps;
    QListWidget* m_recent;
    QProgressBar* m_progress;
};

} // namespace shallot
