#include "views/mapping_dialog.h"

#include "models/interface_language.h"
#include "models/selection.h"
#include "models/workspace.h"
#include "views/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QTableView>

namespace shallot {

namespace {

ReviewPtr latestReviewOf(Workspace& workspace)
{
    workspace.catchUp();
    return workspace.session().review();
}

QComboBox* makeChoice(const QString& name)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(12);
    return choice;
}

} // namespace

MappingDialog::MappingDialog(Workspace& workspace, const Selection& selection, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_model(latestReviewOf(workspace)), m_tables(makeChoice(u"tables"_s)),
      m_way(makeChoice(u"way"_s)), m_headerRow(new QSpinBox), m_summary(new QLabel)
{
    setWindowTitle(tr("Table Mapping"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* preview = new QTableView;
    preview->setObjectName(u"preview"_s);
    preview->setAccessibleName(tr("Requirements that are read"));
    preview->setModel(&m_model);
    preview->setTabKeyNavigation(false);
    preview->setWordWrap(false);
    preview->setSelectionBehavior(QAbstractItemView::SelectRows);
    preview->verticalHeader()->hide();
    preview->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 20);
    preview->horizontalHeader()->setSectionResizeMode(MappingModel::Statement, QHeaderView::Stretch);
    m_summary->setObjectName(u"summary"_s);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeControls());
    column->addWidget(m_summary);
    column->addWidget(preview, 1);
    column->addWidget(buttons);
    fitDialog(*this, {1080, 620});

    connect(buttons, &QDialogButtonBox::accepted, this, &MappingDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&workspace, &Workspace::closed, this, &QDialog::reject);
    connect(&workspace, &Workspace::failed, this,
            [this](const Error& error) { m_summary->setText(error.in(interfaceLanguage())); });
    connect(&m_model, &QAbstractItemModel::modelReset, this, &MappingDialog::showReading);
    offerTables(selection);
}

QLayout* MappingDialog::makeControls()
{
    auto* grid = new QGridLayout;
    const auto add = [grid](const QString& title, QWidget* field, int row, int column, int span = 1) {
        auto* label = new QLabel(title);
        label->setBuddy(field);
        grid->addWidget(label, row, column, 1, span);
        grid->addWidget(field, row + 1, column, 1, span);
    };
    add(tr("&Table:"), m_tables, 0, 0, 3);
    add(tr("&Read it:"), m_way, 0, 3, 2);
    add(tr("&Header row:"), m_headerRow, 2, 0);
    m_way->addItems(
        {tr("As Shallot guesses"), tr("With the columns below"), tr("Not at all: it holds no requirements")});
    m_headerRow->setObjectName(u"headerRow"_s);
    m_headerRow->setRange(0, 1 << 20);
    m_headerRow->setSpecialValueText(tr("None"));
    m_headerRow->setKeyboardTracking(false);
    connect(m_way, &QComboBox::activated, this, [this](int way) { tryWay(static_cast<Way>(way)); });
    connect(m_headerRow, &QSpinBox::valueChanged, this, [this](int row) {
        // The columns are guessed anew under another header, and then stated, so that the table is read whatever it
        // seems.
        m_model.setMapping(Mapping{.headerRow = row});
        tryWay(Way::AsStated);
    });
    const QStringList titles{tr("&Id:"), tr("St&atement:"), tr("Titl&e:"), tr("&Links:")};
    for (const MappedPart part : allMappedParts) {
        const int index = static_cast<int>(part);
        m_columns[part] = makeChoice(mappedPartNames.nameOf(part));
        add(titles[index], m_columns[part], 2, index + 1);
        grid->setColumnStretch(index + 1, 1);
        connect(m_columns[part], &QComboBox::activated, this, [this] { tryWay(Way::AsStated); });
    }
    return grid;
}

// It starts at the table of the selected requirement, or else at one that is in doubt.
void MappingDialog::offerTables(const Selection& selection)
{
    const Project& project = m_model.project();
    const QList<TableRef> tables = tablesOf(project);
    if (tables.isEmpty()) {
        m_summary->setText(
            tr("The project has no table to map. Tables come from Word, Excel, CSV, ReqIF, PDF and HWPX files."));
        for (QWidget* field : findChildren<QComboBox*>())
            field->setEnabled(false);
        m_headerRow->setEnabled(false);
        return;
    }
    for (const TableRef table : tables) {
        const TableReading& reading = table.in(project);
        m_tables->addItem(reading.keyIn(project.document(table.document).file).replace(u'#', u" › "_s) + u"  ·  "_s
                          + tr("%n requirement(s)", nullptr, static_cast<int>(reading.requirements)));
    }
    const auto first = std::ranges::max_element(tables, {}, [&](TableRef table) {
        const bool isInDocument = table.document == selection.document();
        const TableReading& reading = table.in(project);
        return std::tuple(isInDocument && selection.item().isValid()
                              && reading.source.contains(project.item(selection.item()).source.begin),
                          reading.isUncertain, isInDocument, reading.requirements);
    });
    m_tables->setCurrentIndex(static_cast<int>(first - tables.begin()));
    m_model.show(*first);
    connect(m_tables, &QComboBox::currentIndexChanged, this,
            [this, tables](int index) { m_model.show(tables[index]); });
}

void MappingDialog::showReading()
{
    constexpr qsizetype longestName = 50;
    const TableReading& reading = m_model.reading();
    const auto mapping = m_model.mapping();
    const bool isSkipped = mapping && mapping->isSkipped;
    m_way->setCurrentIndex(static_cast<int>(mapping ? Way::AsStated : Way::Guessed) + int{isSkipped});
    const bool hasColumns = !isSkipped && reading.kind != TableReading::Kind::Cards;
    const QSignalBlocker blocker(m_headerRow);
    m_headerRow->setValue(mapping.value_or(Mapping()).headerRow.value_or(reading.headerRow.value_or(0)));
    m_headerRow->setEnabled(hasColumns && reading.headerRow);
    for (const MappedPart part : allMappedParts) {
        QComboBox* choice = m_columns[part];
        choice->clear();
        choice->addItem(tr("None"), Mapping::noColumn.toString());
        for (const auto& [name, header, sample] : reading.columns)
            choice->addItem(name == header
                                ? name
                                : name + u": "_s + (header.isEmpty() ? sample : header).simplified().left(longestName),
                            name);
        choice->setCurrentIndex(std::max(0, choice->findData(reading.chosen.value(part))));
        choice->setEnabled(hasColumns);
    }
    m_summary->setText(summary());
}

QString MappingDialog::summary() const
{
    const TableReading& reading = m_model.reading();
    const int count = m_model.rowCount();
    if (reading.kind == TableReading::Kind::Cards)
        return tr("Read as cards of labels and values: %n requirement(s).", nullptr, count);
    if (reading.isUncertain)
        return tr("This guess is not certain. If the %n requirement(s) below are right, choose “With the columns "
                  "below” and save.",
                  nullptr, count);
    if (count > 0)
        return tr("Read as one requirement a row: %n requirement(s).", nullptr, count);
    return tr("No requirement is read from this table. If it holds some, choose the column of their statements.");
}

void MappingDialog::tryWay(Way way)
{
    Mapping mapping{.isSkipped = way == Way::Skipped};
    if (way == Way::AsStated) {
        if (m_model.reading().headerRow)
            mapping.headerRow = m_headerRow->value();
        for (const MappedPart part : allMappedParts)
            mapping.columns.insert(part, m_columns[part]->currentData().toString());
    }
    m_model.setMapping(way == Way::Guessed ? std::nullopt : std::optional(mapping));
}

void MappingDialog::accept()
{
    if (m_model.changes().isEmpty() || m_workspace.configure(m_model.changes()))
        QDialog::accept();
}

} // namespace shallot
