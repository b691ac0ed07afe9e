#pragma once

#include "core/report/explanation.h"
#include "models/selection.h"
#include "views/actions.h"
#include "views/panes/pane.h"

class QTextBrowser;

namespace shallot {

// The selected finding, then its requirement's evaluation, in one language whatever that of the interface.
class ExplanationPane : public Pane {
    Q_OBJECT

public:
    ExplanationPane(Workspace& workspace, Selection& selection, const Actions& actions, Language language);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void explainSelection();
    std::optional<ReportDocument> evaluation() const;
    void showMenu(const QPoint& position);

    Workspace& m_workspace;
    Selection& m_selection;
    QAction* m_isBrief;
    QAction* m_showsVerdicts;
    Language m_language;
    QTextBrowser* m_view;
    QString m_html;
};

} // namespace shallot
