#pragma once

#include "models/frs_flow.h"
#include "views/actions.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace shallot {

// Chooses the documents and the output mode of a guided review.
class FrsSetup : public QWidget {
    Q_OBJECT

public:
    FrsSetup(Workspace& workspace, FrsFlow& flow, const Actions& actions);

    // -1 if none.
    qsizetype currentDocument() const;

signals:
    void currentChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listSources();
    void narrow();
    FrsFlow::Plan plan() const;
    void start();

    Workspace& m_workspace;
    FrsFlow& m_flow;
    QTreeWidget* m_sources;
    QLineEdit* m_filter;
    QCheckBox* m_onlyBlocked;
    QButtonGroup* m_modes;
    QCheckBox* m_wording;
    QCheckBox* m_sync;
    QLabel* m_question;
    QPushButton* m_start = nullptr;
    bool m_hasAsked = false;
};

} // namespace shallot
