#pragma once

#include "models/frs_flow.h"
#include "models/selection.h"
#include "views/actions.h"
#include "views/banners.h"

class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;

namespace shallot {

class FrsSetup;
class FrsStep;

// The guided FRS review from its setup to its report, beside the outline of the FRS at hand.
class FrsPage : public QWidget {
    Q_OBJECT

public:
    FrsPage(Workspace& workspace, Selection& selection, const Actions& actions, Banners& banners);

    bool hasStagedDecisions() const { return m_flow.hasStagedDecisions(); }
    // The project is one for this page: fetched issues, or nothing but FRS documents.
    bool suitsProject() const;
    bool canGoBack() const { return m_flow.canGoBack(); }
    void goBack() { m_flow.goBack(); }

signals:
    void changed();

private:
    QWidget* buildReport(const Actions& actions);
    QWidget* buildBusy();
    void present();
    void showOutline();

    Workspace& m_workspace;
    FrsFlow m_flow;
    QStackedWidget* m_phases;
    FrsSetup* m_setup;
    FrsStep* m_step;
    QListWidget* m_outline;
    QPlainTextEdit* m_report;
    QPushButton* m_resume = nullptr;
    QPushButton* m_again = nullptr;
};

} // namespace shallot
