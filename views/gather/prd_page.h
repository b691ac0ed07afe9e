#pragma once

#include "core/gather/prd.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace shallot {

class CodeView;

// A PRD beside what was taken from it.
class PrdPage : public QWidget {
    Q_OBJECT

public:
    PrdPage(Prd prd, const QString& fileName, const Settings& settings);

signals:
    void accepted(const shallot::Prd& prd);
    void cancelled();

private:
    QLayout* makeButtons();
    void listEntries();
    QTreeWidgetItem* addRow(QTreeWidgetItem* group, const PrdEntry& entry);
    void showState();
    void showPlace();
    void setPriority(const QString& priority);

    Prd m_prd;
    const Settings& m_settings;
    CodeView* m_source;
    QTreeWidget* m_entries;
    QTreeWidgetItem* m_goals = nullptr;
    QLabel* m_detail;
    QLabel* m_state;
};

} // namespace shallot
