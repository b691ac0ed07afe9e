#pragma once

#include "models/workspace.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace shallot {

class PairTable;

// The names, documents and readings that rewrites may use. OK writes what has changed into shallot.yaml.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    Config edited() const;

    Workspace& m_workspace;
    Config m_original;
    QMap<Party, QLineEdit*> m_names;
    PairTable* m_references;
    PairTable* m_readings;
    QPlainTextEdit* m_terms;
    QLabel* m_problem;
};

} // namespace shallot
