#include "views/table_page.h"

#include "core/report/workbook_export.h"
#include "models/preferences.h"
#include "views/composition.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace shallot {

namespace {

using Model = RequirementsModel;

class RequirementDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        auto* editor = new QPlainTextEdit(parent);
        editor->setTabChangesFocus(true);
        return editor;
    }

    // The editor would turn a no-break space into a plain one.
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        QString text = qobject_cast<QPlainTextEdit*>(editor)->document()->toRawText();
        model->setData(index, text.replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n'));
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect.adjusted(0, 0, 0, option.rect.height()) & editor->parentWidget()->rect());
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = option->text.simplified();
        if (const QVariant grade = index.data(Model::GradeRole); grade.isValid()) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = theme::iconOf(static_cast<Grade>(grade.toInt()));
            option->decorationSize = {16, 16};
        }
    }

    // Enter ends the edit, as in a spreadsheet. With Shift it starts a line.
    bool eventFilter(QObject* editor, QEvent* event) override
    {
        const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (!key || !key->matches(QKeySequence::InsertParagraphSeparator))
            return QStyledItemDelegate::eventFilter(editor, event);
        finishComposing();
        emit commitData(qobject_cast<QWidget*>(editor));
        emit closeEditor(qobject_cast<QWidget*>(editor));
        return true;
    }
};

} // namespace

