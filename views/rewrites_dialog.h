#pragma once

#include "models/rewrites_model.h"

#include <QDialog>

class QBoxLayout;
class QTableView;

namespace shallot {

// Shows each rewrite of a rule or a document before and after, to be applied as one step.
class RewritesDialog : public QDialog {
    Q_OBJECT

public:
    // It opens on the first of `preferred` that has anything to rewrite.
    RewritesDialog(ReviewPtr review, const QList<RewritesModel::Scope>& preferred, QWidget* parent);

    Request request() const { return m_model.request(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QBoxLayout* makeButtons();
    void fitVisibleRows();
    void showCount();

    RewritesModel m_model;
    QTableView* m_table;
    QPushButton* m_apply = nullptr;
};

} // namespace shallot
