#include "views/panes/compare_pane.h"

#include "views/document/source_view.h"

#include <QComboBox>
#include <QToolButton>

namespace shallot {

ComparePane::ComparePane(Workspace& workspace, Selection& selection)
    : Pane(tr("Compared with"), Qt::ElideLeft), m_workspace(workspace), m_selection(selection),
      m_view(new SourceView(u"compared"_s)), m_others(new QComboBox)
{
    m_view->setReadOnly(true);
    setContent(m_view, u"comparedView"_s);
    m_others->setAccessibleName(tr("Compared with"));
    m_others->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_others->setMinimumContentsLength(9);
    auto* go = new QToolButton;
    go->setText(tr("Go there"));
    addToHeader(m_others);
    addToHeader(go);
    connect(m_others, &QComboBox::activated, this, &ComparePane::showOther);
    connect(go, &QToolButton::clicked, this, [this] { m_selection.goTo(m_others->currentData().toString()); });
}

bool ComparePane::compare()
{
    constexpr qsizetype mostOffered = 100;
    const Finding* finding = m_selection.finding();
    if (!finding || !finding->rule()->isMutual || finding->related().isEmpty())
        return false;
    const int current = std::exchange(m_findingId, finding->id()) == finding->id() ? m_others->currentIndex() : 0;
    m_others->clear();
    for (const ItemRef other : finding->related().mid(0, mostOffered))
        m_others->addItem(m_workspace.review().project().item(other).id,
                          m_workspace.review().project().item(other).key);
    m_others->setCurrentIndex(std::clamp(current, 0, m_others->count() - 1));
    // The view can scroll to the place only once it has its size.
    QTimer::singleShot(0, this, &ComparePane::showOther);
    return true;
}

void ComparePane::showOther()
{
    const Finding* finding = m_selection.finding();
    const ItemRef other = finding ? finding->related().value(m_others->currentIndex()) : ItemRef();
    if (!other.isValid() || !finding->where.isValid())
        return;
    const Review& review = m_workspace.review();
    const Document& document = review.project().document(other.document);
    const Item& item = review.project().item(other);
    m_view->showFile(review.project().documents()[other.document], document.parts[item.part].path,
                     document.source(item.part));
    m_view->reveal(item.statement().sourceSpan().begin);
    m_view->setHighlights(highlightsIn(review, other.document, item.statement().sourceSpan(), nullptr)
                          + differencesFrom(review, other, finding->where));
    setDetail(document.file);
}

} // namespace shallot
