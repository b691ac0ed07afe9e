#include "models/comparison_model.h"

#include "core/exchange/change_report.h"
#include "models/interface_language.h"

namespace shallot {

void ComparisonModel::show(const ComparisonPtr& comparison)
{
    beginResetModel();
    m_comparison = comparison;
    endResetModel();
}

QStringList ComparisonModel::header() const
{
    return (m_subject == Subject::Findings ? findingHeader : changeHeader)(interfaceLanguage());
}

int ComparisonModel::rowCount(const QModelIndex& parent) const
{
    if (parent.isValid() || !m_comparison)
        return 0;
    return static_cast<int>(m_subject == Subject::Findings ? m_comparison->findings().size()
                                                           : m_comparison->changes().size());
}

int ComparisonModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(header().size());
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignLeft | Qt::AlignTop);
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    if (m_subject == Subject::Findings)
        return cellsOf(*m_comparison, m_comparison->findings()[index.row()], interfaceLanguage()).value(index.column());
    return cellOf(*m_comparison, m_comparison->changes()[index.row()], static_cast<ChangeColumn>(index.column()),
                  interfaceLanguage());
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? header().value(section) : QVariant();
}

} // namespace shallot
