#include "models/project_model.h"

#include "core/report/filter_matcher.h"
#include "core/report/summary.h"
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

void ProjectModel::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    rebuild();
}

void ProjectModel::narrow(QList<Entry>& entries, const Review& review) const
{
    const ReviewFilter filter = ReviewFilter().withTyped(m_filter, review.settings().config);
    Entry* const first = entries.data();
    parallelFor(entries.size(), [&](qsizetype index) {
        Entry& entry = first[index];
        FilterMatcher matcher(filter, review, interfaceLanguage());
        for (qsizetype item = 0; item < entry.checked->document->items.size(); ++item) {
            if (matcher.admits(ItemRef{entry.document, item}))
                entry.matches << item;
        }
    });
    entries.removeIf([](const Entry& entry) { return entry.matches.isEmpty(); });
}

void ProjectModel::rebuild()
{
    const ReviewPtr review = m_workspace.isOpen() ? m_workspace.session().review() : nullptr;
    QList<Entry> entries(review ? review->checked().size() : 0);
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const ReviewedDocument& reviewed = review->reviewed(i);
        Entry& entry = entries[i] = {i, reviewed.open, Grade::NotChecked, review->checked()[i]};
        for (const ItemGrades& grades : reviewed.grades)
            entry.grade = std::min(entry.grade, grades.wording);
        for (const Finding& finding :
             entry.checked->document->kind->holdsScenarios ? reviewed.findings : QList<Finding>())
            entry.grade = finding.where.isValid() ? entry.grade : std::min(entry.grade, gradeByFindings({&finding, 1}));
    }
    entries.removeIf([&](const Entry& entry) {
        const ReviewedDocument& reviewed = review->reviewed(entry.document);
        return !m_showsAll && !entry.checked->document->error && reviewed.findings.isEmpty()
               && reviewed.requirements + reviewed.scenarios == 0;
    });
    if (review && isFiltered())
        narrow(entries, *review);
    beginResetModel();
    m_review = review;
    m_documents = entries;
    m_shortPaths = review ? shortPathsOf(review->project()) : QStringList();
    endResetModel();
}

qsizetype ProjectModel::rowsIn(qsizetype group) const
{
    return isFiltered() ? m_documents[group].matches.size() : m_documents[group].checked->document->items.size();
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
    return isGroup(index) ? documentData(entry, role)
                          : dataOfItem(entry, entry.matches.value(index.row(), index.row()), role);
}

QVariant ProjectModel::documentData(const Entry& entry, int role) const
{
    const Document& document = *entry.checked->document;
    switch (role) {
    case Qt::DisplayRole:
        // The first heading of an office file is seldom its name.
        return document.title.isEmpty() || !document.places.isEmpty() ? document.file.section(u'/', -1)
                                                                      : document.title;
    case DetailRole:
        if (document.error)
            return document.error->cause.in(interfaceLanguage());
        return m_shortPaths[entry.document] != documentData(entry, Qt::DisplayRole).toString()
                   ? m_shortPaths[entry.document]
                   : tr("%n requirement(s)", nullptr,
                        static_cast<int>(m_review->reviewed(entry.document).requirements));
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

QVariant ProjectModel::dataOfItem(const Entry& entry, qsizetype row, int role) const
{
    const Item& item = entry.checked->document->items[row];
    const Grade grade = m_review->gradesOf({entry.document, row}).wording;
    const QString status =
        item.kind != ItemKind::NoRequirement ? gradeTitle(grade, interfaceLanguage()) : tr("No requirement");
    const QString name = (item.title.isEmpty() ? item.text() : item.title).simplified();
    switch (role) {
    case Qt::DisplayRole:
        return item.hasOwnId ? item.id : placeInWords(*entry.checked->document, item, interfaceLanguage());
    case DetailRole:
        return grade == Grade::NotChecked ? status + u" · "_s + name : name;
    case Qt::ToolTipRole:
        return toolTipOf(item.id + u" · "_s + status + u'\n' + name);
    case KeyRole:
        return item.key;
    case OpenCountRole:
        return static_cast<int>(
            std::ranges::count_if(m_review->findingsOf({entry.document, row}), [](const Finding& finding) {
                return finding.state == State::Open && finding.severity != Severity::Note;
            }));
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
    const qsizetype row = isFiltered() ? entry->matches.indexOf(item.item) : item.item;
    return row >= 0 ? rowIndex(group, row) : index(static_cast<int>(group), 0);
}

} // namespace shallot
