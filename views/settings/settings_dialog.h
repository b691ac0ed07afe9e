#pragma once

#include "models/workspace.h"

#include <QDialog>

class QTabWidget;

namespace shallot {

// Edits shallot.yaml. OK writes only what has changed, and the file's comments stay.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Workspace& workspace, QWidget* parent);

    void openGlossary();
    void accept() override;

private:
    Workspace& m_workspace;
    Config m_original;
    QTabWidget* m_tabs;
};

} // namespace shallot
