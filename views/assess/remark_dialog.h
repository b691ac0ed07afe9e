#pragma once

#include "core/assess/remarks.h"
#include "models/workspace.h"

#include <QDialog>

class QFormLayout;
class QPlainTextEdit;

namespace shallot {

// Takes one statement of the reviewer's own on a requirement, and records it.
class RemarkDialog : public QDialog {
    Q_OBJECT

public:
    RemarkDialog(Workspace& workspace, ItemRef item, QWidget* parent);

    void askForFinding(Span words);
    void askForOverride();
    void askForComment();
    void askForJustification();
    // It is about no one item.
    void askForSample();

private:
    void ask(const QString& title, const QString& reasonLabel,
             const std::function<Workspace::StepPlanner(const QString& reason)>& plannerFor);

    Workspace& m_workspace;
    ReviewPtr m_review;
    ItemRef m_item;
    QFormLayout* m_fields;
    bool m_isRecording = false;
};

} // namespace shallot
