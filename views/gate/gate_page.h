#pragma once

#include "core/gate/gate.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTextBrowser;

namespace shallot {

class Actions;
class ChecklistPane;
class Selection;
class Workspace;

// The scenario gate: each feature's report, its checklist and its approval.
class GatePage : public QWidget {
    Q_OBJECT

public:
    GatePage(Workspace& workspace, Selection& selection, const Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildApproval(QAction* authoring);
    void listFeatures();
    void showGate();

    Workspace& m_workspace;
    ReviewPtr m_review; // that the gate points into
    std::optional<Gate> m_gate;
    QString m_file;
    QListWidget* m_features;
    QTextBrowser* m_report;
    ChecklistPane* m_checklist;
    QLabel* m_stamp;
    QLineEdit* m_author;
    QPushButton* m_approve = nullptr;
};

} // namespace shallot
