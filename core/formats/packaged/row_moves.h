#pragma once

#include <QList>

#include <optional>

namespace shallot {

// Rows of one table, from `top` to `bottom`. They count from 1.
struct RowRange {
    int top = 0;
    int bottom = 0;

    int height() const { return bottom - top + 1; }
    bool holds(RowRange other) const { return top <= other.top && other.bottom <= bottom; }
    bool operator==(const RowRange&) const = default;
};

// Where the rows of a table go when some are copied, each right below its model, and others are removed.
class RowMoves {
public:
    // Whether a range that ends with a model takes in the copy.
    enum class Growth : quint8 { Never, IfItStartsAbove, Always };

    void copy(RowRange model) { m_copies << model; }
    void remove(RowRange rows);

    bool isRemoved(int row) const { return m_removed.contains(row); }
    int moved(int row) const;
    // Nothing if all its rows are removed.
    std::optional<RowRange> moved(RowRange range, Growth growth) const;
    // By how many rows a copy lies below its model as that was. Copies count in the order in which they were added.
    int distanceOf(qsizetype copy) const;

private:
    QList<RowRange> m_copies;
    QList<int> m_removed;
};

} // namespace shallot
