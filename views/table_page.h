#pragma once

#include "models/requirements_model.h"
#include "models/selection.h"
#include "views/banners.h"

class QLabel;
class QMenu;
class QTableView;

namespace shallot {

// All requirements in one table: to sort, to search, to edit and to export.
class TablePage : public QWidget {
    Q_OBJECT

public:
    TablePage(Workspace& workspace, Selection& selection, Banners& banners);

    void setFilter(const QString& text) { m_model->setFilter(text); }
    void showRequirement(const QString& key);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setUpTable();
    void restoreView();
    void offerColumns(QMenu& menu);
    QString keyOfColumn(int column) const;
    void askWhereToExport();
    void exportTo(const QString& path);

    Workspace& m_workspace;
    Banners& m_banners;
    RequirementsModel* m_model;
    QTableView* m_table;
    QLabel* m_count;
    QString m_currentKey;
    int m_scrollPosition = 0;
    QHash<QString, int> m_widths; // as the user has set them, by column
    BackgroundJob<Result<void>> m_export;
};

} // namespace shallot
