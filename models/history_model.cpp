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
    // The log is the folder's, which may hold files that are not open.
    const bool namesFile = decision->itemId.isEmpty() || m_review->project().indexOfFile(decision->file) < 0;
    return QStringList{
        QDateTime::fromString(decision->time, Qt::ISODateWithMs).toLocalTime().toString(u"yyyy-MM-dd HH:mm"),
        speakerOf(*decision), verdictTitle(*decision, interfaceLanguage()) + dispute,
        QStringList{namesFile ? decision->file : QString(), decision->itemId, wording.topic, wording.detail}
            .join(u' ')
            .simplified(),
        reasonOf(*decision, interfaceLanguage())}
        .value(index.column());
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("When"), tr("Who"), tr("What"), tr("About"), tr("Why")}.value(section);
}

} // namespace shallot
