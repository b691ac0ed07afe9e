#include "views/frs/frs_page.h"

#include "core/frs/frs_state.h"
#include "core/kinds/frs/frs.h"
#include "core/kinds/frs/frs_inputs.h"
#include "core/report/frs_report.h"
#include "core/rules/frs/frs_rules.h"
#include "models/interface_language.h"
#include "views/frs/frs_setup.h"
#include "views/frs/frs_step.h"
#include "views/panes/pane.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QStackedWidget>

namespace shallot {

FrsPage::FrsPage(Workspace& workspace, Selection& selection, const Actions& actions, Banners& banners)
    : m_workspace(workspace), m_flow(workspace), m_phases(new QStackedWidget),
      m_setup(new FrsSetup(workspace, m_flow, actions)), m_step(new FrsStep(m_flow)), m_outline(new QListWidget),
      m_report(new QPlainTextEdit)
{
    // In the order of the phases.
    for (QWidget* phase : std::initializer_list<QWidget*>{m_setup, buildBusy(), m_step, buildReport(actions)})
        m_phases->addWidget(phase);
    auto* outline = new Pane(tr("Outline"));
    outline->setContent(m_outline, u"frsOutline"_s);
    outline->setFixedWidth(fontMetrics().horizontalAdvance(u"13. Non-Functional Requirements (10)____"_s));
    m_outline->setFrameShape(QFrame::NoFrame);
    m_outline->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(outline);
    row->addWidget(m_phases, 1);
    connect(&m_flow, &FrsFlow::changed, this, [this, &banners] {
        if (m_flow.phase() == FrsFlow::Phase::Reviewing || m_flow.phase() == FrsFlow::Phase::Busy)
            banners.dismiss(u"frs"_s);
        present();
        emit changed();
    });
    connect(&m_flow, &FrsFlow::failed, this, [&banners](const Error& error) { banners.postError(error, u"frs"_s); });
    connect(m_setup, &FrsSetup::currentChanged, this, &FrsPage::showOutline);
    connect(m_outline, &QListWidget::itemActivated, this, [this, &selection](const QListWidgetItem* entry) {
        if (m_flow.phase() != FrsFlow::Phase::Setup || m_setup->currentDocument() < 0)
            return;
        selection.selectDocument(m_workspace.review().project().document(m_setup->currentDocument()).file);
        selection.selectFinding(entry->data(Qt::UserRole).toString());
    });
    present();
}

QWidget* FrsPage::buildBusy()
{
    auto* page = new QWidget;
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(bar, 1);
    // Not given the focus: the Enter that approved must not also stop.
    addButton(buttons, "frsCancel", tr("Stop the review"), [this] { m_flow.stop(); });
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    column->addWidget(plainLabel(tr("Reading the documents, or sending them to GitLab…")));
    column->addLayout(buttons);
    column->addStretch();
    return page;
}

QWidget* FrsPage::buildReport(const Actions& actions)
{
    auto* page = new QWidget;
    m_report->setObjectName(u"frsReport"_s);
    m_report->setAccessibleName(say("frs.reportTitle", interfaceLanguage()));
    m_report->setReadOnly(true);
    auto* buttons = new QHBoxLayout;
    m_resume = addButton(buttons, "frsResume", tr("Re&sume"), [this] { m_flow.resume(); });
    addButton(buttons, "frsPdf", actions[ActionId::ExportPdf]->iconText() + u'…',
              [action = actions[ActionId::ExportPdf]] { action->trigger(); });
    addButton(buttons, "frsCopy", tr("&Copy"), [this] { QApplication::clipboard()->setText(m_report->toPlainText()); });
    m_again = addButton(buttons, "frsAgain", tr("&New review"), [this] { m_flow.reset(); });
    buttons->addStretch();
    addButton(buttons, "", actions[ActionId::FetchIssues]->iconText() + u'…',
              [action = actions[ActionId::FetchIssues]] { action->trigger(); });
    auto* column = new QVBoxLayout(page);
    column->addWidget(plainLabel(m_report->accessibleName(), 1.3));
    column->addWidget(m_report, 1);
    column->addLayout(buttons);
    return page;
}

bool FrsPage::suitsProject() const
{
    const QList<DocumentPtr>& documents = m_workspace.review().project().documents();
    return !frsInputsOf(m_workspace.review().settings()).issues.instance.isEmpty()
           || std::ranges::all_of(documents, [](const DocumentPtr& d) { return frsOf(*d) != nullptr; });
}

void FrsPage::present()
{
    using Phase = FrsFlow::Phase;
    m_phases->setCurrentIndex(static_cast<int>(m_flow.phase()));
    QWidget* focus = m_phases->currentWidget();
    if (m_flow.phase() == Phase::Reviewing) {
        m_step->present();
    } else if (m_flow.phase() == Phase::Report) {
        const QStringList unchecked = uncheckedFrsRules(m_workspace.review().project());
        m_report->setPlainText(
            frsReportOf(m_flow.run(), interfaceLanguage())
            + (unchecked.isEmpty() ? QString()
                                   : u"\n\n"_s + say("frs.notChecked", interfaceLanguage(), {unchecked.join(u", ")})));
        m_report->moveCursor(m_flow.run().halt ? QTextCursor::End : QTextCursor::Start);
        m_resume->setVisible(m_flow.canResume());
        focus = m_flow.canResume() ? m_resume : m_again;
    }
    setFocusProxy(focus);
    if (isVisible())
        setFocus();
    showOutline();
}

void FrsPage::showOutline()
{
    m_outline->clear();
    const bool isReviewing = m_flow.phase() == FrsFlow::Phase::Reviewing;
    m_outline->parentWidget()->setVisible(isReviewing || m_flow.phase() == FrsFlow::Phase::Setup);
    const qsizetype document = isReviewing ? m_flow.guided()->document() : m_setup->currentDocument();
    if (document < 0 || (!isReviewing && m_flow.phase() != FrsFlow::Phase::Setup))
        return;
    const Review& review = isReviewing ? m_flow.guided()->review() : m_workspace.review();
    const Finding* current =
        isReviewing && m_flow.guided()->stage() == GuidedReview::Stage::Finding ? &m_flow.guided()->finding() : nullptr;
    for (const OutlineEntry& entry : frsOutlineOf(review, document, interfaceLanguage())) {
        const Finding* worst = entry.findings.value(0);
        QString text = entry.isMissing ? tr("%1 (missing)").arg(entry.title) : entry.title;
        if (worst && !entry.isMissing)
            text += u" (%1)"_s.arg(entry.findings.size());
        const QIcon sound = theme::iconOf(entry.isExtra ? Grade::NotChecked : Grade::Pass);
        auto* row = new QListWidgetItem(worst ? theme::iconOf(worst->severity) : sound, text, m_outline);
        row->setData(Qt::UserRole, worst ? worst->id() : QString());
        if (entry.isMissing)
            row->setForeground(theme::ink(theme::Hue::Red));
        if (entry.findings.contains(current))
            m_outline->setCurrentItem(row);
    }
}

} // namespace shallot
