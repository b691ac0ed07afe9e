#include "models/findings_model.h"

#include "core/base/parallel.h"
#include "core/report/filter_matcher.h"
#include "core/report/summary.h"
#include "models/interface_language.h"
#include "models/short_paths.h"

namespace shallot {

FindingsModel::FindingsModel(Workspace& workspace, QObject* parent) : TwoLevelModel(parent), m_workspace(workspace)
{
    for (const auto signal : {&Workspace::opened, &Workspace::closed, &Workspace::reviewChanged})
        connect(&workspace, signal, this, &FindingsModel::rebuild);
    rebuild();
}

void FindingsModel::setView(const View& view)
{
    m_view = view;
    rebuild();
}

void FindingsModel::setFocus(const Focus& focus)
{
    m_view.focus = focus;
    rebuild();
}

qsizetype FindingsModel::rankOf(const Finding& finding) const
{
    if (m_view.grouping == Grouping::Document)
        return finding.where.document;
    if (m_view.grouping == Grouping::Severity)
        return static_cast<qsizetype>(finding.severity);
    return finding.rule()->isOwn ? allRules().size() + m_review->settings().config.compiledRules.indexOf(finding.rule())
                                 : finding.rule() - allRules().constData();
}

FindingsModel::Group FindingsModel::groupFor(const Finding& finding, const QStringList& shortPaths) const
{
    if (m_view.grouping == Grouping::Severity)
        return {severityNames.nameOf(finding.severity), severityTitle(finding.severity, interfaceLanguage())};
    if (m_view.grouping == Grouping::Rule)
        return {finding.rule()->id, finding.rule()->id + u"  "_s + finding.rule()->title.in(interfaceLanguage())};
    const Document* document = m_review->documentOf(finding);
    if (!document)
        return {{}, say("report.wholeProject", interfaceLanguage())};
    const QString& path = shortPaths[finding.where.document];
    return {document->file,
            document->title.isEmpty() || !document->places.isEmpty() ? path : document->title + u" · "_s + path};
}

QList<FindingsModel::Row> FindingsModel::shownRows()
{
    constexpr qsizetype runLength = 4096;
    struct Run {
        QList<Row> rows;
        qsizetype total = 0;
        qsizetype decided = 0;
    };
    const FindingList& all = m_review->findings();
    const ReviewFilter typed = ReviewFilter().withTyped(m_view.filter, m_review->settings().config);
    const bool showsNotes = m_view.showsNotes || typed.severity == Severity::Note;
    ReviewFilter picked = m_view.focus.filter;
    picked.state = m_view.state;
    picked.stage = m_view.stage;
    // Then no diagnosis is looked at, which would take most of the time.
    const bool showsAll = m_view.filter.isEmpty() && picked.text().isEmpty() && !picked.file && !picked.itemKeys;
    std::vector<Run> runs(all.size() / runLength + 1);
    parallelForRuns(all.size(), runLength, [&](qsizetype first, qsizetype end) {
        Run& run = runs[first / runLength];
        run.rows.reserve(end - first);
        FilterMatcher pick(picked, *m_review);
        FilterMatcher search(typed, *m_review, interfaceLanguage());
        for (qsizetype i = first; i < end; ++i) {
            const Finding& finding = all[i];
            if (finding.severity == Severity::Note && !showsNotes && !finding.thread)
                continue;
            ++run.total;
            run.decided += int{!finding.awaitsReviewer()};
            if (showsAll || (pick.admits(finding) && search.admits(finding)))
                run.rows.append({&finding, static_cast<int>(rankOf(finding)), finding.awaitsReviewer()});
        }
    });
    QList<Row> rows;
    rows.reserve(all.size());
    for (const Run& run : runs) {
        rows += run.rows;
        m_total += run.total;
        m_decided += run.decided;
    }
    if (m_view.grouping != Grouping::Document)
        std::stable_sort(rows.begin(), rows.end(), [](Row a, Row b) { return a.rank < b.rank; });
    return rows;
}

void FindingsModel::rebuild()
{
    // A tree lays out all rows of an open group, so a huge group comes in pages.
    constexpr qsizetype pageSize = 2000;
    beginResetModel();
    m_review = m_workspace.isOpen() ? m_workspace.session().review() : nullptr;
    if (!m_review)
        m_view.focus = {};
    m_rows.clear();
    m_groups.clear();
    m_total = m_decided = 0;
    const QList<Row> rows = m_review ? shownRows() : QList<Row>();
    const QStringList shortPaths = m_review ? shortPathsOf(m_review->project()) : QStringList();
    m_rows.reserve(rows.size());
    for (qsizetype row = 0, inGroup = 0; row < rows.size(); ++row, ++inGroup) {
        inGroup = row > 0 && rows[row].rank == rows[row - 1].rank ? inGroup : 0;
        if (inGroup % pageSize == 0) {
            Group& group = m_groups.emplace_back(groupFor(*rows[row].finding, shortPaths));
            const QString page = inGroup == 0 ? QString() : u" · %1"_s.arg(inGroup / pageSize + 1);
            group = {group.key + page, group.title + page, {row, row}};
        }
        m_rows.append(rows[row].finding);
        ++m_groups.last().rows.end;
        m_groups.last().open += int{rows[row].isOpen};
    }
    endResetModel();
}

int FindingsModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Group& group = m_groups[groupOf(index)];
    if (!isGroup(index))
        return findingData(*m_rows[group.rows.begin + index.row()], index.column(), role);
    if (role == IdRole)
        return group.key;
    if (role != Qt::DisplayRole || index.column() != MessageColumn)
        return {};
    return tr("%1  (%2 of %3 open)")
        .arg(group.title, QString::number(group.open), QString::number(group.rows.length()));
}

