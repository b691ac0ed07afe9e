#include "views/frs/frs_setup.h"

#include "core/frs/frs_state.h"
#include "core/kinds/frs/frs.h"
#include "core/kinds/frs/frs_inputs.h"
#include "core/report/frs_report.h"
#include "models/interface_language.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QRadioButton>
#include <QTreeWidget>

namespace shallot {

namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int isFrsRole = Qt::UserRole + 1;
constexpr int blockersRole = Qt::UserRole + 2;

} // namespace

FrsSetup::FrsSetup(Workspace& workspace, FrsFlow& flow, const Actions& actions)
    : m_workspace(workspace), m_flow(flow), m_sources(new QTreeWidget), m_filter(new QLineEdit),
      m_onlyBlocked(new QCheckBox(tr("Only those with &blockers"))), m_modes(new QButtonGroup(this)),
      m_wording(new QCheckBox(tr("Include findings on the &wording of functional requirements"))),
      m_sync(new QCheckBox(tr("Send each approved FRS to &GitLab at once"))), m_question(plainLabel())
{
    m_sources->setObjectName(u"frsSources"_s);
    m_sources->setAccessibleName(tr("Documents to review"));
    m_sources->setHeaderLabels({tr("Document"), tr("Profile"), tr("Findings")});
    m_sources->setRootIsDecorated(false);
    m_sources->setUniformRowHeights(true);
    m_sources->header()->setStretchLastSection(false);
    m_sources->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_sources->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_filter->setObjectName(u"frsFilter"_s);
    m_filter->setPlaceholderText(tr("Narrow by id, title or file"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_question->setObjectName(u"frsQuestion"_s);
    m_wording->setChecked(true);
    auto* narrowing = new QHBoxLayout;
    narrowing->addWidget(m_filter, 1);
    narrowing->addWidget(m_onlyBlocked);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("Guided FRS review"), 1.3));
    column->addWidget(plainLabel(tr("Nothing is written before you approve it. Tick a document that was not recognised "
                                    "to review it as an FRS all the same.")));
    column->addLayout(narrowing);
    column->addWidget(m_sources, 1);
    auto* modes = new QVBoxLayout;
    for (const OutputMode mode : {OutputMode::ReportOnly, OutputMode::Interactive, OutputMode::AutoApply}) {
        auto* choice = new QRadioButton(sayName<outputModeNames>("frs.mode.", mode, interfaceLanguage()));
        choice->setChecked(mode == OutputMode::Interactive);
        m_modes->addButton(choice, static_cast<int>(mode));
        modes->addWidget(choice);
    }
    auto* ticks = new QVBoxLayout;
    ticks->addWidget(m_wording);
    ticks->addWidget(m_sync);
    ticks->addStretch();
    auto* options = new QHBoxLayout;
    options->addLayout(modes, 1);
    options->addLayout(ticks, 1);
    column->addLayout(options);
    column->addWidget(m_question);
    auto* buttons = new QHBoxLayout;
    m_start = addButton(buttons, "frsStart", {}, [this] { start(); });
    buttons->addStretch();
    for (const ActionId id : {ActionId::FetchIssues, ActionId::NewFrs})
        addButton(buttons, "", actions[id]->iconText() + u'…', [action = actions[id]] { action->trigger(); });
    column->addLayout(buttons);
    setFocusProxy(m_start);
    connect(m_filter, &QLineEdit::textChanged, this, &FrsSetup::narrow);
    connect(m_onlyBlocked, &QCheckBox::toggled, this, &FrsSetup::narrow);
    connect(m_sources, &QTreeWidget::itemChanged, this, &FrsSetup::narrow);
    connect(m_sources, &QTreeWidget::currentItemChanged, this, &FrsSetup::currentChanged);
    connect(m_wording, &QCheckBox::toggled, this, &FrsSetup::listSources);
    connect(&workspace, &Workspace::reviewChanged, this, &FrsSetup::listSources);
    connect(&workspace, &Workspace::closed, m_sources, &QTreeWidget::clear);
    connect(&workspace, &Workspace::opened, this,
            [this] { m_sync->setChecked(!frsInputsOf(m_workspace.session().settings()).issues.instance.isEmpty()); });
}

void FrsSetup::showEvent(QShowEvent* /*event*/)
{
    listSources();
}

