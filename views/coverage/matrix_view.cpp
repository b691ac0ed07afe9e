#include "views/coverage/matrix_view.h"

#include "views/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace shallot {

namespace {

class GapDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == CoverageModel::IdColumn)
            option->textElideMode = Qt::ElideLeft;
        if (!index.data(CoverageModel::IsGapRole).toBool())
            return;
        option->backgroundBrush = theme::wash(theme::Hue::Red);
        if (index.column() != CoverageModel::HolesColumn)
            return;
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = theme::iconOf(Grade::Fail);
        option->decorationSize = {16, 16};
    }
};

class TurnedHeader : public QHeaderView {
public:
    explicit TurnedHeader(const CoverageModel& model) : QHeaderView(Qt::Horizontal), m_model(model) {}

protected:
    QSize sectionSizeFromContents(int section) const override
    {
        if (!isTurned(section))
            return QHeaderView::sectionSizeFromContents(section);
        return {fontMetrics().height() + 6,
                std::min(fontMetrics().horizontalAdvance(titleOf(section)), fontMetrics().averageCharWidth() * 24)
                    + 10};
    }

    void paintSection(QPainter* painter, const QRect& area, int section) const override
    {
        if (!isTurned(section)) {
            QHeaderView::paintSection(painter, area, section);
            return;
        }
        painter->fillRect(area, palette().button());
        if (isGap(section))
            painter->fillRect(area, theme::wash(theme::Hue::Red));
        painter->setPen(palette().color(QPalette::Mid));
        painter->drawLine(area.topRight(), area.bottomRight());
        painter->setPen(palette().color(QPalette::ButtonText));
        painter->save();
        painter->translate(area.bottomLeft());
        painter->rotate(-90);
        painter->drawText(QRect(4, 0, area.height(), area.width()), Qt::AlignVCenter,
                          fontMetrics().elidedText(titleOf(section), Qt::ElideLeft, area.height() - 6));
        painter->restore();
    }

private:
    bool isTurned(int section) const
    {
        return m_model.coverage().matrix.isGrid() && section >= CoverageModel::FirstLinkColumn;
    }
    bool isGap(int section) const
    {
        return m_model.headerData(section, Qt::Horizontal, CoverageModel::IsGapRole).toBool();
    }
    QString titleOf(int section) const
    {
        return m_model.headerData(section, Qt::Horizontal, Qt::DisplayRole).toString()
               + (isGap(section) ? u" ×"_s : QString());
    }

    const CoverageModel& m_model;
};

} // namespace

MatrixView::MatrixView(CoverageModel& model) : m_model(model)
{
    setHorizontalHeader(new TurnedHeader(model));
    setModel(&model);
    setItemDelegate(new GapDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().height());
}

void MatrixView::fitColumns()
{
    const bool isGrid = m_model.coverage().matrix.isGrid();
    horizontalHeader()->setStretchLastSection(!isGrid);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    for (int column = 0; column < (isGrid ? int{CoverageModel::FirstLinkColumn} : m_model.columnCount() - 1); ++column)
        setColumnWidth(column, std::clamp(sizeHintForColumn(column) + 12, horizontalHeader()->sectionSizeHint(column),
                                          fontMetrics().averageCharWidth() * 40));
}

} // namespace shallot
