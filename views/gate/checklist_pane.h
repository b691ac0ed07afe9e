#pragma once

#include "core/gate/gate.h"
#include "views/panes/pane.h"

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace shallot {

class Workspace;

// The questions that the reviewer answers, each with its evidence.
class ChecklistPane : public Pane {
    Q_OBJECT

public:
    explicit ChecklistPane(Workspace& workspace);

    // Null for none. The gate must outlive its showing.
    void present(const Gate* gate);

private:
    void showEvidence();
    void answer(Response response);

    Workspace& m_workspace;
    const Gate* m_gate = nullptr;
    QListWidget* m_questions;
    QTextBrowser* m_evidence;
    QLineEdit* m_note;
    QWidget* m_answers;
};

} // namespace shallot
