#pragma once

#include "core/base/background_job.h"
#include "core/rules/alike/likeness_index.h"
#include "models/selection.h"
#include "views/panes/pane.h"

class QListWidget;
namespace shallot {

// The requirements that share most words with the selected one. Activating one goes there.
class SimilarPane : public Pane {
    Q_OBJECT

public:
    SimilarPane(Workspace& workspace, Selection& selection);

private:
    struct Indexed {
        ReviewPtr review; // that the index is of
        LikenessIndex index;
    };

    void followSelection();
    void showNeighboursOf(ItemRef item);

    Workspace& m_workspace;
    Selection& m_selection;
    QListWidget* m_list;
    std::shared_ptr<const Indexed> m_indexed;
    ReviewPtr m_beingIndexed;
    BackgroundJob<std::shared_ptr<const Indexed>> m_indexing;
};

} // namespace shallot
