#pragma once

#include <QTreeWidget>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace shallot {

// A list under a field that narrows it. The arrows and Return reach the list while the field has the focus.
class SearchList : public QWidget {
    Q_OBJECT

public:
    SearchList(const QString& hint, const QStringList& columns);

    QTreeWidget& list() const { return *m_list; }
    // `words` are searched as well as the cells, and rank after them.
    QTreeWidgetItem* add(const QStringList& cells, const QString& words);
    void narrow();
    // Clears the field.
    void showAll();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* m_field;
    QTreeWidget* m_list;
    QLabel* m_nothing;
};

} // namespace shallot
