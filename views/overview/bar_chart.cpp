#include "views/overview/bar_chart.h"

#include "models/interface_language.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace shallot {

namespace {

class BarDelegate : public QStyledItemDelegate {
public:
    BarDelegate(const QList<BarChart::Bar>& bars, QObject* parent) : QStyledItemDelegate(parent), m_bars(bars) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const BarChart::Bar& bar = m_bars[index.row()];
        painter->save();
        QRect area = option.rect.adjusted(6, 2, -6, -2);
        const bool isUnderPointer = bar.pick && option.state.testFlag(QStyle::State_MouseOver);
        painter->fillRect(area, theme::wash(theme::Hue::Grey, isUnderPointer ? 0.18 : 0.06));
        const int width = bar.share > 0 ? std::max(2, qRound(area.width() * bar.share)) : 0;
        painter->fillRect(QRect(area.topLeft(), QSize(width, area.height())), theme::wash(bar.hue, 0.3));
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(option.palette.color(QPalette::Highlight));
            painter->drawRect(area.adjusted(0, 0, -1, -1));
        }
        area.adjust(4, 0, -4, 0);
        if (!bar.icon.isNull()) {
            bar.icon.paint(painter, {area.topLeft(), QSize(16, area.height())});
            area.setLeft(area.left() + 20);
        }
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, bar.value);
        const int room = area.width() - option.fontMetrics.horizontalAdvance(bar.value) - 8;
        painter->drawText(area, Qt::AlignVCenter, option.fontMetrics.elidedText(bar.label, Qt::ElideRight, room));
        painter->restore();
    }

private:
    const QList<BarChart::Bar>& m_bars;
};

} // namespace

BarChart::BarChart()
{
    setFrameShape(NoFrame);
    setItemDelegate(new BarDelegate(m_bars, this));
    setSelectionMode(NoSelection);
    setUniformItemSizes(true);
    setMouseTracking(true);
    viewport()->setCursor(Qt::PointingHandCursor);
    const auto pick = [this](const QModelIndex& index) {
        // Copied, since picking may set new bars.
        if (const auto action = m_bars.value(index.row()).pick)
            action();
    };
    connect(this, &QAbstractItemView::clicked, this, pick);
    connect(this, &QAbstractItemView::activated, this, pick);
}

void BarChart::setBars(const QList<Bar>& bars)
{
    const int current = currentRow();
    clear();
    m_bars = bars;
    for (const Bar& bar : bars) {
        auto* row = new QListWidgetItem(bar.label + u": "_s + bar.value, this);
        row->setToolTip(toolTipOf(row->text()));
    }
    setCurrentRow(std::clamp(current, 0, std::max(0, count() - 1)));
}

} // namespace shallot
