#pragma once

#include "models/coverage_model.h"
#include "models/selection.h"
#include "views/panes/pane.h"

class QCheckBox;
class QComboBox;

namespace shallot {

// The coverage matrix. Activating a row goes to its requirement.
class CoveragePage : public Pane {
    Q_OBJECT

public:
    CoveragePage(Workspace& workspace, Selection& selection);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    CoverageModel* m_model;
    QComboBox* m_series;
    QCheckBox* m_onlyGaps;
};

} // namespace shallot
