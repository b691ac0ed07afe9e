#include "models/assessment_model.h"

#include "core/assess/results.h"
#include "models/interface_language.h"

namespace shallot {

AssessmentModel::AssessmentModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::reviewChanged, this, &AssessmentModel::follow);
    m_quiet.setInterval(std::chrono::milliseconds(100));
    m_quiet.setSingleShot(true);
    m_quiet.callOnTimeout(this, &AssessmentModel::tally);
    connect(&workspace, &Workspace::busyChanged, this, &AssessmentModel::tallyWhenQuiet);
    connect(&workspace, &Workspace::closed, this, [this] {
        m_quiet.stop();
        m_tallying.cancel();
        m_loading.cancel();
        m_baseline.reset();
        m_filter = {};
        m_review.reset();
        rebuild();
    });
}

void AssessmentModel::setActive(bool isActive)
{
    m_isActive = isActive;
    follow();
    tallyWhenQuiet();
}

void AssessmentModel::follow()
{
    if (!m_isActive || !m_workspace.isOpen() || m_review == m_workspace.session().review())
        return;
    const ReviewPtr before = std::exchange(m_review, m_workspace.session().review());
    const auto sameItems = [](const DocumentPtr& a, const DocumentPtr& b) {
        return a == b || std::ranges::equal(a->items, b->items, {}, &Item::key, &Item::key);
    };
    if (before && std::ranges::equal(before->project().documents(), m_review->project().documents(), sameItems)
        && samplingRecordOf(*before) == samplingRecordOf(*m_review)
        && ((!m_baseline && !samplingRecordOf(*before)) || before->checked() == m_review->checked())) {
        m_changes = m_baseline ? std::optional(Changes(*m_review, *m_baseline)) : std::nullopt;
        // Only the rows that have been shown, since a view goes through every row that is named.
        for (const int row : std::exchange(m_grades, {}).keys())
            emit dataChanged(index(row), index(row));
        emit refreshed();
    } else {
        rebuild();
    }
    m_isTallied = false;
    tallyWhenQuiet();
}

// In a large project counting keeps all cores busy for many seconds, so it gives way to whatever the user does.
void AssessmentModel::tallyWhenQuiet()
{
    m_tallying.cancel();
    if (m_isActive && m_review && !m_isTallied && !m_workspace.service().hasTasks())
        m_quiet.start();
    else
        m_quiet.stop();
}

void AssessmentModel::tally()
{
    m_tallying.start([review = m_review](const Progress& progress) { return Tally(*review, progress); },
                     [this](const Tally& tally) {
                         m_isTallied = true;
                         emit tallied(tally);
                     });
}

void AssessmentModel::rebuild()
{
    beginResetModel();
    m_grades.clear();
    m_changes = m_review && m_baseline ? std::optional(Changes(*m_review, *m_baseline)) : std::nullopt;
    QList<ItemRef> items = m_review ? ReportModel(*m_review, m_filter, m_changes).items : QList<ItemRef>();
    items.removeIf(
        [this](ItemRef ref) { return m_review->project().item(ref).kind == ItemKind::NoRequirement && !m_changes; });
    m_rows = m_review ? agendaOf(*m_review, items) : QList<Station>();
    endResetModel();
}

void AssessmentModel::setFilter(const ReviewFilter& filter)
{
    m_filter = filter;
    rebuild();
}

void AssessmentModel::compareWith(const QString& baseline)
{
    m_loading.cancel();
    if (baseline.isEmpty() || !m_review) {
        m_baseline.reset();
        rebuild();
        return;
    }
    m_loading.start([review = m_review, baseline](const Progress&) { return ReviewBaseline::named(*review, baseline); },
                    [this](const Result<ReviewBaseline>& read) {
                        m_baseline = read ? std::optional(*read) : std::nullopt;
                        rebuild();
                        if (!read)
                            emit failed(read.error());
                    });
}

int AssessmentModel::rowOf(const QString& key) const
{
    const auto found =
        std::ranges::find(m_rows, m_review ? m_review->project().findKey(key) : ItemRef(), &Station::place);
    return found == m_rows.end() ? 0 : static_cast<int>(found - m_rows.begin());
}

int AssessmentModel::nextOpenRow(int row) const
{
    for (int next = row + 1; next < rowCount(); ++next) {
        if (gradeAt(next) == Grade::NotChecked)
            return next;
    }
    return -1;
}

QList<const Finding*> AssessmentModel::findingsAt(int row) const
{
    const Station station = stationAt(row);
    QList<const Finding*> found;
    const auto add = [&](std::span<const Finding> findings) {
        for (const Finding& finding : findings) {
            if (finding.where.isValid() == station.place.isValid()
                && (finding.severity != Severity::Note || m_filter.rule == finding.rule()
                    || m_filter.severity == Severity::Note))
                found << &finding;
        }
    };
    const auto addOfDocument = [&](qsizetype document) {
        const QList<Finding>& findings = m_review->reviewed(document).findings;
        add({findings.constData(), static_cast<std::size_t>(findings.size())});
    };
    if (station.reach == Reach::Requirement)
        add(m_review->findingsOf(station.place));
    if (station.reach == Reach::Document)
        addOfDocument(station.place.document);
    if (station.reach != Reach::Project)
        return found;
    QSet<qsizetype> withRow;
    for (const Station& other : m_rows) {
        if (other.reach == Reach::Document)
            withRow << other.place.document;
    }
    for (qsizetype document = -1; document < m_review->project().documents().size(); ++document) {
        if (!withRow.contains(document))
            addOfDocument(document);
    }
    return found;
}

int AssessmentModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Grade AssessmentModel::gradeAt(int row) const
{
    const QList<Inquiry> points = inquiriesAt(*m_review, m_rows[row]);
    const QList<const Finding*> findings = findingsAt(row);
    if (std::ranges::any_of(points, &Inquiry::isOpen) || std::ranges::any_of(findings, &Finding::awaitsReviewer))
        return Grade::NotChecked;
    if (itemAt(row).isValid())
        return std::min(resultOf(*m_review, itemAt(row)), Grade::Pass);
    const auto isGrave = [](const Finding* finding) {
        return finding->stands() && finding->severity <= Severity::Major;
    };
    if (std::ranges::any_of(findings, isGrave) || std::ranges::any_of(points, &Inquiry::isDenied))
        return Grade::Fail;
    return std::ranges::any_of(findings, &Finding::stands) ? Grade::NeedsWork : Grade::Pass;
}

QVariant AssessmentModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Language language = interfaceLanguage();
    const Station& station = m_rows[index.row()];
    const bool isLeftOut = station.reach == Reach::Requirement && station.members.isEmpty();
    if (role == ReachRole)
        return static_cast<int>(station.reach);
    if (role == GradeRole) {
        if (!m_grades.contains(index.row()))
            m_grades.insert(index.row(), gradeAt(index.row()));
        return isLeftOut && m_grades.value(index.row()) == Grade::Pass ? QVariant()
                                                                       : static_cast<int>(m_grades.value(index.row()));
    }
    if (role != Qt::DisplayRole)
        return {};
    if (station.reach == Reach::Group)
        return tr("Group of %n", nullptr, static_cast<int>(station.members.size()));
    QStringList parts{station.name(m_review->project(), language)};
    if (m_changes && m_changes->items.contains(station.place))
        parts << m_changes->items[station.place].title(language);
    if (isLeftOut)
        parts << say("sample.leftOut", language);
    return parts.join(u" · "_s);
}

} // namespace shallot
