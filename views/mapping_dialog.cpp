#include "views/mapping_dialog.h"
#include "views/settings/configuring.h"

#include "models/interface_language.h"
#include "models/selection.h"
#include "models/workspace.h"
#include "views/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTableView>

namespace shallot {

namespace {

QComboBox* makeChoice(const QString& name)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(12);
    return choice;
}

QString titleOf(const TableReading::Column& column)
{
    constexpr qsizetype longestName = 50;
    const QString& words = column.header.isEmpty() ? column.sample : column.header;
    return column.name == column.header ? column.name : column.name + u": "_s + words.simplified().left(longestName);
}

// A filter may call its column by the header or by the letter. Empty if it does not name the column.
QString keyOfColumn(const Mapping::Filter& filter, const TableReading::Column& column)
{
    const QStringList keys = filter.keys();
    const auto key = std::ranges::find_if(keys, [&](const QString& name) { return column.isCalled(name); });
    return key == keys.end() ? QString() : *key;
}

QString worded(MessageId id, const QStringList& arguments = {})
{
    return Message{id, arguments}.in(interfaceLanguage());
}

} // namespace

MappingDialog::MappingDialog(Workspace& workspace, const Selection& selection, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_model(workspace.session().review()), m_tables(makeChoice(u"tables"_s)),
      m_way(makeChoice(u"way"_s)), m_headerRow(new QSpinBox), m_filterColumn(makeChoice(u"filterColumn"_s)),
      m_filterValues(new QListWidget), m_summary(new QLabel)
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
    column->addLayout(makeFilter());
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

QLayout* MappingDialog::makeFilter()
{
    auto* grid = new QGridLayout;
    for (const auto& [id, field] : {std::pair<MessageId, QWidget*>{MessageId("mapping.filterColumn"), m_filterColumn},
                                    {MessageId("mapping.filterValues"), m_filterValues}}) {
        auto* label = new QLabel(worded(id));
        label->setBuddy(field);
        const int column = int{field == m_filterValues};
        grid->addWidget(label, 0, column);
        grid->addWidget(field, 1, column, Qt::AlignTop);
        grid->setColumnStretch(column, 1 + 2 * column);
    }
    m_filterValues->setObjectName(u"filterValues"_s);
    m_filterValues->setAccessibleName(worded("mapping.filterValues").remove(u'&'));
    m_filterValues->setFlow(QListView::LeftToRight);
    m_filterValues->setWrapping(true);
    m_filterValues->setResizeMode(QListView::Adjust);
    m_filterValues->setSpacing(2);
    m_filterValues->setFixedHeight(fontMetrics().height() * 7 / 2);
    m_filterValues->setEnabled(false);
    connect(m_filterColumn, &QComboBox::activated, this, &MappingDialog::showValues);
    // Queued, since the list is filled anew in the course of it.
    connect(m_filterValues, &QListWidget::itemChanged, this, &MappingDialog::filterByValues, Qt::QueuedConnection);
    return grid;
}

// It offers the columns that have few values, and stays at the one that was chosen or else at one that filters.
void MappingDialog::showFilter()
{
    const Mapping mapping = m_model.mapping().value_or(Mapping());
    const QList<TableReading::Column>& columns = m_model.reading().columns;
    int chosen = m_filterColumn->currentIndex() > 0 ? m_filterColumn->currentData().toInt() : -1;
    m_filterColumn->clear();
    m_filterColumn->addItem(tr("None"), -1);
    for (int i = 0; i < columns.size(); ++i) {
        const bool filters =
            !(keyOfColumn(mapping.only, columns[i]) + keyOfColumn(mapping.except, columns[i])).isEmpty();
        if (filters || columns[i].values.size() > 1)
            m_filterColumn->addItem(filters ? worded("mapping.filtered", {titleOf(columns[i])}) : titleOf(columns[i]),
                                    i);
        chosen = chosen < 0 && filters ? i : chosen;
    }
    m_filterColumn->setCurrentIndex(std::max(0, m_filterColumn->findData(chosen)));
    showValues();
}

void MappingDialog::showValues()
{
    constexpr qsizetype longestValue = 40;
    const Mapping mapping = m_model.mapping().value_or(Mapping());
    const TableReading::Column column = m_model.reading().columns.value(m_filterColumn->currentData().toInt());
    const QString only = keyOfColumn(mapping.only, column);
    const QStringList excepted = mapping.except.value(keyOfColumn(mapping.except, column));
    const int current = m_filterValues->currentRow();
    m_filterValues->clear();
    for (const QString& value : column.values) {
        auto* entry = new QListWidgetItem(value.isEmpty() ? worded("mapping.emptyValue") : value.left(longestValue));
        const bool isRead = (only.isEmpty() || mapping.only.value(only).contains(value, Qt::CaseInsensitive))
                            && !excepted.contains(value, Qt::CaseInsensitive);
        entry->setCheckState(isRead ? Qt::Checked : Qt::Unchecked);
        m_filterValues->addItem(entry);
    }
    m_filterValues->setCurrentRow(current);
    m_filterValues->setEnabled(m_filterColumn->isEnabled() && !column.values.isEmpty());
}

// What is unticked is stored, so that a value which the file gains later is read.
void MappingDialog::filterByValues()
{
    const TableReading::Column column = m_model.reading().columns.value(m_filterColumn->currentData().toInt());
    Mapping mapping = statedMapping();
    mapping.only.remove(keyOfColumn(mapping.only, column));
    mapping.except.remove(keyOfColumn(mapping.except, column));
    for (int i = 0; i < m_filterValues->count(); ++i) {
        if (m_filterValues->item(i)->checkState() == Qt::Unchecked)
            mapping.except[column.header.isEmpty() ? column.name : column.header] << column.values.value(i);
    }
    m_model.setMapping(mapping);
}

// It starts at the table of the selected requirement, or else at one that is in doubt.
void MappingDialog::offerTables(const Selection& selection)
{
    const Project& project = m_model.project();
    const QList<TableRef> tables = tablesOf(project);
    if (tables.isEmpty()) {
        m_summary->setText(
            tr("The project has no table to map. Tables come from office files, CSV, ReqIF, PDF and web pages."));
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
    connect(m_tables, &QComboBox::currentIndexChanged, this, [this, tables](int index) {
        m_filterColumn->clear();
        m_model.show(tables[index]);
    });
}

void MappingDialog::showReading()
{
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
        for (const TableReading::Column& column : reading.columns)
            choice->addItem(titleOf(column), column.name);
        choice->setCurrentIndex(std::max(0, choice->findData(reading.chosen.value(part))));
        choice->setEnabled(hasColumns);
    }
    m_filterColumn->setEnabled(hasColumns);
    showFilter();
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

Mapping MappingDialog::statedMapping() const
{
    const Mapping before = m_model.mapping().value_or(Mapping());
    Mapping mapping{.only = before.only, .except = before.except};
    if (m_model.reading().headerRow)
        mapping.headerRow = m_headerRow->value();
    for (const MappedPart part : allMappedParts)
        mapping.columns.insert(part, m_columns[part]->currentData().toString());
    return mapping;
}

void MappingDialog::tryWay(Way way)
{
    const Mapping mapping = way == Way::AsStated ? statedMapping() : Mapping{.isSkipped = way == Way::Skipped};
    m_model.setMapping(way == Way::Guessed ? std::nullopt : std::optional(mapping));
}

void MappingDialog::accept()
{
    acceptOnceConfigured(*this, m_workspace, m_model.changes());
}

} // namespace shallot
