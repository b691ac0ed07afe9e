#include "models/coverage_model.h"

#include "core/report/trace_export.h"
#include "models/interface_language.h"

namespace shallot {

namespace {

// Those of the parents, the children and the tests. The text follows them.
constexpr std::array holesOfLinks{Hole::NoParent, Hole::NoChild, Hole::NoTest};
constexpr int textColumn = CoverageModel::FirstLinkColumn + holesOfLinks.size();

} // namespace

Coverage::Coverage(ReviewPtr of, const QString& rowKey, const QString& columnKey)
    : review(std::move(of)), sides(traceSidesOf(*review)), ids(*review)
{
    const auto sideWith = [this](const QString& key) {
        const auto found = std::ranges::find(std::as_const(sides), key, &TraceSide::key);
        return found == sides.cend() ? TraceSide() : *found;
    };
    matrix = TraceMatrix(*review, sideWith(rowKey), sideWith(columnKey));
}

void CoverageModel::show(Coverage coverage, bool onlyGaps)
{
    beginResetModel();
    m_coverage = std::move(coverage);
    m_rows.clear();
    for (qsizetype row = 0; row < m_coverage.matrix.rows.size(); ++row) {
        if (!onlyGaps || !m_coverage.matrix.rows.at(row).holes.isEmpty())
            m_rows << row;
    }
    endResetModel();
}

int CoverageModel::rowOf(const QString& key) const
{
    const ItemRef item = m_coverage.review ? m_coverage.review->project().findKey(key) : ItemRef();
    for (int row = 0; item.isValid() && row < rowCount(); ++row) {
        if (rowAt(row).item == item)
            return row;
    }
    return -1;
}

int CoverageModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CoverageModel::columnCount(const QModelIndex& parent) const
{
    if (parent.isValid())
        return 0;
    return m_coverage.matrix.isGrid() ? FirstLinkColumn + static_cast<int>(m_coverage.matrix.columns.size())
                                      : textColumn + 1;
}

QString CoverageModel::textAt(const TraceRow& row, int column, const ShortIds& ids) const
{
    const Item& item = m_coverage.review->project().item(row.item);
    if (column == IdColumn)
        return ids.of(item.id);
    if (column == HolesColumn)
        return row.holesText(interfaceLanguage());
    if (m_coverage.matrix.isGrid())
        return linkSignOf(row, column - FirstLinkColumn);
    if (column == textColumn)
        return (item.title.isEmpty() ? item.text() : item.title).simplified();
    const QString linked =
        linkedIdsOf(*m_coverage.review, m_coverage.matrix, row, ids)[column - FirstLinkColumn].join(u", ");
    return linked.isEmpty() && isGap(row, column) ? tr("missing") : linked;
}

bool CoverageModel::isGap(const TraceRow& row, int column) const
{
    if (column < FirstLinkColumn)
        return column == HolesColumn && !row.holes.isEmpty();
    if (m_coverage.matrix.isGrid())
        return !m_coverage.matrix.isColumnLinked[column - FirstLinkColumn];
    return column < textColumn && row.holes.contains(holesOfLinks.at(column - FirstLinkColumn));
}

QVariant CoverageModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TraceRow& row = rowAt(index.row());
    const Project& project = m_coverage.review->project();
    const bool isSign = m_coverage.matrix.isGrid() && index.column() >= FirstLinkColumn;
    switch (role) {
    case KeyRole:
        return project.item(row.item).key;
    case IsGapRole:
        return isGap(row, index.column());
    case Qt::TextAlignmentRole:
        return isSign ? QVariant(Qt::AlignCenter) : QVariant();
    case Qt::DisplayRole:
        return textAt(row, index.column(), m_coverage.ids);
    case Qt::ToolTipRole:
        if (isSign)
            return toolTipOf(project.item(row.item).id + u" – "_s
                             + project.item(m_coverage.matrix.columns[index.column() - FirstLinkColumn]).id);
        if (const QString text = textAt(row, index.column(), {}); !text.isEmpty())
            return toolTipOf(index.column() == IdColumn ? text + u'\n' + project.item(row.item).text() : text);
        return {};
    default:
        return {};
    }
}

QVariant CoverageModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (m_coverage.matrix.isGrid() && section >= FirstLinkColumn) {
        const Item& item = m_coverage.review->project().item(m_coverage.matrix.columns[section - FirstLinkColumn]);
        if (role == IsGapRole)
            return !m_coverage.matrix.isColumnLinked[section - FirstLinkColumn];
        if (role == Qt::ToolTipRole)
            return toolTipOf(item.id + u'\n' + item.text());
        return role == Qt::DisplayRole ? m_coverage.ids.of(item.id) : QVariant();
    }
    static constexpr std::array titles{MessageId("trace.requirement"), MessageId("trace.gaps"),
                                       MessageId("trace.parents"),     MessageId("trace.children"),
                                       MessageId("trace.tests"),       MessageId("trace.text")};
    return role == Qt::DisplayRole ? say(titles.at(section), interfaceLanguage()) : QVariant();
}

} // namespace shallot
