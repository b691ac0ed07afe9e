#include "views/panes/findings_pane.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/panes/group_tree.h"
#include "views/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace shallot {

namespace {

class FindingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, (option.fontMetrics.lineSpacing() * 2) + 4};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (TwoLevelModel::isGroup(index)) {
            option->font.setBold(true);
            option->textElideMode = Qt::ElideMiddle;
            return;
        }
        const auto state = static_cast<State>(index.data(FindingsModel::StateRole).toInt());
        if (state != State::Open)
            option->palette.setColor(QPalette::Text, theme::ink(theme::Hue::Grey));
        if (index.column() == FindingsModel::ItemColumn && !option->text.contains(u' '))
            option->textElideMode = Qt::ElideLeft;
        if (index.column() == FindingsModel::MessageColumn) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = theme::iconOf(static_cast<Severity>(index.data(FindingsModel::SeverityRole).toInt()), state);
            option->decorationSize = {16, 16};
        }
    }
};

} // namespace

FindingsPane::FindingsPane(FindingsModel& model, Selection& selection, const Actions& actions)
    : Pane(tr("Findings")), m_model(model), m_selection(selection),
      m_tree(new GroupTree(&model, FindingsModel::IdRole, true)), m_focus(new QToolButton)
{
    m_tree->setItemDelegate(new FindingDelegate(this));
    m_tree->setWordWrap(true);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const ActionId id :
         {ActionId::Accept, ActionId::AcceptRewrite, ActionId::Edit, ActionId::Split, ActionId::Defer, ActionId::Reject,
          ActionId::Reopen, ActionId::AllowTerm, ActionId::SelectGroup, ActionId::ApplyRewrites})
        m_tree->addAction(actions[id]);
    QHeaderView* header = m_tree->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(FindingsModel::MessageColumn, QHeaderView::Stretch);
    header->resizeSection(FindingsModel::RuleColumn, fontMetrics().horizontalAdvance(u"SET-DUPLICATE_"_s));
    header->resizeSection(FindingsModel::ItemColumn, fontMetrics().averageCharWidth() * 19);
    header->resizeSection(FindingsModel::StateColumn, fontMetrics().horizontalAdvance(u"Secondary__"_s));
    setContent(m_tree, u"findings"_s);
    m_focus->setObjectName(u"focus"_s);
    m_focus->setToolTip(tr("Show all findings again"));
    addToHeader(m_focus);
    connect(m_focus, &QToolButton::clicked, this, [this] { m_model.setFocus({}); });
    addViewChoices(actions);

    connect(m_tree, &GroupTree::chosen, this, &FindingsPane::choose);
    connect(m_tree, &GroupTree::restored, this, [this] {
        m_selection.dropGroup();
        followSelection(false);
    });
    connect(&selection, &Selection::changed, this, [this] { followSelection(true); });
    actions.on(ActionId::SelectGroup, this, [this] {
        if (const QModelIndex group = m_tree->currentIndex().parent(); group.isValid())
            m_tree->setCurrentIndex(group);
    });
    showCounts();
}

// The message needs the room more, and the explanation beside it names the rule.
void FindingsPane::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int roomForAll = 130; // in letters
    m_tree->setColumnHidden(FindingsModel::RuleColumn, width() < fontMetrics().averageCharWidth() * roomForAll);
}

void FindingsPane::addViewChoices(const Actions& actions)
{
    auto* grouping = new QComboBox;
    grouping->setObjectName(u"grouping"_s);
    grouping->setAccessibleName(tr("Group the findings"));
    grouping->addItems({tr("By document"), tr("By severity"), tr("By rule")});
    auto* states = new QComboBox;
    states->setObjectName(u"states"_s);
    states->setAccessibleName(tr("Show findings in this state"));
    states->addItem(tr("All states"));
    for (const State state : {State::Open, State::Accepted, State::Rejected, State::Deferred})
        states->addItem(stateTitle(state, interfaceLanguage()));
    // Open and closed ones are among the states.
    constexpr int firstStage = 5;
    for (const Stage stage : {Stage::Confirmed, Stage::Answered, Stage::ToVerify, Stage::Verified})
        states->addItem(sayName<stageNames>("stage.", stage, interfaceLanguage()));
    const auto update = [this, grouping, states, notes = actions[ActionId::ShowNotes]] {
        const int chosen = states->currentIndex();
        const auto state =
            chosen > 0 && chosen < firstStage ? std::optional(static_cast<State>(chosen - 1)) : std::nullopt;
        const auto stage =
            chosen >= firstStage ? std::optional(static_cast<Stage>(chosen - firstStage + 1)) : std::nullopt;
        m_model.setView({static_cast<FindingsModel::Grouping>(grouping->currentIndex()), m_model.view().filter, state,
                         notes->isChecked(), m_model.view().focus, stage});
        followSelection(true);
    };
    for (QComboBox* choice : {grouping, states}) {
        connect(choice, &QComboBox::currentIndexChanged, this, update);
        addToHeader(choice);
    }
    connect(actions[ActionId::ShowNotes], &QAction::toggled, this, update);
}

void FindingsPane::choose()
{
    const QScopedValueRollback choosing(m_isChoosing, true);
    QStringList ids;
    for (const QModelIndex& row : m_tree->selectionModel()->selectedRows())
        ids += m_model.idsAt(row);
    ids.removeDuplicates();
    if (!ids.isEmpty())
        m_selection.selectFinding(ids.first(), ids.size() > 1 ? ids : QStringList());
    showCounts();
}

void FindingsPane::followSelection(bool reveals)
{
    if (m_isChoosing)
        return;
    const Finding* finding = m_selection.finding();
    m_tree->follow(finding ? m_model.indexOf(finding->id()) : QModelIndex(), reveals);
    showCounts();
}

void FindingsPane::showCounts()
{
    const QString focus = m_model.view().focus.label;
    m_focus->setText(u"✕ "_s
                     + fontMetrics()
                           .elidedText(focus, Qt::ElideRight, fontMetrics().averageCharWidth() * 22)
                           .replace(u'&', u"&&"_s));
    m_focus->setVisible(!focus.isEmpty());
    const auto selected = static_cast<int>(m_selection.findingIds().size());
    if (selected > 1)
        setDetail(tr("%n selected; a decision applies to all", nullptr, selected));
    else if (m_model.shownCount() < m_model.totalCount())
        setDetail(tr("%1 of %2 shown").arg(m_model.shownCount()).arg(m_model.totalCount()));
    else
        setDetail({});
    m_tree->setEmptyText(m_model.totalCount() == 0
                             ? tr("No findings. Ctrl+6 has the questions that only a person can answer.")
                             : tr("No finding matches. Clear the filter (Ctrl+L), or choose all states."));
}

} // namespace shallot
