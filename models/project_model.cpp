#include "models/project_model.h"

#include "models/interface_language.h"
#include "models/short_paths.h"

namespace shallot {

ProjectModel::ProjectModel(Workspace& workspace, QObject* parent) : TwoLevelModel(parent), m_workspace(workspace)
{
    for (const auto signal : {&Workspace::opened, &Workspace::closed, &Workspace::reviewChanged})
        connect(&workspace, signal, this, &ProjectModel::rebuild);
    rebuild();
}

void ProjectModel::setShowsAll(bool showsAll)
{
    m_showsAll = showsAll;
    rebuild();
}

void ProjectModel::rebuild()
{
    const ReviewPtr review = m_workspace.isOpen() ? m_workspace.session().review() : nullptr;
    QList<Entry> entries(review ? review->checked().size() : 0);
    for (qsizetype i = 0; review && i < review->findings().size(); ++i) {
        const Finding& finding = review->findings()[i];
        if (finding.where.document >= 0) {
            Entry& entry = entries[finding.where.document];
            entry.open += finding.state == State::Open && finding.severity != Severity::Note ? 1 : 0;
            entry.states = qHashMulti(entry.states, 1, finding.stands());
            if (finding.where.item < 0 && review->project().document(finding.where.document).feature)
                entry.grade = std::min(entry.grade, gradeByFindings({&finding, 1}));
        }
    }
    QHash<qsizetype, Entry> earlier;
    for (const Entry& entry : std::as_const(m_documents))
        earlier.insert(entry.document, entry);
    for (qsizetype i = 0; i < entries.size(); ++i) {
        Entry& entry = entries[i];
        entry.document = i;
        entry.checked = review->checked()[i];
        if (const Entry old = earlier.value(i); old.checked == entry.checked && old.states == entry.states)
            entry.itemGrades = old.itemGrades;
        for (qsizetype item = entry.itemGrades.size(); item < entry.checked->document->items.size(); ++item)
            entry.itemGrades.append(review->scorecardOf({i, item}).wording);
        for (const Grade grade : std::as_const(entry.itemGrades))
            entry.grade = std::min(entry.grade, grade);
    }
    entries.removeIf([this](const Entry& entry) {
        const Document& document = *entry.checked->document;
        const auto isReviewed = [](const Item& item) { return item.kind != ItemKind::Need; };
        return !m_showsAll && !document.error && entry.states == 0 && std::ranges::none_of(document.items, isReviewed);
    });
    beginResetModel();
    m_review = review;
    m_documents = entries;
    m_shortPaths = review ? shortPathsOf(review->project()) : QStringList();
    endResetModel();
}

qsizetype ProjectModel::rowsIn(qsizetype group) const
{
    return m_documents[group].itemGrades.size();
}

int ProjectModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant ProjectModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry& entry = m_documents[groupOf(index)];
    return isGroup(index) ? documentData(entry, role) : itemData(entry, index.row(), role);
}

QVariant ProjectModel::documentData(const Entry& entry, int role) const
{
    const Document& document = *entry.checked->document;
    switch (role) {
    case Qt::DisplayRole:
        return document.title.isEmpty() ? document.file.section(u'/', -1) : document.title;
    case DetailRole:
        return document.error ? document.error->cause.in(interfaceLanguage()) : m_shortPaths[entry.document];
    case Qt::ToolTipRole:
        return toolTipOf(document.error ? document.error->in(interfaceLanguage())
                                        : (document.title + u'\n' + document.file).trimmed());
    case KeyRole:
        return document.file;
    case OpenCountRole:
        return entry.open;
    case GradeRole:
        return static_cast<int>(entry.grade);
    case IsUnreadableRole:
        return document.error.has_value();
    default:
        return {};
    }
}

QVariant ProjectModel::itemData(const Entry& entry, qsizetype row, int role) const
{
    const Item& item = entry.checked->document->items[row];
    const Grade grade = entry.itemGrades[row];
    const QString status = item.kind != ItemKind::Need ? gradeTitle(grade, interfaceLanguage()) : tr("No requirement");
    const QString name = (item.title.isEmpty() ? item.text() : item.title).simplified();
    switch (role) {
    case Qt::DisplayRole:
        return item.id;
    case DetailRole:
        return grade == Grade::NotChecked ? status + u" · "_s + name : name;
    case Qt::ToolTipRole:
        return toolTipOf(item.id + u" · "_s + status + u'\n' + name);
    case KeyRole:
        return item.key;
    case OpenCountRole:
        return m_review->openIdsOf({entry.document, row}).size();
    case GradeRole:
        return static_cast<int>(grade);
    default:
        return {};
    }
}

QModelIndex ProjectModel::indexOf(ItemRef item) const
{
    const auto entry = std::ranges::find(m_documents, item.document, &Entry::document);
    if (entry == m_documents.end())
        return {};
    const qsizetype group = entry - m_documents.begin();
    return item.isValid() ? rowIndex(group, item.item) : index(static_cast<int>(group), 0);
}

} // namespace shallot
