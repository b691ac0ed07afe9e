#include "models/history_model.h"

#include "core/report/summary.h"
#include "models/interface_language.h"

#include <QDateTime>

namespace shallot {

void HistoryModel::show(const ReviewPtr& review, const QList<DecisionPtr>& decisions)
{
    beginResetModel();
    m_review = review;
    m_decisions = {decisions.rbegin(), decisions.rend()};
    endResetModel();
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_decisions.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 5;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    const DecisionPtr decision = decisionAt(index.row());
    if (!decision || role != Qt::DisplayRole)
        return {};
    const RecordWording wording = wordingOf(*decision);
    const QString dispute =
        m_review->record().dissentOn(decision->subjectId).isEmpty() ? QString() : u" · "_s + tr("disputed");
    return QStringList{
        QDateTime::fromString(decision->time, Qt::ISODateWithMs).toLocalTime().toString(u"yyyy-MM-dd HH:mm"),
        decision->reviewer, verdictTitle(*decision, interfaceLanguage()) + dispute,
        QStringList{decision->itemId.isEmpty() ? decision->file : decision->itemId, wording.topic, wording.detail}
            .join(u' ')
            .simplified(),
        decision->reason}
        .value(index.column());
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("When"), tr("Who"), tr("What"), tr("About"), tr("Why")}.value(section);
}

} // namespace shallot
