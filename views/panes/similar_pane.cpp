#include "views/panes/similar_pane.h"

#include "models/interface_language.h"

#include <QListWidget>

namespace shallot {

SimilarPane::SimilarPane(Workspace& workspace, Selection& selection)
    : Pane(tr("Similar requirements")), m_workspace(workspace), m_selection(selection), m_list(new QListWidget)
{
    m_list->setFrameShape(NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContent(m_list, u"similar"_s);
    // Queued, since going there fills the list anew.
    connect(m_list, &QListWidget::itemActivated, this, [this](const QListWidgetItem* row) {
        QTimer::singleShot(0, this, [this, key = row->data(Qt::UserRole).toString()] { m_selection.goTo(key); });
    });
    connect(&selection, &Selection::changed, this, &SimilarPane::followSelection);
    connect(&workspace, &Workspace::openingFinished, this, &SimilarPane::followSelection);
    connect(&workspace, &Workspace::closed, this, [this] {
        m_indexing.cancel();
        m_beingIndexed.reset();
        freeInBackground(std::exchange(m_indexed, {}));
    });
    followSelection();
}

void SimilarPane::followSelection()
{
    if (!m_selection.item().isValid() || m_workspace.isOpening()) {
        m_list->clear();
        (new QListWidgetItem(tr("Select a requirement."), m_list))->setFlags(Qt::NoItemFlags);
        return;
    }
    const ReviewPtr review = m_workspace.session().review();
    if (m_indexed && m_indexed->review == review) {
        showNeighboursOf(m_selection.item());
    } else if (std::exchange(m_beingIndexed, review) != review) {
        m_list->clear();
        m_indexing.start(
            [review](const Progress&) {
                const auto factsOf = [&review](ItemRef item) -> const ItemFacts& { return review->factsOf(item); };
                return std::make_shared<const Indexed>(Indexed{review, {review->project(), factsOf}});
            },
            [this](const std::shared_ptr<const Indexed>& indexed) {
                freeInBackground(std::exchange(m_indexed, indexed));
                followSelection();
            });
    }
}

void SimilarPane::showNeighboursOf(ItemRef item)
{
    constexpr qsizetype mostListed = 5;
    constexpr double leastLikeness = 0.25;
    m_list->clear();
    for (const Neighbour& neighbour : m_indexed->index.neighboursOf(item, mostListed)) {
        if (neighbour.likeness < leastLikeness)
            break;
        const Item& other = m_indexed->review->project().item(neighbour.item);
        auto* row = new QListWidgetItem(other.id + u"  "_s + other.text().simplified(), m_list);
        row->setData(Qt::UserRole, other.key);
        row->setToolTip(toolTipOf(row->text()));
    }
    if (m_list->count() == 0)
        (new QListWidgetItem(tr("None is like it."), m_list))->setFlags(Qt::NoItemFlags);
}

} // namespace shallot
