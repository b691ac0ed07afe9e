#include "views/coverage/coverage_page.h"

#include "core/pdf/pdf_report.h"
#include "models/interface_language.h"
#include "views/assess/remark_dialog.h"
#include "views/exchange/file_questions.h"
#include "views/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QSplitter>

namespace shallot {

CoveragePage::CoveragePage(Workspace& workspace, Selection& selection, Banners& banners)
    : Pane(tr("Coverage")), m_workspace(workspace), m_banners(banners), m_model(new CoverageModel(this)),
      m_table(new MatrixView(*m_model)), m_graph(new NeighbourGraph), m_rows(new QComboBox), m_columns(new QComboBox),
      m_onlyGaps(new QCheckBox(tr("Only gaps")))
{
    m_table->setObjectName(u"coverage"_s);
    m_table->setAccessibleName(say("trace.title", interfaceLanguage()));
    auto* neighbours = new Pane(tr("Neighbours"));
    neighbours->setDetail(tr("Parents on the left, children and tests (dashed) on the right"));
    neighbours->setContent(m_graph, u"neighbours"_s);
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_table);
    split->addWidget(neighbours);
    split->setSizes({6800, 3200});
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(buildControls());
    column->addWidget(split, 1);
    content->setFocusProxy(m_table);
    setContent(content, u"coveragePage"_s);
    connect(&workspace, &Workspace::reviewChanged, this, &CoveragePage::refresh);
    connect(&workspace, &Workspace::closed, this, [this] {
        m_tracing.cancel();
        present({});
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { showNeighboursOf(m_model->itemAt(index.row())); });
    connect(m_graph, &NeighbourGraph::chosen, this, &CoveragePage::goTo);
    connect(m_table, &QTableView::activated, this, [&selection](const QModelIndex& index) {
        selection.selectItem(index.data(CoverageModel::KeyRole).toString());
    });
}

QLayout* CoveragePage::buildControls()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 0);
    for (const auto& [box, name, title] :
         {std::tuple{m_rows, u"coverageRows"_s, tr("Rows")}, {m_columns, u"coverageColumns"_s, tr("Columns")}}) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        row->addWidget(plainLabel(title));
        row->addWidget(box, 1);
        connect(box, &QComboBox::activated, this, &CoveragePage::refresh);
    }
    row->addWidget(m_onlyGaps);
    connect(m_onlyGaps, &QCheckBox::toggled, this, [this] { present(Coverage(m_model->coverage())); });
    m_justify = addButton(row, "coverageJustify", tr("&Justify as Derived…"), [this] {
        if (const ItemRef item = m_workspace.review().project().findKey(m_centreKey); item.isValid())
            (new RemarkDialog(m_workspace, item, this))->askForJustification();
    });
    addButton(row, "coverageExport", tr("Exp&ort…"), [this] {
        const Settings& settings = m_workspace.session().settings();
        askWhereToSave(
            this, tr("Export the Trace Matrix"),
            QDir(settings.isAssessing() ? settings.assessmentFolder : settings.root).filePath(u"trace-matrix"_s),
            {u"xlsx"_s, u"csv"_s, u"pdf"_s}, [this](const QString& path) { exportTo(path); });
    });
    return row;
}

void CoveragePage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void CoveragePage::refresh()
{
    if (!isVisible() || !m_workspace.isOpen())
        return;
    m_tracing.start(
        [review = m_workspace.session().review(), rows = m_rows->currentData().toString(),
         columns = m_columns->currentData().toString()](const Progress&) { return Coverage(review, rows, columns); },
        [this](const Coverage& coverage) { present(coverage); });
}

void CoveragePage::present(const Coverage& coverage)
{
    const Language language = interfaceLanguage();
    const TraceMatrix& matrix = coverage.matrix;
    const Coverage& before = m_model->coverage();
    const bool hasOtherSides = !before.review || before.matrix.from != matrix.from || before.matrix.to != matrix.to;
    for (QComboBox* box : before.sides == coverage.sides ? QList<QComboBox*>() : QList{m_rows, m_columns}) {
        box->clear();
        for (const TraceSide& side : coverage.sides)
            box->addItem(box == m_columns && side == TraceSide() ? tr("Parents, children and tests")
                                                                 : side.title(language),
                         side.key());
        box->setCurrentIndex(box->findData((box == m_rows ? matrix.from : matrix.to).key()));
    }
    const QString key = m_centreKey;
    m_model->show(coverage, m_onlyGaps->isChecked());
    if (hasOtherSides)
        m_table->fitColumns();
    if (coverage.review && coverage.review->graph().isEmpty())
        setDetail(tr("No links were found. Project Settings can name the fields that hold them."));
    else
        setDetail(
            matrix.summary(language) + u' '
            + (matrix.isGrid() ? say("trace.signs", language) : tr("(?) marks an id that is not in the project.")));
    showNeighboursOf({});
    m_table->selectRow(std::max(0, m_model->rowOf(key)));
}

void CoveragePage::showNeighboursOf(ItemRef item)
{
    const ReviewPtr& review = m_model->coverage().review;
    m_centreKey = item.isValid() ? review->project().item(item).key : QString();
    m_justify->setEnabled(item.isValid() && review->graph().seriesOf(item)
                          && !review->graph().has(item, Relation::Kind::Parent));
    m_graph->showAround(m_model->coverage(), item);
}

void CoveragePage::goTo(const QString& key)
{
    if (const int row = m_model->rowOf(key); row >= 0)
        m_table->selectRow(row);
    else
        m_table->selectionModel()->clear();
    if (const ReviewPtr& review = m_model->coverage().review)
        showNeighboursOf(review->project().findKey(key));
}

void CoveragePage::exportTo(const QString& path)
{
    m_tracing.finish();
    m_exporting.start(
        [coverage = m_model->coverage(), path, language = interfaceLanguage()](const Progress& progress) {
            return writeTraceMatrix(*coverage.review, coverage.matrix, path, language, progress);
        },
        [this, path](const Result<void>& written) {
            if (written)
                m_banners.post(noticeOfFile(tr("The matrix is in %1.").arg(QDir::toNativeSeparators(path)), path));
            else
                m_banners.postError(written.error(), u"export"_s);
        });
}

} // namespace shallot
