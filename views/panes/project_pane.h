#pragma once

#include "models/project_model.h"
#include "models/selection.h"
#include "views/actions.h"
#include "views/panes/pane.h"

namespace shallot {

class GroupTree;

class ProjectPane : public Pane {
    Q_OBJECT

public:
    ProjectPane(Workspace& workspace, Selection& selection, const Actions& actions);

    void setFilter(const QString& text);
    void chooseFirst();

private:
    void choose();
    void followSelection(bool reveals);

    Selection& m_selection;
    ProjectModel* m_model;
    GroupTree* m_tree;
    bool m_isChoosing = false;
};

} // namespace shallot