TablePage::TablePage(Workspace& workspace, Selection& selection, Banners& banners)
    : m_workspace(workspace), m_banners(banners), m_model(new Model(workspace, this)), m_table(new QTableView),
      m_count(plainLabel())
{
    setUpTable();
    const auto review = [this, &selection] {
        if (m_table->currentIndex().isValid())
            selection.selectItem(m_table->currentIndex().data(Model::KeyRole).toString());
    };
    connect(m_table, &QAbstractItemView::activated, this, [this, review](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            m_table->edit(index);
        else
            review();
    });
    m_count->setObjectName(u"requirementCount"_s);
    auto* row = new QHBoxLayout;
    row->addWidget(m_count, 1);
    addButton(row, "reviewRequirement", tr("Show in the document"), review);
    addButton(row, "editStatement", tr("Edit the statement"), [this] {
        const QModelIndex statement = m_table->currentIndex().siblingAtColumn(Model::StatementColumn);
        m_table->setCurrentIndex(statement);
        if (statement.flags().testFlag(Qt::ItemIsEditable))
            m_table->edit(statement);
    });
    auto* columns = new QMenu(this);
    columns->setObjectName(u"columnChoices"_s);
    connect(columns, &QMenu::aboutToShow, this, [this, columns] { offerColumns(*columns); });
    connect(m_table->horizontalHeader(), &QWidget::customContextMenuRequested, columns,
            [columns] { columns->popup(QCursor::pos()); });
    addButton(row, "chooseColumns", tr("Columns"), [] {})->setMenu(columns);
    addButton(row, "exportTable", tr("Export to Excel…"), [this] { askWhereToExport(); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addLayout(row);
    column->addWidget(m_table, 1);
    setFocusProxy(m_table);
}

void TablePage::setUpTable()
{
    m_table->setObjectName(u"requirements"_s);
    m_table->setAccessibleName(tr("Requirements"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new RequirementDelegate(this));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize((fontMetrics().lineSpacing() * 3) + 8);
    QHeaderView* header = m_table->horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    header->setDefaultAlignment(Qt::AlignLeft);
    header->setHighlightSections(false);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, [this, header] {
        if (m_model->rowCount() == 0)
            return;
        m_currentKey = m_table->currentIndex().data(Model::KeyRole).toString();
        m_scrollPosition = m_table->verticalScrollBar()->value();
        for (int column = 0; column < header->count(); ++column) {
            if (!header->isSectionHidden(column))
                m_widths.insert(keyOfColumn(column), header->sectionSize(column));
        }
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &TablePage::restoreView);
}

QString TablePage::keyOfColumn(int column) const
{
    return m_model->headerData(column, Qt::Horizontal, Model::KeyRole).toString();
}

void TablePage::restoreView()
{
    static const QHash<int, int> letters{{Model::StatementColumn, 76},
                                         {Model::OpenColumn, 9},
                                         {Model::FindingsColumn, 40},
                                         {Model::TitleColumn, 26},
                                         {Model::PlaceColumn, 26}};
    if (!m_workspace.isOpen())
        return;
    const QStringList hidden =
        preferences::ofProject(m_workspace.session().settings().root, "hiddenColumns").split(u'\n');
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_table->setColumnHidden(column, m_model->isIdle(column) || hidden.contains(keyOfColumn(column)));
        m_table->setColumnWidth(
            column,
            m_widths.value(keyOfColumn(column), letters.value(column, 18) * fontMetrics().horizontalAdvance(u'x')));
    }
    m_table->setCurrentIndex(m_model->index(std::max(0, m_model->rowOf(m_currentKey)), Model::StatementColumn));
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(m_scrollPosition);
    const auto total = static_cast<int>(m_model->totalCount());
    m_count->setText(m_model->rowCount() == total
                         ? tr("%n requirement(s). The search box above narrows the table.", nullptr, total)
                         : tr("%1 of %n requirement(s) match the search.", nullptr, total).arg(m_model->rowCount()));
}

void TablePage::showRequirement(const QString& key)
{
    if (const int row = m_model->rowOf(key); row >= 0) {
        m_table->setCurrentIndex(m_model->index(row, Model::StatementColumn));
        m_table->scrollTo(m_model->index(row, 0), QAbstractItemView::PositionAtCenter);
    }
}

void TablePage::offerColumns(QMenu& menu)
{
    menu.clear();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (m_model->isIdle(column))
            continue;
        QAction* choice = menu.addAction(
            m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().replace(u'&', u"&&"_s));
        choice->setCheckable(true);
        choice->setChecked(!m_table->isColumnHidden(column));
        connect(choice, &QAction::toggled, this, [this, column](bool isShown) {
            const QString& root = m_workspace.session().settings().root;
            QStringList hidden = preferences::ofProject(root, "hiddenColumns").split(u'\n', Qt::SkipEmptyParts);
            hidden.removeAll(keyOfColumn(column));
            preferences::setOfProject(root, "hiddenColumns",
                                      (isShown ? hidden : hidden << keyOfColumn(column)).join(u'\n'));
            m_table->setColumnHidden(column, !isShown);
        });
    }
}

void TablePage::askWhereToExport()
{
    const Settings& settings = m_workspace.session().settings();
    auto* dialog = new QFileDialog(window(), tr("Export the Table"),
                                   settings.isAssessing() ? settings.assessmentFolder : settings.root, u"*.xlsx"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(u"xlsx"_s);
    dialog->selectFile(u"review-table"_s);
    connect(dialog, &QFileDialog::fileSelected, this, &TablePage::exportTo);
    dialog->open();
}

void TablePage::exportTo(const QString& path)
{
    QList<int> columns;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (!m_table->isColumnHidden(column))
            columns << column;
    }
    const auto write = [path, sheet = NewSheet{tr("Requirements"), m_model->textsOf(columns)}](const Progress&) {
        return writeWorkbook(path, {sheet});
    };
    m_export.start(write, [this, path, rows = m_model->rowCount()](const Result<void>& written) {
        if (written)
            m_banners.post({u"export"_s, Notice::Kind::Success,
                            tr("%n row(s) were written to %1.", nullptr, rows).arg(QDir::toNativeSeparators(path))});
        else
            m_banners.postError(written.error(), u"export"_s);
    });
}

void TablePage::showEvent(QShowEvent* /*event*/)
{
    m_model->setLive(true);
}

void TablePage::hideEvent(QHideEvent* /*event*/)
{
    m_model->setLive(false);
}

} // namespace shallot
