#include "models/coverage_model.h"

#include "models/interface_language.h"

namespace shallot {

namespace {

constexpr int namingColumns = 2;

} // namespace

void CoverageModel::show(ReviewPtr review, const QString& series, bool onlyGaps)
{
    beginResetModel();
    m_review = std::move(review);
    m_rows.clear();
    m_usualChildren.clear();
    QMap<QString, bool> childTypes;
    const auto take = [&](ItemRef ref, const Item&) {
        const TraceGraph::Series* ownSeries = m_review->graph().seriesOf(ref);
        if (!ownSeries || (!series.isEmpty() && ownSeries->name != series))
            return;
        m_rows.append(ref);
        for (const Relation& relation : m_review->graph().relationsOf(ref)) {
            if (relation.kind == Relation::Kind::Child) {
                childTypes.insert(typeOf(relation), true);
                m_usualChildren.insert({ownSeries->name, typeOf(relation)});
            }
        }
    };
    if (m_review)
        m_review->project().forEachItem(take);
    m_columns = {{Relation::Kind::Parent}};
    for (const QString& type : childTypes.keys())
        m_columns.append({Relation::Kind::Child, type});
    m_columns.append({Relation::Kind::Test});
    const auto isCovered = [this](ItemRef item) {
        return std::ranges::none_of(std::as_const(m_columns),
                                    [&](const Column& column) { return isGap(item, column); });
    };
    m_gapCount = m_rows.size() - std::ranges::count_if(std::as_const(m_rows), isCovered);
    if (onlyGaps)
        m_rows.removeIf(isCovered);
    endResetModel();
}

QString CoverageModel::typeOf(const Relation& relation) const
{
    const QString type = relation.item.isValid() ? m_review->project().item(relation.item).type : QString();
    return type.isEmpty() ? prefixOf(relation.id) : type;
}

QStringList CoverageModel::cell(ItemRef item, const Column& column) const
{
    QStringList ids;
    for (const Relation& relation : m_review->graph().relationsOf(item)) {
        if (relation.kind == column.kind
            && (column.kind != Relation::Kind::Child || typeOf(relation) == column.childType))
            ids << (relation.isResolved ? relation.id : relation.id + u" (?)"_s);
    }
    ids.removeDuplicates();
    return ids;
}

bool CoverageModel::isGap(ItemRef item, const Column& column) const
{
    const TraceGraph& graph = m_review->graph();
    if (graph.isEmpty())
        return false;
    if (column.kind == Relation::Kind::Parent)
        return graph.lacksParent(m_review->project(), item);
    if (column.kind == Relation::Kind::Child)
        return graph.isChildless(item) && m_usualChildren.contains({graph.seriesOf(item)->name, column.childType});
    return graph.lacksTest(m_review->project(), item);
}

int CoverageModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CoverageModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size()) + namingColumns;
}

QVariant CoverageModel::data(const QModelIndex& index, int role) const
{
    const bool isText = role == Qt::DisplayRole || role == Qt::ToolTipRole;
    if (!index.isValid() || (!isText && role != KeyRole && role != IsGapRole))
        return {};
    const ItemRef ref = m_rows[index.row()];
    const Item& item = m_review->project().item(ref);
    const Column* column = index.column() < namingColumns ? nullptr : &m_columns[index.column() - namingColumns];
    const bool isMissing = column && isGap(ref, *column);
    if (!isText)
        return role == KeyRole ? QVariant(item.key) : isMissing;
    QString text = index.column() == 0 ? item.id : (item.title.isEmpty() ? item.text() : item.title).simplified();
    if (column)
        text = cell(ref, *column).join(u", ");
    if (isMissing && text.isEmpty())
        text = tr("missing");
    return role == Qt::ToolTipRole && !text.isEmpty() ? toolTipOf(text) : text;
}

QVariant CoverageModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section >= columnCount())
        return {};
    if (section < namingColumns)
        return section == 0 ? tr("Requirement") : tr("Title");
    const Column& column = m_columns[section - namingColumns];
    if (column.kind == Relation::Kind::Child)
        return u"↓ "_s + column.childType;
    return column.kind == Relation::Kind::Parent ? u"↑ "_s + tr("Parents") : tr("Tests");
}

} // namespace shallot
