#pragma once

#include "core/report/explanation.h"
#include "models/workspace.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QTextBrowser;

namespace shallot {

class CodeView;

// Checks one typed or pasted requirement, with no project needed. It uses the open project's settings if there is one.
class ScratchPad : public QDialog {
    Q_OBJECT

public:
    ScratchPad(const Workspace& workspace, QWidget* parent);

private:
    QBoxLayout* makeButtons();
    void checkSoon();
    void showReport();
    ReportDocument explanationIn(Language language) const;

    const Workspace& m_workspace;
    CodeView* m_input;
    QComboBox* m_form;
    QMap<Language, QTextBrowser*> m_results;
    QList<QWidget*> m_copyButtons;
    std::shared_ptr<const SentenceReport> m_report;
    BackgroundJob<std::shared_ptr<const SentenceReport>> m_checking;
};

} // namespace shallot
