#include "views/assess/points_pane.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/composition.h"
#include "views/explanation_html.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>
#include <QSplitter>
#include <QTextBrowser>

namespace shallot {

namespace {

constexpr int takeBack = 3;

} // namespace

PointsPane::PointsPane(Workspace& workspace, Selection& selection, const AssessmentModel& model)
    : Pane(tr("Findings and questions")), m_workspace(workspace), m_selection(selection), m_model(model),
      m_list(new QListWidget), m_detail(new QTextBrowser), m_remark(new QLineEdit)
{
    m_list->setObjectName(u"assessPoints"_s);
    m_list->setAccessibleName(tr("Findings and questions"));
    m_list->setFrameShape(NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_detail->setObjectName(u"assessDetail"_s);
    m_detail->setAccessibleName(tr("Evidence"));

    m_remark->setObjectName(u"assessRemark"_s);
    m_remark->setPlaceholderText(tr("A remark or reason (Tab here, Return back)"));
    m_remark->setAccessibleName(m_remark->placeholderText());
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_list);
    split->addWidget(m_detail);
    split->setSizes({5500, 4500});
    split->setFocusProxy(m_list);
    setContent(split, u"assessPointsPane"_s);

    auto* buttons = new QHBoxLayout;
    for (int choice = 0; choice <= takeBack; ++choice) {
        m_buttons << addButton(buttons, "assessChoice", {}, [this, choice] { settle(choice); });
        m_buttons.last()->setFocusPolicy(Qt::NoFocus);
        new QShortcut(QString::number(choice + 1), m_list, m_buttons.last(), &QPushButton::click, Qt::WidgetShortcut);
    }
    auto* footer = new QWidget;
    auto* column = new QVBoxLayout(footer);
    column->addWidget(m_remark);
    column->addLayout(buttons);
    addFooter(footer);
    setTabOrder(m_list, m_remark);
    setTabOrder(m_remark, m_detail);
    connect(m_remark, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QListWidget::currentRowChanged, this, &PointsPane::showPoint);
    connect(m_list, &QListWidget::itemActivated, this, [this] {
        if (const Finding* finding = m_findings.value(m_list->currentRow()))
            m_selection.selectFinding(finding->id());
    });
    connect(&workspace, &Workspace::closed, this, [this] { m_isSettling = false; });
}

void PointsPane::present(int row, const QList<ItemRef>& others)
{
    const int before = std::exchange(m_row, row) == row ? m_list->currentRow() : -1;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_others = others;
    m_review = row < 0 ? nullptr : m_model.review();
    m_findings = m_review ? m_model.findingsAt(row) : QList<const Finding*>();
    m_points = m_review ? questionsOf(*m_review, m_model.itemAt(row)) : QList<Question>();
    for (const Finding* finding : std::as_const(m_findings))
        new QListWidgetItem(theme::iconOf(finding->severity, finding->state),
                            finding->rule()->id + u"  "_s + finding->message(interfaceLanguage()).simplified(), m_list);
    for (const Question& point : std::as_const(m_points))
        new QListWidgetItem(
            theme::iconOf(point.grade()),
            (point.criterion() ? point.subject() + u"  "_s : QString()) + point.text(interfaceLanguage()), m_list);
    if (before >= 0 || !selectOpen(0))
        m_list->setCurrentRow(std::min(std::max(before, 0), m_list->count() - 1));
    setDetail(others.isEmpty() ? QString() : tr("Answers cover %1 requirements").arg(others.size() + 1));
    showPoint();
}

bool PointsPane::selectOpen(int from)
{
    for (int row = from; row < m_list->count(); ++row) {
        if (row < m_findings.size() ? m_findings[row]->state == State::Open
                                    : !m_points[row - m_findings.size()].answer) {
            m_list->setCurrentRow(row);
            return true;
        }
    }
    return false;
}

void PointsPane::showPoint()
{
    const Language language = interfaceLanguage();
    const int row = m_list->currentRow();
    const Finding* finding = m_findings.value(row);
    const QStringList titles =
        finding ? QStringList{m_workspace.isAssessing() ? tr("Propose") : tr("Accept"), tr("Reject"), tr("Defer")}
                : QStringList{say("verdict.yes", language), say("verdict.no", language), tr("N/A")};
    for (int choice = 0; choice <= takeBack; ++choice) {
        m_buttons[choice]->setText(u"%1  %2"_s.arg(choice + 1).arg(titles.value(choice, tr("Reopen"))));
        m_buttons[choice]->setEnabled(row >= 0 && (choice > 0 || !finding || finding->fix()));
    }
    QString html;
    if (finding) {
        const Item* item = m_review->itemOf(*finding);
        html = (finding->fix() && item && finding->fix()->repair.isEmpty()
                    ? paragraphHtml(differenceHtml(item->text(), m_review->previewOf(*finding)))
                    : QString())
               + findingHtml(m_workspace.review(), *finding, language);
    } else if (row >= 0) {
        const Question& point = m_points[row - m_findings.size()];
        QString evidence = point.criterion() ? QString() : point.subject();
        for (const Message& remark : point.remarks)
            evidence += remark.in(language);
        html = paragraphHtml(u"<b>"_s + theme::escaped(point.text(language)) + u"</b>"_s)
               + paragraphHtml(theme::escaped(evidence));
        if (point.answer)
            html += paragraphHtml(theme::coloured(
                decisionText(*point.answer, m_review->record().dissentOn(point.id), language), theme::Hue::Plum));
        if (const Criterion* criterion = point.criterion())
            html += paragraphHtml(theme::coloured(criterion->name.in(language) + u": "_s + criterion->why.in(language),
                                                  theme::Hue::Grey));
    }
    m_detail->setHtml(html);
}

void PointsPane::decideFinding(const Finding& finding, int choice, const Workspace::StepDone& done)
{
    constexpr std::array verdicts{Verdict::Accept, Verdict::Reject, Verdict::Defer, Verdict::Reopen};
    const Request request{{finding.id()}, verdicts.at(choice), m_remark->text()};
    // The Review page has the warning and its choices.
    const bool warns = !warningsFor(*m_review, request).isEmpty()
                       || !meaningChangeOf(*m_review, request, interfaceLanguage()).isEmpty();
    if (!m_workspace.isAssessing() && warns) {
        m_selection.selectFinding(finding.id());
        done(nullptr);
    } else {
        m_workspace.decide(request, finding.rule()->id, this, done);
    }
}

void PointsPane::answer(const Question& point, int choice, const Workspace::StepDone& done)
{
    constexpr std::array<std::optional<Response>, 4> responses{Response::Yes, Response::No, Response::NotApplicable,
                                                               std::nullopt};
    const auto plan = [review = m_review, point, others = m_others, response = responses.at(choice),
                       remark = m_remark->text()](Session& session) {
        QList<Question> covered{point};
        for (const ItemRef item : others)
            std::ranges::copy_if(questionsOf(*review, item), std::back_inserter(covered), [&](const Question& other) {
                return other.asked == point.asked && (!other.answer || !response);
            });
        return answersTo(*review, covered, response, remark, session.reviewer());
    };
    m_workspace.makeStep(Freshness::Loaded, plan, tr("Answer"), this, done);
}

void PointsPane::settle(int choice)
{
    finishComposing();
    // A second key would be meant for the next point, which has not been shown yet.
    if (std::exchange(m_isSettling, true))
        return;
    const int row = m_list->currentRow();
    const auto moveOn = [this, choice, row, itemRow = m_row](const Step* step) {
        m_isSettling = false;
        if (!step || itemRow != m_row)
            return;
        m_remark->clear();
        m_list->setFocus();
        if (choice != takeBack && !selectOpen(row) && m_others.isEmpty())
            emit finished();
    };
    if (row < m_findings.size())
        decideFinding(*m_findings[row], choice, moveOn);
    else
        answer(m_points[row - m_findings.size()], choice, moveOn);
}

} // namespace shallot
