#pragma once

#include "core/formats/self_check/chosen_roles.h"
#include "core/report/reading_account.h"
#include "models/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace shallot {

// What was not read, with the answers that settle it.
class ReadingPage : public QWidget {
    Q_OBJECT

public:
    explicit ReadingPage(Workspace& workspace);

signals:
    void placePicked(const QString& file, qsizetype offset);

protected:
    void showEvent(QShowEvent* event) override;

private:
    // One of the three is set.
    struct Row {
        ReadingAccount::Entry passage;
        QString skippedFile;
        QString choice; // its key in the configuration
    };

    void addButtons();
    void refresh();
    QTreeWidgetItem* addGroup(MessageId title, qsizetype count);
    void addRow(QTreeWidgetItem* group, const QStringList& cells, const Row& row);
    Row currentRow() const;
    void showCurrent();
    void showInSource();
    void choose(QString PassageNames::*name, std::optional<Role> role);

    Workspace& m_workspace;
    ReviewPtr m_shown; // the rows point into it
    QList<Row> m_rows;
    QList<QTreeWidgetItem*> m_lines;
    PassageNames m_names; // of the current row
    QLabel* m_summary;
    QLabel* m_detail;
    QTreeWidget* m_tree;
    QList<QPushButton*> m_passageButtons;
    QPushButton* m_exclude = nullptr;
    QPushButton* m_takeBack = nullptr;
};

} // namespace shallot