void FrsSetup::listSources()
{
    if (!isVisible() || !m_workspace.isOpen())
        return;
    const Review& review = m_workspace.review();
    const Language language = interfaceLanguage();
    QHash<QString, Qt::CheckState> ticked;
    for (int row = 0; row < m_sources->topLevelItemCount(); ++row)
        ticked.insert(m_sources->topLevelItem(row)->data(0, fileRole).toString(),
                      m_sources->topLevelItem(row)->checkState(0));
    const int current = m_sources->currentIndex().row();
    m_sources->clear();
    QStringList files;
    for (const DocumentPtr& document : review.project().documents()) {
        if (mayBeFrs(*document))
            files << document->file;
    }
    QList<QTreeWidgetItem*> rows;
    for (const FrsResult& result : frsRunOf(review, files, OutputMode::ReportOnly, !m_wording->isChecked()).results) {
        const Frs* frs = frsOf(review.project().document(review.project().indexOfFile(result.file)));
        auto* row = rows.emplace_back(
            new QTreeWidgetItem({frsNameOf(result, language), frs ? frs->profile->name : QString(),
                                 frs ? frsCountsOf(result, language) : say("frs.notRecognised", language)}));
        const Grade grade =
            result.counts[0] > 0 ? Grade::Fail : (result.counts[1] > 0 ? Grade::NeedsWork : Grade::Pass);
        row->setIcon(2, theme::iconOf(frs ? grade : Grade::NotChecked));
        row->setCheckState(0, ticked.value(result.file, frs ? Qt::Checked : Qt::Unchecked));
        row->setData(0, fileRole, result.file);
        row->setData(0, isFrsRole, frs != nullptr);
        row->setData(0, blockersRole, result.counts[0]);
    }
    m_sources->addTopLevelItems(rows);
    const auto firstFrs =
        std::ranges::find_if(rows, [](const QTreeWidgetItem* row) { return row->data(0, isFrsRole).toBool(); });
    m_sources->setCurrentItem(rows.value(current, rows.value(firstFrs - rows.begin())));
    m_sync->setVisible(!frsInputsOf(review.settings()).issues.instance.isEmpty());
    narrow();
}

qsizetype FrsSetup::currentDocument() const
{
    const QTreeWidgetItem* row = m_sources->currentItem();
    return row && m_workspace.isOpen() ? m_workspace.review().project().indexOfFile(row->data(0, fileRole).toString())
                                       : -1;
}

void FrsSetup::narrow()
{
    int chosen = 0;
    for (int i = 0; i < m_sources->topLevelItemCount(); ++i) {
        QTreeWidgetItem* row = m_sources->topLevelItem(i);
        row->setHidden(!row->text(0).contains(m_filter->text().trimmed(), Qt::CaseInsensitive)
                       || (m_onlyBlocked->isChecked() && row->data(0, blockersRole) == 0));
        chosen += !row->isHidden() && row->checkState(0) == Qt::Checked ? 1 : 0;
    }
    m_hasAsked = false;
    const bool isNarrowed = m_onlyBlocked->isChecked() || !m_filter->text().isEmpty();
    m_question->setText(chosen == 0 && !isNarrowed ? say("frs.noneFound", interfaceLanguage()) : QString());
    m_question->setVisible(!m_question->text().isEmpty());
    m_start->setText(tr("&Start with %n FRS", nullptr, chosen));
    m_start->setEnabled(chosen > 0);
}

FrsFlow::Plan FrsSetup::plan() const
{
    FrsFlow::Plan plan{.mode = static_cast<OutputMode>(m_modes->checkedId()),
                       .contractOnly = !m_wording->isChecked(),
                       .syncsAtOnce = m_sync->isChecked()};
    for (int i = 0; i < m_sources->topLevelItemCount(); ++i) {
        const QTreeWidgetItem* row = m_sources->topLevelItem(i);
        const bool isTicked = row->checkState(0) == Qt::Checked;
        // One that is no FRS goes along unticked, so that the report names it as skipped.
        if (!row->isHidden() && (isTicked || !row->data(0, isFrsRole).toBool()))
            plan.files << row->data(0, fileRole).toString();
        if (!row->isHidden() && isTicked)
            plan.forced << plan.files.last();
    }
    return plan;
}

void FrsSetup::start()
{
    const FrsFlow::Plan chosen = plan();
    if (chosen.forced.size() <= largeBatch || std::exchange(m_hasAsked, true)) {
        m_flow.start(chosen);
        return;
    }
    m_question->setText(say("frs.largeBatch", interfaceLanguage(), {QString::number(chosen.forced.size())}));
    m_question->show();
    m_start->setText(tr("&Yes, review all %1").arg(chosen.forced.size()));
}

} // namespace shallot
