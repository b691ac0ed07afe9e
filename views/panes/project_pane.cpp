#include "views/panes/project_pane.h"

#include "views/panes/group_tree.h"
#include "views/theme.h"

#include <QApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace shallot {

namespace {

// Two lines, since real projects have dozens of documents with one title: a name, and under it the path or the text.
class ProjectDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() * 2 + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool isDocument = TwoLevelModel::isGroup(index);
        const bool isUnreadable = index.data(ProjectModel::IsUnreadableRole).toBool();
        const QIcon icon = isUnreadable
                               ? theme::iconOf(Severity::Blocker)
                               : theme::iconOf(static_cast<Grade>(index.data(ProjectModel::GradeRole).toInt()));
        const QRect area = option.rect.adjusted(2, 3, -4, -3);
        const int lineHeight = area.height() / 2;
        icon.paint(painter, {area.topLeft(), QSize(16, lineHeight)}, Qt::AlignCenter,
                   isSelected ? QIcon::Selected : QIcon::Normal);

        painter->save();
        const QColor strong = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
        const int open = index.data(ProjectModel::OpenCountRole).toInt();
        const QString count = open > 0 ? u' ' + QString::number(open) : QString();
        QRect line(area.left() + 20, area.top(), area.width() - 20, lineHeight);
        QFont font = option.font;
        font.setBold(isDocument);
        painter->setFont(font);
        painter->setPen(strong);
        const QFontMetrics metrics(font);
        painter->drawText(line, Qt::AlignRight, count);
        painter->drawText(line, Qt::AlignLeft,
                          metrics.elidedText(index.data().toString(), isDocument ? Qt::ElideRight : Qt::ElideMiddle,
                                             line.width() - metrics.horizontalAdvance(count)));
        line.translate(0, lineHeight);
        painter->setFont(option.font);
        painter->setPen(isSelected ? strong : theme::ink(theme::Hue::Grey));

        painter->drawText(line, Qt::AlignLeft,
                          option.fontMetrics.elidedText(index.data(ProjectModel::DetailRole).toString(), Qt::ElideRight,
                                                        line.width()));
        painter->restore();
    }
};

} // namespace

ProjectPane::ProjectPane(Workspace& workspace, Selection& selection, const Actions& actions)
    : Pane(tr("Project")), m_selection(selection), m_model(new ProjectModel(workspace, this)),
      m_tree(new GroupTree(m_model, ProjectModel::KeyRole, false))
{
    m_tree->setHeaderHidden(true);
    m_tree->setItemDelegate(new ProjectDelegate(this));
    setFilter({});
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions({actions[ActionId::ApplyRewrites], actions[ActionId::ToggleItemKind],
                        actions[ActionId::ToggleTypeKind], actions[ActionId::ShowAllDocuments]});
    setContent(m_tree, u"project"_s);
    connect(m_tree, &GroupTree::chosen, this, &ProjectPane::choose);
    connect(m_tree, &GroupTree::restored, this, [this] { followSelection(false); });
    connect(&selection, &Selection::changed, this, [this] { followSelection(true); });
    connect(actions[ActionId::ShowAllDocuments], &QAction::toggled, m_model, &ProjectModel::setShowsAll);
}

void ProjectPane::setFilter(const QString& text)
{
    m_tree->setStartsExpanded(!text.trimmed().isEmpty());
    m_model->setFilter(text);
    m_tree->setEmptyText(m_model->isFiltered() ? tr("No requirement matches the search.")
                                               : tr("No requirements were found. The View menu shows the other "
                                                    "documents, where you can mark a passage as one."));
}

void ProjectPane::chooseFirst()
{
    m_tree->setCurrentIndex(m_model->index(0, 0, m_model->index(0, 0)));
    m_tree->setFocus();
}

void ProjectPane::choose()
{
    const QScopedValueRollback choosing(m_isChoosing, true);
    const QModelIndex index = m_tree->selectionModel()->selectedRows().value(0);
    const QString key = index.data(ProjectModel::KeyRole).toString();
    if (TwoLevelModel::isGroup(index))
        m_selection.selectDocument(key);
    else
        m_selection.selectItem(key);
}

void ProjectPane::followSelection(bool reveals)
{
    if (!m_isChoosing)
        m_tree->follow(m_model->indexOf({m_selection.document(), m_selection.item().item}), reveals);
}

} // namespace shallot
