#include "models/requirements_model.h"

#include "core/report/filter_matcher.h"
#include "core/report/reading_account.h"
#include "core/report/summary.h"
#include "core/review/offers.h"
#include "core/text/diff.h"
#include "models/interface_language.h"

namespace shallot {

namespace {

// With its numbers padded, so that FR-2 comes before FR-10.
QString sortKeyOf(const QString& text)
{
    constexpr qsizetype digits = 10;
    QString key;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].isDigit() && (at == 0 || !text[at - 1].isDigit())) {
            const auto* end = std::find_if_not(text.begin() + at, text.end(), [](QChar c) { return c.isDigit(); });
            key += QString(std::max<qsizetype>(0, digits - (end - text.begin() - at)), u'0');
        }
        key += text[at].toCaseFolded();
    }
    return key;
}

} // namespace

RequirementsModel::RequirementsModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), m_workspace(workspace)
{
    for (const auto signal : {&Workspace::opened, &Workspace::closed, &Workspace::reviewChanged})
        connect(&workspace, signal, this, &RequirementsModel::rebuild);
}

void RequirementsModel::setLive(bool isLive)
{
    if (std::exchange(m_isLive, isLive) != isLive)
        rebuild();
}

void RequirementsModel::setFilter(const QString& text)
{
    m_filter = text;
    rebuild();
}

void RequirementsModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_order = order;
    rebuild();
}

void RequirementsModel::rebuild()
{
    constexpr qsizetype mostAttributes = 60;
    if (!m_isLive && !m_review)
        return;
    beginResetModel();
    m_review = m_isLive && m_workspace.isOpen() ? m_workspace.session().review() : nullptr;
    m_rows.clear();
    m_attributes.clear();
    m_total = 0;
    m_hasIds = m_hasTitles = false;
    if (m_review) {
        FilterMatcher matcher(ReviewFilter().withTyped(m_filter, m_review->settings().config), *m_review,
                              interfaceLanguage());
        m_review->project().forEachItem([&](ItemRef ref, const Item& item) {
            if (item.kind != ItemKind::Requirement)
                return;
            ++m_total;
            m_hasIds = m_hasIds || item.hasOwnId;
            m_hasTitles = m_hasTitles || !item.title.isEmpty();
            for (const Field& field : item.fields) {
                if (m_attributes.size() < mostAttributes && field.value != item.id
                    && !m_attributes.contains(field.name))
                    m_attributes << field.name;
            }
            if (m_filter.isEmpty() || matcher.admits(ref))
                m_rows << ref;
        });
        sortRows();
    }
    endResetModel();
}

void RequirementsModel::sortRows()
{
    if (m_sortColumn < 0 || m_sortColumn >= columnCount())
        return;
    QList<std::pair<QString, ItemRef>> keyed;
    for (const ItemRef ref : std::as_const(m_rows)) {
        const auto grade = gradeOf(ref, m_sortColumn);
        keyed.append({grade ? QString::number(static_cast<int>(*grade)) : sortKeyOf(textOf(ref, m_sortColumn)), ref});
    }
    std::stable_sort(keyed.begin(), keyed.end(), [this](const auto& a, const auto& b) {
        return m_order == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
    });
    std::ranges::transform(keyed, m_rows.begin(), [](const auto& entry) { return entry.second; });
}

bool RequirementsModel::isIdle(int column) const
{
    return !m_review || (column == IdColumn && !m_hasIds) || (column == TitleColumn && !m_hasTitles)
           || (column == TraceabilityColumn && m_review->graph().isEmpty())
           || (column == DocumentColumn && m_review->project().documents().size() == 1);
}

int RequirementsModel::rowOf(const QString& key) const
{
    return m_review ? static_cast<int>(m_rows.indexOf(m_review->project().findKey(key))) : -1;
}

QList<const Finding*> RequirementsModel::openFindingsOf(ItemRef ref) const
{
    QList<const Finding*> open;
    for (const Finding& finding : m_review->findingsOf(ref)) {
        if (finding.state == State::Open && finding.severity != Severity::Note)
            open << &finding;
    }
    return open;
}

