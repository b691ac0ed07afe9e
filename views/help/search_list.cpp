#include "views/help/search_list.h"

#include "core/base/literals.h"
#include "views/widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace shallot {

namespace {

constexpr int searchedRole = Qt::UserRole + 1;

class RoomyCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(16, 4);
    }
};

int rankOf(const QTreeWidgetItem& row, const QString& typed)
{
    if (row.text(0).compare(typed, Qt::CaseInsensitive) == 0)
        return 3;
    if (row.text(0).contains(typed, Qt::CaseInsensitive))
        return 2;
    return row.text(1).contains(typed, Qt::CaseInsensitive) ? 1 : 0;
}

} // namespace

SearchList::SearchList(const QString& hint, const QStringList& columns)
    : m_field(new QLineEdit), m_list(new QTreeWidget), m_nothing(plainLabel(tr("Nothing matches. Try fewer words.")))
{
    m_field->setObjectName(u"search"_s);
    m_field->setPlaceholderText(hint);
    m_field->setAccessibleName(hint);
    m_field->setClearButtonEnabled(true);
    m_field->installEventFilter(this);
    m_list->setAccessibleName(columns.first());
    m_list->setHeaderLabels(columns);
    m_list->setItemDelegate(new RoomyCells(this));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setIconSize({16, 16});
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_field);
    column->addWidget(m_nothing);
    column->addWidget(m_list, 1);
    setFocusProxy(m_field);
    connect(m_field, &QLineEdit::textChanged, this, &SearchList::narrow);
}

QTreeWidgetItem* SearchList::add(const QStringList& cells, const QString& words)
{
    auto* row = new QTreeWidgetItem(m_list, cells);
    row->setData(0, searchedRole, cells.join(u' ') + u' ' + words);
    return row;
}

void SearchList::narrow()
{
    const QString typed = m_field->text().normalized(QString::NormalizationForm_C).simplified();
    QTreeWidgetItem* best = nullptr;
    int bestRank = -1;
    bool isAnyShown = false;
    for (int i = 0; i < m_list->topLevelItemCount(); ++i) {
        QTreeWidgetItem* row = m_list->topLevelItem(i);
        const QString searched = row->data(0, searchedRole).toString();
        row->setHidden(!std::ranges::all_of(
            typed.split(u' '), [&](const QString& word) { return searched.contains(word, Qt::CaseInsensitive); }));
        isAnyShown = isAnyShown || !row->isHidden();
        if (const int rank = rankOf(*row, typed); !row->isHidden() && !row->isDisabled() && rank > bestRank) {
            best = row;
            bestRank = rank;
        }
    }
    m_list->setCurrentItem(best);
    m_nothing->setVisible(!isAnyShown);
}

void SearchList::showAll()
{
    m_field->clear();
    m_nothing->hide();
}

bool SearchList::eventFilter(QObject* /*watched*/, QEvent* event)
{
    static const QList<int> listKeys{Qt::Key_Up,       Qt::Key_Down,   Qt::Key_PageUp,
                                     Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Enter};
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !listKeys.contains(key->key()))
        return false;
    if (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)
        QApplication::sendEvent(m_list, event);
    else if (m_list->currentItem())
        emit m_list->itemActivated(m_list->currentItem(), 0);
    return true;
}

} // namespace shallot
