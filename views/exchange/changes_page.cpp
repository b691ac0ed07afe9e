#include "views/exchange/changes_page.h"

#include "core/exchange/carry_over.h"
#include "core/exchange/change_report.h"
#include "core/exchange/item_difference.h"
#include "core/pdf/change_pages.h"
#include "models/interface_language.h"
#include "views/change_delegate.h"
#include "views/exchange/file_questions.h"
#include "views/explanation_html.h"
#include "views/panes/pane.h"
#include "views/widgets.h"

#include <QDir>
#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>

namespace shallot {

namespace {

// Measuring every row of a large comparison would stall the window.
void fitRowsInSight(QTableView& table)
{
    for (int row = std::max(0, table.rowAt(0));
         row < table.model()->rowCount() && table.rowViewportPosition(row) < table.viewport()->height(); ++row)
        table.resizeRowToContents(row);
}

} // namespace

ChangesPage::ChangesPage(Workspace& workspace, Selection& selection, Banners& banners)
    : m_workspace(workspace), m_selection(selection), m_banners(banners),
      m_changes(new ComparisonModel(ComparisonModel::Subject::Requirements, this)),
      m_fates(new ComparisonModel(ComparisonModel::Subject::Findings, this)), m_summary(plainLabel()),
      m_detail(new QTextBrowser)
{
    const Language language = interfaceLanguage();
    m_summary->setObjectName(u"changeSummary"_s);
    m_table = addTable(m_changes, u"changes"_s, {11, 16, 0, 0, 16, 26});
    m_table->hideColumn(static_cast<int>(ChangeColumn::Impact));
    auto* delegate =
        new ChangeDelegate(static_cast<int>(ChangeColumn::Before), static_cast<int>(ChangeColumn::After), this);
    for (const ChangeColumn column : {ChangeColumn::Before, ChangeColumn::After})
        m_table->setItemDelegateForColumn(static_cast<int>(column), delegate);
    auto* impact = new Pane(tr("Impact down the links"));
    m_detail->setFrameShape(QFrame::NoFrame);
    impact->setContent(m_detail, u"impact"_s);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(m_table);
    rows->addWidget(impact);
    rows->setSizes({7800, 2200});
    auto* tabs = new QTabWidget;
    tabs->addTab(rows, say("compare.requirements", language));
    tabs->addTab(addTable(m_fates, u"fates"_s, {12, 26, 12, 0, 16}), say("compare.findings", language));

    auto* buttons = new QHBoxLayout;
    addButton(buttons, "earlierFile", tr("Earlier File…"), [this] { askForEarlier(false); });
    addButton(buttons, "earlierFolder", tr("Earlier Folder…"), [this] { askForEarlier(true); });
    buttons->addStretch();
    m_carry = addButton(buttons, "carryOver", tr("Carry Decisions Over"), [this] { carryDecisionsOver(); });
    m_export = addButton(buttons, "exportChanges", tr("Export the Change Report…"), [this] { exportReport(); });
    auto* column = new QVBoxLayout(this);
    column->addLayout(buttons);
    column->addWidget(m_summary);
    column->addWidget(tabs, 1);
    setFocusProxy(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ChangesPage::showDetail);
    connect(&workspace, &Workspace::reviewChanged, this, &ChangesPage::refresh);
    connect(&workspace, &Workspace::closed, this, [this] {
        m_loading.cancel();
        m_comparing.cancel();
        m_earlier.reset();
        show(nullptr, 0);
    });
    show(nullptr, 0);
}

// A column with no width takes what is left.
QTableView* ChangesPage::addTable(ComparisonModel* model, const QString& name, const QList<int>& characters)
{
    auto* table = new QTableView;
    table->setObjectName(name);
    table->setAccessibleName(
        say(model == m_fates ? MessageId("compare.findings") : "compare.requirements", interfaceLanguage()));
    table->setModel(model);
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    for (int column = 0; column < characters.size(); ++column) {
        if (characters[column] == 0)
            table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            table->setColumnWidth(column, table->fontMetrics().averageCharWidth() * characters[column]);
    }
    const auto fit = [table] { fitRowsInSight(*table); };
    connect(table->verticalScrollBar(), &QScrollBar::valueChanged, table, fit, Qt::QueuedConnection);
    connect(table->verticalScrollBar(), &QScrollBar::rangeChanged, table, fit, Qt::QueuedConnection);
    connect(table->horizontalHeader(), &QHeaderView::sectionResized, table, fit, Qt::QueuedConnection);
    connect(model, &QAbstractItemModel::modelReset, table, fit, Qt::QueuedConnection);
    connect(table, &QTableView::activated, this, &ChangesPage::goToRow);
    return table;
}

void ChangesPage::askForEarlier(bool isFolder)
{
    askForDelivery(window(), tr("The Earlier Delivery"), m_workspace.session().settings().root, isFolder,
                   [this](const QString& path) { load(path); });
}

void ChangesPage::load(const QString& path)
{
    const OpenOptions& own = m_workspace.session().options();
    const OpenOptions options{.paths = {path}, .context = own.context, .style = own.style};
    m_banners.post({u"compare"_s, Notice::Kind::Information, tr("Reading the earlier delivery…")});
    m_loading.start(
        [options](const Progress& progress) {
            return loadProject(options, progress).map([](const Loaded& loaded) { return loaded.review; });
        },
        [this](const Result<ReviewPtr>& earlier) {
            m_banners.dismiss(u"compare"_s);
            if (earlier)
                compareWith(*earlier);
            else
                m_banners.postError(earlier.error(), u"compare"_s);
        });
}

void ChangesPage::compareWith(const ReviewPtr& earlier)
{
    m_earlier = earlier;
    m_summary->setText(tr("Comparing…"));
    emit earlierChosen();
    refresh();
}

void ChangesPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ChangesPage::refresh()
{
    if (!m_earlier || !isVisible() || !m_workspace.isOpen() || m_workspace.isOpening())
        return;
    const ReviewPtr now = m_workspace.session().review();
    if (m_comparison && &m_comparison->old() == m_earlier.get() && &m_comparison->now() == now.get())
        return;
    m_comparing.start(
        [earlier = m_earlier, now](const Progress&) {
            const auto comparison = std::make_shared<const Comparison>(earlier, now);
            return std::pair(comparison, carryOver(*comparison, {}).decisions.size());
        },
        [this](const std::pair<ComparisonPtr, qsizetype>& result) { show(result.first, result.second); });
}

void ChangesPage::show(const ComparisonPtr& comparison, qsizetype carriable)
{
    const int row = std::max(0, m_table->currentIndex().row());
    m_comparison = comparison;
    m_changes->show(comparison);
    m_fates->show(comparison);
    m_summary->setText(
        comparison ? summaryLines(*comparison, interfaceLanguage()).join(u'\n')
                   : tr("Choose an earlier delivery of this specification, in any format, to see what has changed."));
    m_carry->setEnabled(carriable > 0);
    m_export->setEnabled(comparison != nullptr);
    m_table->selectRow(row);
    showDetail();
}

void ChangesPage::showDetail()
{
    const int row = m_table->currentIndex().row();
    if (!m_comparison || row < 0) {
        m_detail->clear();
        return;
    }
    constexpr qsizetype mostShown = 500;
    const RequirementChange& change = m_comparison->changes()[row];
    const QStringList names = impactNames(*m_comparison, change, interfaceLanguage());
    const QList<AffectedItem> affected = m_comparison->impactOf(change);
    ReportDocument lines;
    for (qsizetype i = 0; i < std::min(affected.size(), mostShown); ++i)
        lines << doc::paragraph(doc::bold(names[i]) + u"\u00A0 "_s
                                + wordsToCompare(m_comparison->now().project().item(affected[i].item)).simplified());
    if (affected.size() > mostShown)
        lines << doc::paragraph(doc::quiet(tr("The change report lists all %1.").arg(affected.size())));
    if (affected.isEmpty())
        lines << doc::paragraph(doc::quiet(say("compare.noImpact", interfaceLanguage())));
    m_detail->setHtml(htmlOf(lines));
}

void ChangesPage::goToRow(const QModelIndex& index)
{
    if (index.model() == m_fates) {
        if (const Finding* finding = m_comparison->findings()[index.row()].now)
            m_selection.selectFinding(finding->id());
    } else if (const ItemRef item = m_comparison->changes()[index.row()].now; item.isValid()) {
        m_selection.selectItem(m_comparison->now().project().item(item).key);
    }
}

void ChangesPage::carryDecisionsOver()
{
    const auto plan = [earlier = m_earlier](Session& session) -> Result<Step> {
        return carryOver(Comparison(earlier, session.review()), session.reviewer());
    };
    m_workspace.makeStep(Freshness::WholeProject, plan, m_carry->text(), this, [this](const Step* step) {
        if (step)
            m_banners.post({u"compare"_s, Notice::Kind::Success,
                            say("compare.carried", interfaceLanguage(), {QString::number(step->decisions.size())})});
    });
}

void ChangesPage::exportReport()
{
    const auto write = [this, comparison = m_comparison, language = interfaceLanguage()](const QString& path) {
        m_banners.post({u"export"_s, Notice::Kind::Information, tr("Writing the report…")});
        m_exporting.start(
            [=](const Progress& progress) { return writeChangeReport(*comparison, path, language, progress); },
            [this, path](const Result<void>& written) {
                if (written)
                    m_banners.post(noticeOfFile(tr("The report is in %1.").arg(QDir::toNativeSeparators(path)), path));
                else
                    m_banners.postError(written.error(), u"export"_s);
            });
    };
    askWhereToSave(window(), say("compare.title", interfaceLanguage()),
                   QDir(m_workspace.session().settings().root).filePath(u"changes"_s), {u"pdf"_s, u"xlsx"_s}, write);
}

} // namespace shallot
