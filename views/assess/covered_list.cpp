#include "views/assess/covered_list.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QListWidget>

namespace shallot {

CoveredList::CoveredList() : m_hint(plainLabel()), m_list(new QListWidget)
{
    m_hint->setObjectName(u"assessCoverage"_s);
    m_hint->setMargin(6);
    m_list->setObjectName(u"assessCovered"_s);
    m_list->setAccessibleName(tr("Requirements that the answer covers"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setAlternatingRowColors(true);
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_hint);
    column->addWidget(m_list, 1);
}

void CoveredList::showFor(const Review& review, const Inquiry& inquiry)
{
    constexpr qsizetype longestText = 600;
    m_inquiry = inquiry;
    m_items = inquiry.items();
    m_list->clear();
    QHash<ItemRef, Inquiry> byItem;
    for (const Question& part : inquiry.parts)
        byItem[part.item].parts << part;
    int open = 0;
    for (const ItemRef ref : std::as_const(m_items)) {
        const Item& item = review.project().item(ref);
        const Inquiry& own = byItem[ref];
        open += int{own.isOpen()};
        new QListWidgetItem(theme::iconOf(own.grade()), item.id + u"  "_s + shortened(item.text(), longestText),
                            m_list);
    }
    const int all = static_cast<int>(m_items.size());
    m_hint->setText((open == 0 || open == all
                         ? tr("The answer covers these %n requirement(s).", nullptr, all)
                         : tr("The answer covers the %n requirement(s) still open here.", nullptr, open))
                    + u' ' + tr("Select some to answer for those alone."));
}

Inquiry CoveredList::chosen() const
{
    QSet<ItemRef> selected;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        selected << m_items[index.row()];
    Inquiry narrowed = m_inquiry;
    narrowed.parts.removeIf([&](const Question& part) { return !selected.isEmpty() && !selected.contains(part.item); });
    return narrowed;
}

bool CoveredList::needsChoice() const
{
    return !m_list->selectionModel()->hasSelection()
           && Inquiry{.parts = partsToAnswer(m_inquiry, Response::No)}.items().size() > 1;
}

void CoveredList::askWhich()
{
    m_hint->setText(tr("For which is the answer no? Select them here, or all with Ctrl+A, and press 2 again."));
    m_list->setFocus();
}

} // namespace shallot
