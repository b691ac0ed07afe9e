#include "views/rewrites_dialog.h"

#include "views/change_delegate.h"
#include "views/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

namespace shallot {

RewritesDialog::RewritesDialog(ReviewPtr review, const QList<RewritesModel::Scope>& preferred, QWidget* parent)
    : QDialog(parent), m_model(std::move(review)), m_table(new QTableView)
{
    setWindowTitle(tr("Apply Rewrites"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* choice = new QComboBox;
    choice->setObjectName(u"rewriteScope"_s);
    const auto scopes = m_model.scopes();
    for (const auto& [scope, count] : scopes)
        choice->addItem(u"%1 (%2)"_s.arg(m_model.titleOf(scope), QString::number(count)));
    auto* label = new QLabel(tr("&Rewrites of:"));
    label->setBuddy(choice);
    auto* top = new QHBoxLayout;
    top->addWidget(label);
    top->addWidget(choice, 1);

    m_table->setObjectName(u"rewrites"_s);
    m_table->setAccessibleName(windowTitle());
    m_table->setModel(&m_model);
    for (const int column : {RewritesModel::Before, RewritesModel::After})
        m_table->setItemDelegateForColumn(column,
                                          new ChangeDelegate(RewritesModel::Before, RewritesModel::After, m_table));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(RewritesModel::Requirement, QHeaderView::Interactive);
    m_table->setColumnWidth(RewritesModel::Requirement, fontMetrics().averageCharWidth() * 24);
    m_table->installEventFilter(this);

    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_table, 1);
    auto* questions = new QLabel;
    questions->setObjectName(u"rewriteQuestions"_s);
    questions->setWordWrap(true);
    column->addWidget(questions);
    column->addLayout(makeButtons());
    fitDialog(*this, {1180, 700});

    connect(&m_model, &QAbstractItemModel::dataChanged, this, &RewritesDialog::showCount);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, &RewritesDialog::fitVisibleRows,
            Qt::QueuedConnection);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionResized, this, &RewritesDialog::fitVisibleRows,
            Qt::QueuedConnection);
    const auto choose = [this, scopes, questions](int index) {
        m_model.setScope(scopes.value(index).first);
        const auto count = static_cast<int>(m_model.questionCount());
        QStringList notes;
        if (m_model.bindsMore())
            notes << tr("Each ticked sentence becomes an obligation. Untick any that only describes or recommends.");
        if (count > 0)
            notes << tr("%n fix(es) that change a meaning are not listed. Accept those one at a time.", nullptr, count);
        questions->setText(notes.join(u' '));
        questions->setVisible(!notes.isEmpty());
        m_table->selectRow(0);
        fitVisibleRows();
        showCount();
    };
    for (const RewritesModel::Scope& scope : preferred) {
        const auto found = std::ranges::find(scopes, scope, &std::pair<RewritesModel::Scope, qsizetype>::first);
        if (found != scopes.end()) {
            choice->setCurrentIndex(static_cast<int>(found - scopes.begin()));
            break;
        }
    }
    choose(choice->currentIndex());
    connect(choice, &QComboBox::currentIndexChanged, this, choose);
    m_table->setFocus();
}

QBoxLayout* RewritesDialog::makeButtons()
{
    auto* row = new QHBoxLayout;
    for (const bool isTicked : {true, false}) {
        auto* button = new QPushButton(isTicked ? tr("Tick &All") : tr("Tick &None"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, isTicked] { m_model.tickAll(isTicked); });
        row->addWidget(button);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_apply = buttons->button(QDialogButtonBox::Ok);
    m_apply->setObjectName(u"applyRewrites"_s);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    row->addWidget(buttons, 1);
    return row;
}

// Fitting every row would work out every rewrite.
void RewritesDialog::fitVisibleRows()
{
    for (int row = std::max(0, m_table->rowAt(0));
         row < m_model.rowCount() && m_table->rowViewportPosition(row) < m_table->viewport()->height(); ++row)
        m_table->resizeRowToContents(row);
}

void RewritesDialog::showCount()
{
    m_apply->setText(tr("Apply %n Rewrite(s)", nullptr, static_cast<int>(m_model.tickedCount())));
    m_apply->setEnabled(m_model.tickedCount() > 0);
}

// Space ticks the row, whichever of its cells is current.
bool RewritesDialog::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key || key->key() != Qt::Key_Space)
        return QDialog::eventFilter(watched, event);
    const QModelIndex tick = m_table->currentIndex().siblingAtColumn(RewritesModel::Requirement);
    m_model.setData(tick, tick.data(Qt::CheckStateRole).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                    Qt::CheckStateRole);
    return true;
}

} // namespace shallot