QVariant FindingsModel::findingData(const Finding& finding, int column, int role) const
{
    const Language language = interfaceLanguage();
    const Item* item = m_review->itemOf(finding);
    switch (role) {
    case IdRole:
        return finding.id();
    case SeverityRole:
        return static_cast<int>(finding.severity);
    case StateRole:
        return static_cast<int>(finding.state);
    case Qt::ToolTipRole:
        return toolTipOf(severityTitle(finding.severity, language) + u" · "_s
                         + fileAndPlaceOf(*m_review, finding, language) + u'\n' + finding.message(language));
    case Qt::DisplayRole:
        break;
    default:
        return {};
    }
    switch (column) {
    case MessageColumn:
        return finding.message(language).simplified();
    case RuleColumn:
        return finding.rule()->id;
    case ItemColumn:
        return item && item->hasOwnId ? item->id : placeInWords(*m_review, finding, language);
    default:
        return finding.isSecondary && finding.state == State::Open && finding.stage == Stage::Open
                   ? tr("Secondary")
                   : stateTitle(finding, language);
    }
}

QVariant FindingsModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    return role == Qt::DisplayRole
               ? QStringList{tr("Finding"), tr("Rule"), tr("Requirement"), tr("State")}.value(section)
               : QVariant();
}

qsizetype FindingsModel::positionOf(const QString& id) const
{
    return m_review ? m_rows.indexOf(m_review->find(id)) : -1;
}

qsizetype FindingsModel::positionAfter(ItemRef place) const
{
    const auto isAfter = [place](const Finding* finding) {
        return std::tie(finding->where.document, finding->where.item) >= std::tie(place.document, place.item);
    };
    return std::ranges::find_if(m_rows, isAfter) - m_rows.begin();
}

QModelIndex FindingsModel::indexOf(const QString& id) const
{
    const qsizetype position = positionOf(id);
    const auto group = std::ranges::find_if(m_groups, [position](const Group& g) { return g.rows.contains(position); });
    return group == m_groups.end() ? QModelIndex() : rowIndex(group - m_groups.begin(), position - group->rows.begin);
}

QStringList FindingsModel::idsAt(const QModelIndex& index) const
{
    if (!isGroup(index))
        return index.isValid() ? QStringList{index.data(IdRole).toString()} : QStringList();
    QStringList ids;
    const Span rows = m_groups[index.row()].rows;
    for (qsizetype row = rows.begin; row < rows.end; ++row)
        ids.append(m_rows[row]->id());
    return ids;
}

QString FindingsModel::find(qsizetype position, int direction, bool onlyOpen) const
{
    const qsizetype count = m_rows.size();
    for (qsizetype step = 0; step < count; ++step) {
        const Finding& finding = *m_rows[((position + step * direction) % count + count) % count];
        if (!onlyOpen || finding.awaitsReviewer())
            return finding.id();
    }
    return {};
}

} // namespace shallot