std::optional<Grade> RequirementsModel::gradeOf(ItemRef ref, int column) const
{
    if (column == WordingColumn)
        return m_review->gradesOf(ref).wording;
    return column == TraceabilityColumn ? std::optional(m_review->gradesOf(ref).traceability) : std::nullopt;
}

QString RequirementsModel::textOf(ItemRef ref, int column) const
{
    const Language language = interfaceLanguage();
    const Item& item = m_review->project().item(ref);
    QStringList findings;
    switch (column) {
    case IdColumn:
        return item.hasOwnId ? item.id : QString();
    case StatementColumn:
        return item.text();
    case WordingColumn:
    case TraceabilityColumn:
        return gradeTitle(gradeOf(ref, column).value_or(Grade::NotChecked), language);
    case OpenColumn:
        return QString::number(openFindingsOf(ref).size());
    case FindingsColumn:
        for (const Finding* finding : openFindingsOf(ref))
            findings << finding->rule()->title.in(language) + u" ("_s + finding->rule()->id + u')';
        findings.removeDuplicates();
        return findings.join(u"; ");
    case TitleColumn:
        return item.title;
    case RoleColumn:
        return roleTitle(item.role, language);
    case DocumentColumn:
        return m_review->project().document(ref.document).file;
    case PlaceColumn:
        return placeInWords(m_review->project().document(ref.document), item, language);
    default:
        return item.value(m_attributes[column - FixedColumnCount]);
    }
}

QList<QStringList> RequirementsModel::textsOf(const QList<int>& columns) const
{
    QList<QStringList> rows(m_rows.size() + 1);
    for (const int column : columns) {
        rows.first() << headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        for (qsizetype row = 0; row < m_rows.size(); ++row)
            rows[row + 1] << textOf(m_rows[row], column);
    }
    return rows;
}

int RequirementsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RequirementsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(FixedColumnCount + m_attributes.size());
}

QVariant RequirementsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ItemRef ref = m_rows[index.row()];
    if (const auto grade = gradeOf(ref, index.column()); grade && role == GradeRole)
        return static_cast<int>(*grade);
    if (role == KeyRole)
        return m_review->project().item(ref).key;
    if (role == Qt::ToolTipRole && !textOf(ref, index.column()).isEmpty())
        return toolTipOf(textOf(ref, index.column()));
    return role == Qt::DisplayRole || role == Qt::EditRole ? textOf(ref, index.column()) : QVariant();
}

QVariant RequirementsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || (role != Qt::DisplayRole && role != KeyRole))
        return {};
    if (section >= FixedColumnCount)
        return m_attributes.value(section - FixedColumnCount);
    if (role == KeyRole)
        return u'#' + QString::number(section);
    return QStringList{tr("Id"),    tr("Requirement"), say("label.wording", interfaceLanguage()),
                       tr("Open"),  tr("Findings"),    say("label.traceability", interfaceLanguage()),
                       tr("Title"), tr("Role"),        tr("Document"),
                       tr("Place")}
        .value(section);
}

Qt::ItemFlags RequirementsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.column() == StatementColumn && !m_workspace.isAssessing());
}

bool RequirementsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::EditRole || index.column() != StatementColumn || value == data(index, role)
        || value.toString().trimmed().isEmpty())
        return false;
    const auto type = [this, key = data(index, KeyRole).toString(), statement = value.toString()] {
        const Review& review = m_workspace.review();
        const ItemRef ref = review.project().findKey(key);
        if (!ref.isValid())
            return;
        const Document& document = review.project().document(ref.document);
        const Item& item = review.project().item(ref);
        const auto source = sourceSaying(document, item, statement, review.settings());
        if (m_workspace.succeeded(source.map([](const QString&) {})))
            m_workspace.type(document.parts[item.part].path, difference(document.source(item.part).text(), *source));
    };
    m_workspace.service().when(m_workspace.isUpToDate() ? Freshness::Any : Freshness::Edits, this, type);
    return true;
}

} // namespace shallot
