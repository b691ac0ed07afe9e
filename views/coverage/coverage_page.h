#pragma once

#include "core/base/background_job.h"
#include "models/selection.h"
#include "views/banners.h"
#include "views/coverage/matrix_view.h"
#include "views/coverage/neighbour_graph.h"
#include "views/panes/pane.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace shallot {

// The trace matrix, and the neighbours of its current row. Activating a row goes to its requirement.
class CoveragePage : public Pane {
    Q_OBJECT

public:
    CoveragePage(Workspace& workspace, Selection& selection, Banners& banners);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildControls();
    void refresh();
    void present(const Coverage& coverage);
    void showNeighboursOf(ItemRef item);
    void goTo(const QString& key);
    void exportTo(const QString& path);

    Workspace& m_workspace;
    Banners& m_banners;
    CoverageModel* m_model;
    MatrixView* m_table;
    NeighbourGraph* m_graph;
    QComboBox* m_rows;
    QComboBox* m_columns;
    QCheckBox* m_onlyGaps;
    QPushButton* m_justify = nullptr;
    QString m_centreKey; // of the item whose neighbours are shown
    BackgroundJob<Coverage> m_tracing;
    BackgroundJob<Result<void>> m_exporting;
};

} // namespace shallot
