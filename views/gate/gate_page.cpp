#include "views/gate/gate_page.h"

#include "core/frs/frs_state.h"
#include "core/gate/gate_report.h"
#include "core/gate/stamp.h"
#include "models/gate_flow.h"
#include "models/interface_language.h"
#include "models/selection.h"
#include "views/actions.h"
#include "views/explanation_html.h"
#include "views/gate/checklist_pane.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBrowser>
#include <QUrl>

namespace shallot {

GatePage::GatePage(Workspace& workspace, Selection& selection, const Actions& actions)
    : m_workspace(workspace), m_features(new QListWidget), m_report(new QTextBrowser),
      m_checklist(new ChecklistPane(workspace)), m_stamp(plainLabel()), m_author(new QLineEdit)
{
    auto* features = new Pane(tr("Features"));
    features->setContent(m_features, u"gateFeatures"_s);
    m_features->setFrameShape(QFrame::NoFrame);
    m_features->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_features->setTextElideMode(Qt::ElideMiddle);
    auto* report = new Pane(tr("Report"));
    report->setContent(m_report, u"gateReport"_s);
    m_report->setFrameShape(QFrame::NoFrame);
    m_report->setOpenLinks(false);
    m_report->document()->setDocumentMargin(10);
    m_report->document()->setDefaultStyleSheet(u"a { color: %1; }"_s.arg(theme::ink(theme::Hue::Plum).name()));
    m_report->setPlaceholderText(
        tr("This project has no Gherkin feature files. Open a folder that has some, with Ctrl+O."));
    auto* split = new QSplitter;
    for (QWidget* pane : std::initializer_list<QWidget*>{features, report, m_checklist})
        split->addWidget(pane);
    split->setSizes({18000, 46000, 36000});
    split->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->addWidget(split, 1);
    column->addLayout(buildApproval(actions[ActionId::Authoring]));
    setFocusProxy(m_features);

    connect(m_features, &QListWidget::currentRowChanged, this, &GatePage::showGate);
    connect(m_report, &QTextBrowser::anchorClicked, this,
            [&selection](const QUrl& link) { selection.selectFinding(link.toString()); });
    connect(&workspace, &Workspace::reviewChanged, this, &GatePage::listFeatures);
    connect(&workspace, &Workspace::opened, this, &GatePage::listFeatures);
    connect(&workspace, &Workspace::closed, this, &GatePage::listFeatures);
}

QLayout* GatePage::buildApproval(QAction* authoring)
{
    auto* toggle = new QCheckBox(authoring->iconText());
    toggle->setObjectName(u"gateAuthoring"_s);
    toggle->setToolTip(tr("The same checks as hints while you type, with no verdict"));
    authoring->setCheckable(true);
    connect(authoring, &QAction::toggled, toggle, &QCheckBox::setChecked);
    connect(toggle, &QCheckBox::clicked, authoring, &QAction::trigger);
    connect(authoring, &QAction::triggered, this, [this](bool isOn) { setAuthoring(m_workspace, isOn); });
    connect(&m_workspace, &Workspace::opened, authoring,
            [this, authoring] { authoring->setChecked(m_workspace.review().settings().isAuthoring); });
    m_stamp->setObjectName(u"gateStamp"_s);
    m_author->setObjectName(u"gateAuthor"_s);
    m_author->setPlaceholderText(tr("Author (empty: from git)"));
    m_author->setAccessibleName(m_author->placeholderText());
    m_author->setFixedWidth(fontMetrics().horizontalAdvance(m_author->placeholderText() + u"____"_s));
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(toggle);
    addButton(row, "gateCopy", tr("&Copy as Markdown"), [this] {
        if (m_gate)
            QApplication::clipboard()->setText(markdownOf(reportOf(*m_gate, interfaceLanguage())).chopped(1));
    });
    row->addWidget(m_stamp, 1);
    row->addWidget(m_author);
    m_approve = addButton(row, "gateApprove", tr("&Approve"), [this] {
        approveFeature(m_workspace, m_file, m_author->text(), this, [this] { showGate(); });
    });
    return row;
}

void GatePage::showEvent(QShowEvent* /*event*/)
{
    listFeatures();
}

void GatePage::listFeatures()
{
    const QSignalBlocker quiet(m_features);
    m_features->clear();
    const ReviewPtr review = m_workspace.isOpen() && isVisible() ? m_workspace.session().review() : nullptr;
    for (const qsizetype index : review ? featuresOf(review->project()) : QList<qsizetype>()) {
        const QString& file = review->project().document(index).file;
        QList<const Finding*> findings = findingsBySeverity(*review, index);
        findings.removeIf([](const Finding* finding) { return !finding->stands(); });
        const QString name = file.endsWith(u".md") ? file.section(u'/', -2, -2) : file.section(u'/', -1);
        auto* row = new QListWidgetItem(findings.isEmpty() ? theme::iconOf(Grade::Pass)
                                                           : theme::iconOf(findings.first()->severity),
                                        findings.isEmpty() ? name : name + u" (%1)"_s.arg(findings.size()), m_features);
        row->setData(Qt::UserRole, file);
        row->setToolTip(u"<p>"_s + theme::escaped(file) + u"</p>"_s);
        if (file == m_file || m_features->count() == 1)
            m_features->setCurrentItem(row);
    }
    showGate();
}

void GatePage::showGate()
{
    const QListWidgetItem* row = m_features->currentItem();
    const QString file = row ? row->data(Qt::UserRole).toString() : m_file;
    const int scrolled = std::exchange(m_file, file) == file ? m_report->verticalScrollBar()->value() : 0;
    m_review = row ? m_workspace.session().review() : nullptr;
    m_gate.reset();
    const Gate* gate = row ? &m_gate.emplace(*m_review, m_review->project().indexOfFile(file)) : nullptr;
    const bool isJudged = gate && !gate->verdict().isEmpty();
    m_checklist->present(isJudged ? gate : nullptr);
    m_checklist->setVisible(isJudged);
    m_report->setHtml(gate ? htmlOf(reportOf(*gate, interfaceLanguage())) : QString());
    m_report->verticalScrollBar()->setValue(scrolled);
    m_stamp->setText(isJudged ? say("gate.stamp", interfaceLanguage()) + u' '
                                    + stampStatusOf(*gate).text(interfaceLanguage())
                              : QString());
    m_author->setEnabled(isJudged);
    m_approve->setEnabled(isJudged);
}

} // namespace shallot
