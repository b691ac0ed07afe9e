#include "views/panes/group_tree.h"

#include "views/theme.h"

#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace shallot {

GroupTree::GroupTree(QAbstractItemModel* model, int keyRole, bool startsExpanded)
    : m_keyRole(keyRole), m_startsExpanded(startsExpanded)
{
    // Without this, moving to a row in the middle of a large review takes seconds.
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setAllColumnsShowFocus(true);
    setIndentation(12);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QTreeView::setModel(model);
    const auto noteFolding = [this](const QModelIndex& group) {
        if (!m_isRestoring && !m_isFollowing)
            m_isOpen.insert(group.data(m_keyRole).toString(), isExpanded(group));
    };
    connect(this, &QTreeView::expanded, this, noteFolding);
    connect(this, &QTreeView::collapsed, this, noteFolding);
    connect(model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_scrollPosition = verticalScrollBar()->value(); });
    connect(model, &QAbstractItemModel::modelReset, this, &GroupTree::restore);
    restore();
}

void GroupTree::restore()
{
    // Laying out more rows than this would be felt with each decision.
    constexpr int mostRowsOpen = 12'000;
    int rows = 0;
    for (int row = 0; row < model()->rowCount(); ++row)
        rows += model()->rowCount(model()->index(row, 0));
    m_isRestoring = true;
    // While a layout is pending, expanding only takes note, so all groups are laid out in one pass.
    scheduleDelayedItemsLayout();
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QModelIndex group = model()->index(row, 0);
        if (m_isOpen.value(group.data(m_keyRole).toString(),
                           (m_startsExpanded || model()->rowCount() == 1) && rows <= mostRowsOpen))
            expand(group);
    }
    m_isRestoring = false;
    executeDelayedItemsLayout();
    for (int row = 0; row < model()->rowCount(); ++row)
        setFirstColumnSpanned(row, {}, true);
    verticalScrollBar()->setValue(m_scrollPosition);
    emit restored();
}

void GroupTree::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

void GroupTree::follow(const QModelIndex& index, bool reveals)
{
    const QScopedValueRollback following(m_isFollowing, true);
    const bool scrolls = hasAutoScroll();
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(scrolls);
    if (index.parent().isValid() && (reveals || !m_isOpen.contains(index.parent().data(m_keyRole).toString()))) {
        m_isOpen.remove(index.parent().data(m_keyRole).toString());
        const int position = m_scrollPosition;
        const bool wasOpen = isExpanded(index.parent());
        expand(index.parent());
        if (!reveals && !wasOpen)
            verticalScrollBar()->setValue(position);
    }
    if (reveals && index.isValid())
        scrollTo(index);
}

void GroupTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!m_isFollowing && selectionModel()->hasSelection())
        emit chosen();
}

// A row may be revealed before its page is first laid out, or just before a banner takes room.
void GroupTree::resizeEvent(QResizeEvent* event)
{
    const QRect row = visualRect(currentIndex());
    const bool wasInView = !event->oldSize().isValid() || (row.top() >= 0 && row.top() < event->oldSize().height());
    QTreeView::resizeEvent(event);
    if (row.isValid() && wasInView && event->size().height() != event->oldSize().height())
        scrollTo(currentIndex());
}

void GroupTree::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::ink(theme::Hue::Grey));
    painter.drawText(viewport()->rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace shallot
