#include "views/assess/points_pane.h"

#include "core/assess/pair_answers.h"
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

constexpr int denial = 1;
constexpr int takeBack = 3;

Inquiry withSameOf(const Review& review, Inquiry inquiry, const QList<ItemRef>& others)
{
    const QString text = inquiry.text(Language::English);
    for (const ItemRef item : others) {
        throwIfCancelled();
        for (const Inquiry& other : inquiriesAt(review, {Reach::Requirement, item, {item}}))
            inquiry.parts += other.text(Language::English) == text ? other.parts : QList<Question>();
    }
    std::ranges::stable_sort(inquiry.parts, {}, &Question::item);
    return inquiry;
}

} // namespace

PointsPane::PointsPane(Workspace& workspace, Selection& selection, const AssessmentModel& model, CoveredList& covered)
    : Pane(tr("Findings and questions")), m_workspace(workspace), m_selection(selection), m_model(model),
      m_covered(covered), m_list(new QListWidget), m_detail(new QTextBrowser), m_remark(new QLineEdit)
{
    m_list->setObjectName(u"assessPoints"_s);
    m_list->setAccessibleName(tr("Findings and questions"));
    m_list->setFrameShape(NoFrame);
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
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
        for (QListWidget* list : {m_list, covered.list()})
            new QShortcut(QString::number(choice + 1), list, m_buttons.last(), &QPushButton::click, Qt::WidgetShortcut);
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
    connect(&workspace, &Workspace::closed, this, [this] {
        m_covering.cancel();
        m_isSettling = false;
    });
}

void PointsPane::present(int row, const QList<ItemRef>& others)
{
    const int before = std::exchange(m_row, row) == row ? m_list->currentRow() : -1;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_others = others;
    m_review = row < 0 ? nullptr : m_model.review();
    m_findings = m_review ? m_model.findingsAt(row) : QList<const Finding*>();
    m_points = m_review ? inquiriesAt(*m_review, m_model.stationAt(row)) : QList<Inquiry>();
    for (const Finding* finding : std::as_const(m_findings))
        new QListWidgetItem(theme::iconOf(finding->severity, finding->state),
                            finding->rule()->id + u"  "_s + finding->message(interfaceLanguage()).simplified(), m_list);
    for (const Inquiry& point : std::as_const(m_points))
        new QListWidgetItem(theme::iconOf(point.grade()), point.text(interfaceLanguage()), m_list);
    if (before >= 0 || !selectOpen(0))
        m_list->setCurrentRow(std::min(std::max(before, 0), m_list->count() - 1));
    showPoint();
}

bool PointsPane::selectOpen(int from)
{
    for (int row = from; row < m_list->count(); ++row) {
        if (row < m_findings.size() ? m_findings[row]->awaitsReviewer() : m_points[row - m_findings.size()].isOpen()) {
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
    const bool isPair = finding && finding->as<AlikePair>();
    const QStringList titles =
        isPair    ? QStringList{say("verdict.duplicate", language), say("verdict.contradiction", language),
                             say("verdict.fine", language)}
        : finding ? QStringList{m_workspace.isAssessing() ? tr("Propose") : tr("Accept"), tr("Reject"), tr("Defer")}
                  : QStringList{say("verdict.yes", language), say("verdict.no", language), tr("N/A")};
    for (int choice = 0; choice <= takeBack; ++choice) {
        m_buttons[choice]->setText(u"%1  %2"_s.arg(choice + 1).arg(titles.value(choice, tr("Reopen"))));
        m_buttons[choice]->setEnabled(row >= 0 && (choice > 0 || !finding || isPair || finding->fix()));
    }
    QString html;
    if (finding) {
        const Item* item = m_review->itemOf(*finding);
        html = (finding->fix() && item && finding->fix()->repair.isEmpty()
                    ? paragraphHtml(differenceHtml(item->text(), m_review->previewOf(*finding)))
                    : QString())
               + (isPair ? paragraphHtml(
                      differenceHtml(m_review->project().item(finding->related().first()).text(), item->text()))
                         : QString())
               + findingHtml(m_workspace.review(), *finding, language);
    } else if (row >= 0) {
        html = evidenceHtml(m_points[row - m_findings.size()]);
    }
    m_detail->setHtml(html);
    showCovered(finding || row < 0 ? nullptr : &m_points[row - m_findings.size()]);
}

QString PointsPane::evidenceHtml(const Inquiry& point) const
{
    const Language language = interfaceLanguage();
    ReportDocument parts = ReportDocument{doc::paragraph(doc::bold(point.text(language)))}
                           + doc::paragraphs(point.evidence(*m_review, language));
    if (const DecisionPtr answer = point.answer())
        parts << doc::paragraph(doc::toned(
            doc::Tone::Accent, decisionText(*answer, m_review->record().dissentOn(answer->subjectId), language)));
    if (const auto* line = std::get_if<ChecklistQuestion>(&point.parts.first().asked))
        parts << doc::paragraph(doc::quiet(line->checklistFile));
    for (const QString& id : point.subject().split(u'+')) {
        if (const Criterion* criterion = findCriterion(id))
            parts << doc::paragraph(
                doc::quiet(u"%1 (%2): %3"_s.arg(criterion->name.in(language), id, criterion->why.in(language))));
    }
    return htmlOf(parts);
}

void PointsPane::showCovered(const Inquiry* point)
{
    m_covering.cancel();
    const bool isInBulk = point && point->reach == Reach::Requirement && !m_others.isEmpty();
    if (point)
        m_covered.showFor(*m_review, *point);
    if (isInBulk)
        m_covering.start([review = m_review, own = *point,
                          others = m_others](const Progress&) { return withSameOf(*review, own, others); },
                         [this](const Inquiry& all) { m_covered.showFor(*m_review, all); });
    emit coverageChanged(isInBulk || (point && (point->reach == Reach::Document || point->reach == Reach::Group)));
}

void PointsPane::decideFinding(const Finding& finding, int choice, const Workspace::StepDone& done)
{
    if (finding.as<AlikePair>() && choice != takeBack) {
        const auto plan = [id = finding.id(), choice, reason = m_remark->text(),
                           language = interfaceLanguage()](Session& session) {
            return answerPair(session, id, static_cast<PairVerdict>(choice), reason, language);
        };
        m_workspace.makeStep(Freshness::WholeProject, plan, finding.rule()->id, this, done);
        return;
    }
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

void PointsPane::answer(int choice, const Workspace::StepDone& done)
{
    constexpr std::array<std::optional<Response>, 4> responses{Response::Yes, Response::No, Response::NotApplicable,
                                                               std::nullopt};
    m_covering.finish();
    if (choice == denial && m_covered.needsChoice()) {
        m_covered.askWhich();
        done(nullptr);
        return;
    }
    const std::optional<Response> response = responses.at(choice);
    const auto plan = [review = m_review, parts = partsToAnswer(m_covered.chosen(), response), response,
                       remark = m_remark->text()](Session& session) {
        return answersTo(*review, parts, response, remark, session.reviewer());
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
        answer(choice, moveOn);
}

} // namespace shallot
