#pragma once

#include "models/comparison_model.h"
#include "models/selection.h"
#include "views/banners.h"

class QLabel;
class QPushButton;
class QTableView;
class QTextBrowser;

namespace shallot {

// The open project beside an earlier delivery of it.
class ChangesPage : public QWidget {
    Q_OBJECT

public:
    ChangesPage(Workspace& workspace, Selection& selection, Banners& banners);

    bool hasEarlier() const { return m_earlier != nullptr; }
    void compareWith(const ReviewPtr& earlier);
    void askForEarlier(bool isFolder);
    void carryDecisionsOver();

signals:
    void earlierChosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QTableView* addTable(ComparisonModel* model, const QString& name, const QList<int>& characters);
    void load(const QString& path);
    void refresh();
    void show(const ComparisonPtr& comparison, qsizetype carriable);
    void showDetail();
    void goToRow(const QModelIndex& index);
    void exportReport();

    Workspace& m_workspace;
    Selection& m_selection;
    Banners& m_banners;
    ReviewPtr m_earlier;
    ComparisonPtr m_comparison;
    ComparisonModel* m_changes;
    ComparisonModel* m_fates;
    QLabel* m_summary;
    QTextBrowser* m_detail;
    QTableView* m_table = nullptr;
    QPushButton* m_carry = nullptr;
    QPushButton* m_export = nullptr;
    BackgroundJob<Result<ReviewPtr>> m_loading;
    BackgroundJob<std::pair<ComparisonPtr, qsizetype>> m_comparing;
    BackgroundJob<Result<void>> m_exporting;
};

} // namespace shallot
