#include "models/rewrites_model.h"

#include "core/review/habit_answers.h"
#include "models/interface_language.h"

namespace shallot {

namespace {

bool isOffered(const Finding& finding)
{
    return finding.location().isInStatement() && finding.isFixableInBulk(Safety::Review);
}

} // namespace

bool RewritesModel::Scope::covers(const Finding& finding) const
{
    if (habit)
        return finding.convention == habit->id();
    return rule ? finding.rule() == rule : finding.where.document == document;
}

bool RewritesModel::Scope::offers(const Finding& finding) const
{
    return habit ? isConvertedWith(*habit, finding) : isOffered(finding) && covers(finding);
}

QList<std::pair<RewritesModel::Scope, qsizetype>> RewritesModel::scopes() const
{
    QMap<qsizetype, QSet<const Item*>> byDocument;
    QMap<const Rule*, QSet<const Item*>> byRule;
    QMap<QString, QSet<const Item*>> byHabit;
    for (const Finding& finding : m_review->findings()) {
        if (const Finding* habit = m_review->find(finding.convention); habit && isConvertedWith(*habit, finding))
            byHabit[habit->id()].insert(m_review->itemOf(finding));
        if (isOffered(finding)) {
            byDocument[finding.where.document].insert(m_review->itemOf(finding));
            byRule[finding.rule()].insert(m_review->itemOf(finding));
        }
    }
    QList<std::pair<Scope, qsizetype>> all;
    for (auto items = byDocument.cbegin(); items != byDocument.cend(); ++items)
        all.append({{.document = items.key()}, items->size()});
    for (auto items = byHabit.cbegin(); items != byHabit.cend(); ++items)
        all.append({{.habit = m_review->find(items.key())}, items->size()});
    for (auto items = byRule.cbegin(); items != byRule.cend(); ++items)
        all.append({{.rule = items.key()}, items->size()});
    return all;
}

QString RewritesModel::titleOf(Scope scope) const
{
    if (scope.habit)
        return u"%1: %2"_s.arg(m_review->documentOf(*scope.habit)->file, scope.habit->message(interfaceLanguage()));
    return scope.rule ? tr("Rule %1: %2").arg(scope.rule->id, scope.rule->title.in(interfaceLanguage()))
                      : tr("Document %1").arg(m_review->project().document(scope.document).file);
}

void RewritesModel::setScope(Scope scope)
{
    beginResetModel();
    m_scope = scope;
    m_rows.clear();
    const Item* last = nullptr;
    for (const Finding& finding : m_review->findings()) {
        if (!scope.offers(finding))
            continue;
        if (std::exchange(last, m_review->itemOf(finding)) != m_review->itemOf(finding))
            m_rows.append({finding.where});
        m_rows.last().findingIds << finding.id();
    }
    endResetModel();
}

qsizetype RewritesModel::questionCount() const
{
    return std::count_if(m_review->findings().begin(), m_review->findings().end(), [this](const Finding& finding) {
        return finding.state == State::Open && finding.fix() && finding.fix()->changesMeaning()
               && m_scope.covers(finding) && !m_scope.offers(finding);
    });
}

bool RewritesModel::bindsMore() const
{
    return std::any_of(m_review->findings().begin(), m_review->findings().end(), [this](const Finding& finding) {
        return finding.fix() && finding.fix()->changesMeaning() && m_scope.offers(finding);
    });
}

void RewritesModel::tickAll(bool isTicked)
{
    for (Row& row : m_rows)
        row.isTicked = isTicked;
    if (!m_rows.isEmpty())
        emit dataChanged(index(0, Requirement), index(rowCount() - 1, Requirement), {Qt::CheckStateRole});
}

qsizetype RewritesModel::tickedCount() const
{
    return std::ranges::count(m_rows, true, &Row::isTicked);
}

Request RewritesModel::request() const
{
    Request request{.verdict = m_scope.document < 0 ? Verdict::Accept : Verdict::Rewrite,
                    .habitId = m_scope.habit ? m_scope.habit->id() : QString()};
    for (const Row& row : m_rows) {
        if (row.isTicked)
            request.findingIds += row.findingIds;
    }
    return request;
}

const QString& RewritesModel::textAfter(const Row& row) const
{
    if (!row.after) {
        const Passage statement = m_review->project().item(row.item).statement().passage();
        QList<Passage> parts = m_scope.document < 0 ? m_review->withFixesOf(row.item, row.findingIds)
                                                    : m_review->improvementOf(row.item).parts;
        row.after = textsOf(parts.isEmpty() ? QList{statement} : parts).join(u'\n');
    }
    return *row.after;
}

int RewritesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RewritesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RewritesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    const Item& item = m_review->project().item(row.item);
    if (role == Qt::CheckStateRole && index.column() == Requirement)
        return row.isTicked ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Requirement)
        return item.id;
    return index.column() == Before ? item.text() : textAfter(row);
}

QVariant RewritesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Requirement
               ? tr("Requirement")
               : say(section == Before ? MessageId("label.before") : "label.after", interfaceLanguage());
}

Qt::ItemFlags RewritesModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return index.isValid() && index.column() == Requirement ? usual | Qt::ItemIsUserCheckable : usual;
}

bool RewritesModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    m_rows[index.row()].isTicked = value.toInt() == Qt::Checked;
    emit dataChanged(index, index, {role});
    return true;
}

} // namespace shallot
