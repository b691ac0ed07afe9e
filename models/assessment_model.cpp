#include "models/assessment_model.h"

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
        && (!m_baseline || before->checked() == m_review->checked())) {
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
    m_rows = m_review ? ReportModel(*m_review, m_filter, m_changes).items : QList<ItemRef>();
    m_rows.removeIf(
        [this](ItemRef ref) { return m_review->project().item(ref).kind == ItemKind::NoRequirement && !m_changes; });
    if (m_review)
        m_rows.prepend({});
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
    return m_review ? static_cast<int>(std::max<qsizetype>(0, m_rows.indexOf(m_review->project().findKey(key)))) : 0;
}

QList<const Finding*> AssessmentModel::findingsAt(int row) const
{
    const ItemRef ref = itemAt(row);
    QList<const Finding*> found;
    const auto add = [&](const auto& findings) {
        for (const Finding& finding : findings) {
            if (finding.where.isValid() == ref.isValid()
                && (finding.severity != Severity::Note || m_filter.rule == finding.rule()
                    || m_filter.severity == Severity::Note))
                found << &finding;
        }
    };
    if (ref.isValid())
        add(m_review->findingsOf(ref));
    else
        add(m_review->findings());
    return found;
}

int AssessmentModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Grade AssessmentModel::gradeAt(int row) const
{
    const QList<Question> points = questionsOf(*m_review, itemAt(row));
    const QList<const Finding*> findings = findingsAt(row);
    if (std::ranges::count(points, nullptr, &Question::answer) > 0
        || std::ranges::count(findings, State::Open, &Finding::state) > 0)
        return Grade::NotChecked;
    const auto isGrave = [](const Finding* finding) {
        return finding->stands() && finding->severity <= Severity::Major;
    };
    if (std::ranges::any_of(findings, isGrave) || std::ranges::any_of(points, &Question::isDenied))
        return Grade::Fail;
    return std::ranges::any_of(findings, &Finding::stands) ? Grade::NeedsWork : Grade::Pass;
}

QVariant AssessmentModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ItemRef ref = itemAt(index.row());
    if (role == GradeRole) {
        if (!m_grades.contains(index.row()))
            m_grades.insert(index.row(), gradeAt(index.row()));
        return static_cast<int>(m_grades.value(index.row()));
    }
    if (role != Qt::DisplayRole)
        return {};
    if (!ref.isValid())
        return say("report.wholeProject", interfaceLanguage());
    const QString& id = m_review->project().item(ref).id;
    return m_changes && m_changes->items.contains(ref)
               ? id + u" · "_s + m_changes->items[ref].title(interfaceLanguage())
               : id;
}

} // namespace shallot
