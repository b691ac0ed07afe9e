#pragma once

#include "models/findings_model.h"
#include "models/selection.h"
#include "views/actions.h"
#include "views/panes/pane.h"

class QToolButton;

namespace shallot {

class GroupTree;

class FindingsPane : public Pane {
    Q_OBJECT

public:
    FindingsPane(FindingsModel& model, Selection& selection, const Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addViewChoices(const Actions& actions);
    void choose();
    void followSelection(bool reveals);
    void showCounts();

    FindingsModel& m_model;
    Selection& m_selection;
    GroupTree* m_tree;
    QToolButton* m_focus;
    bool m_isChoosing = false;
};

} // namespace shallot
