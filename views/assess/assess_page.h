#pragma once

#include "models/exporter.h"
#include "views/actions.h"
#include "views/assess/filter_bar.h"
#include "views/assess/points_pane.h"
#include "views/assess/remark_dialog.h"
#include "views/banners.h"

class QListView;
class QPlainTextEdit;
class QStackedWidget;

namespace shallot {

// Steps through the requirements one by one.
class AssessPage : public QWidget {
    Q_OBJECT

public:
    AssessPage(Workspace& workspace, Selection& selection, const Actions& actions, Banners& banners);

    // Empty if no filter is on.
    ReportSource filteredReport() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using Shown = std::pair<int, QList<ItemRef>>; // the current row, and the other selected requirements

    QWidget* buildStatement();
    QLayout* buildFooter(QAction* mode);
    void goToRow(int row);
    RemarkDialog* newDialog(ItemRef item);
    void restorePosition();
    void present();

    Workspace& m_workspace;
    AssessmentModel* m_model;
    FilterBar* m_filters;
    QListView* m_items;
    Pane* m_itemsPane;
    Pane* m_statementPane;
    QPlainTextEdit* m_statement;
    QTextBrowser* m_context;
    QWidget* m_remarks;
    CoveredList* m_covered;
    QStackedWidget* m_centre;
    PointsPane* m_points;
    ElidedLabel* m_tally;
    std::optional<Shown> m_shown;
};

} // namespace shallot
