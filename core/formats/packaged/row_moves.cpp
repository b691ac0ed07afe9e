#include "core/formats/packaged/row_moves.h"

namespace shallot {

void RowMoves::remove(RowRange rows)
{
    for (int row = rows.top; row <= rows.bottom; ++row)
        m_removed << row;
}

int RowMoves::moved(int row) const
{
    int now = row - static_cast<int>(std::ranges::count_if(m_removed, [row](int removed) { return removed < row; }));
    for (const RowRange model : m_copies)
        now += model.bottom < row ? model.height() : 0;
    return now;
}

std::optional<RowRange> RowMoves::moved(RowRange range, Growth growth) const
{
    RowRange now{moved(range.top), moved(range.bottom) - int{isRemoved(range.bottom)}};
    for (const RowRange model : m_copies) {
        const bool grows = growth == Growth::Always || (growth == Growth::IfItStartsAbove && range.top < model.top);
        now.bottom += grows && model.bottom == range.bottom ? model.height() : 0;
    }
    return now.top <= now.bottom ? std::optional(now) : std::nullopt;
}

int RowMoves::distanceOf(qsizetype copy) const
{
    const RowRange model = m_copies[copy];
    int top = moved(model.bottom) + int{!isRemoved(model.bottom)};
    for (const RowRange earlier : m_copies.first(copy))
        top += earlier.bottom == model.bottom ? earlier.height() : 0;
    return top - model.top;
}

} // namespace shallot
