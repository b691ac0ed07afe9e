#include "views/settings/settings_tab.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QWheelEvent>

namespace shallot {

QStringList linesOf(const QString& text)
{
    QStringList lines;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            lines << line.simplified();
    }
    return lines;
}

SettingsTab::SettingsTab(const QString& title, const QString& introduction) : m_form(new QFormLayout(this))
{
    setWindowTitle(title);
    auto* label = new QLabel(introduction);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    m_form->addRow(label);
}

std::function<QStringList()> SettingsTab::addList(const QString& label, const QString& name, const QString& hint,
                                                  const QStringList& entries)
{
    auto* editor = new QPlainTextEdit(entries.join(u'\n'));
    editor->setObjectName(name);
    editor->setPlaceholderText(hint);
    editor->setTabChangesFocus(true);
    editor->setMaximumHeight(fontMetrics().lineSpacing() * 4);
    m_form->addRow(label, editor);
    return [editor] { return linesOf(editor->toPlainText()); };
}

QTableWidget* SettingsTab::addChoiceTable(const QString& name, const QStringList& headers)
{
    auto* table = new QTableWidget(0, 3);
    table->setObjectName(name);
    table->setAccessibleName(headers.first());
    table->setHorizontalHeaderLabels(headers);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_form->addRow(table);
    return table;
}

QComboBox* SettingsTab::addChoice(QTableWidget* table, const QString& key, const QString& detail,
                                  const QStringList& choices, int current)
{
    // Scrolling the table must not change the choices that pass under the pointer.
    class Choice : public QComboBox {
    protected:
        void wheelEvent(QWheelEvent* event) override { event->ignore(); }
    };
    const int row = table->rowCount();
    table->insertRow(row);
    table->setItem(row, 0, new QTableWidgetItem(key));
    table->setItem(row, 1, new QTableWidgetItem(detail));
    auto* choice = new Choice;
    choice->setObjectName(key);
    choice->setAccessibleName(key);
    choice->addItems(choices);
    choice->setCurrentIndex(current);
    table->setCellWidget(row, 2, choice);
    return choice;
}

} // namespace shallot
