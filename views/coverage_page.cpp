#include "views/coverage_page.h"

#include "views/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>

namespace shallot {

namespace {

class GapDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!index.data(CoverageModel::IsGapRole).toBool())
            return;
        option->backgroundBrush = theme::wash(theme::Hue::Red);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = theme::iconOf(Grade::Fail);
        option->decorationSize = {16, 16};
    }
};

} // namespace

CoveragePage::CoveragePage(Workspace& workspace, Selection& selection)
    : Pane(tr("Coverage")), m_workspace(workspace), m_model(new CoverageModel(this)), m_series(new QComboBox),
      m_onlyGaps(new QCheckBox(tr("Only gaps")))
{
    auto* table = new QTableView;
    table->setModel(m_model);
    table->setItemDelegate(new GapDelegate(this));
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 15);
    setContent(table, u"coverage"_s);
    m_series->setAccessibleName(tr("Type of requirement"));
    m_series->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addToHeader(m_series);
    addToHeader(m_onlyGaps);
    connect(m_series, &QComboBox::activated, this, &CoveragePage::refresh);
    connect(m_onlyGaps, &QCheckBox::toggled, this, &CoveragePage::refresh);
    connect(&workspace, &Workspace::reviewChanged, this, &CoveragePage::refresh);
    connect(&workspace, &Workspace::closed, this, [this] { m_model->show(nullptr, {}, false); });
    connect(table, &QTableView::activated, this, [&selection](const QModelIndex& index) {
        selection.selectItem(index.data(CoverageModel::KeyRole).toString());
    });
}

void CoveragePage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void CoveragePage::refresh()
{
    if (!isVisible() || !m_workspace.isOpen())
        return;
    const TraceGraph& graph = m_workspace.review().graph();
    const QString chosen = m_series->currentData().toString();
    m_series->clear();
    m_series->addItem(tr("All types"));
    for (const TraceGraph::Series& series : graph.series()) {
        if (!series.name.isEmpty() && m_series->findData(series.name) < 0)
            m_series->addItem(series.name, series.name);
    }
    m_series->setCurrentIndex(std::max(0, m_series->findData(chosen)));
    m_model->show(m_workspace.session().review(), m_series->currentData().toString(), m_onlyGaps->isChecked());
    setDetail(graph.isEmpty() ? tr("No links were found. Project Settings can name the fields that hold them.")
                              : tr("%n requirement(s) with a gap. (?) marks an id that is not in the project.", nullptr,
                                   static_cast<int>(m_model->gapCount())));
}

} // namespace shallot
