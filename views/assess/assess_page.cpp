#include "views/assess/assess_page.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "models/preferences.h"
#include "views/assess/item_html.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QCheckBox>
#include <QListView>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTextBrowser>
#include <QToolButton>

namespace shallot {

namespace {

class ProgressDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        const QVariant grade = index.data(AssessmentModel::GradeRole);
        const auto reach = static_cast<Reach>(index.data(AssessmentModel::ReachRole).toInt());
        option->icon = grade.isValid() ? theme::iconOf(static_cast<Grade>(grade.toInt())) : QIcon();
        option->decorationSize = {18, 18};
        option->font.setBold(reach < Reach::Group);
        option->font.setItalic(reach == Reach::Group);
        option->textElideMode = Qt::ElideLeft;
        if (!grade.isValid())
            option->palette.setColor(QPalette::Text, theme::ink(theme::Hue::Grey));
    }
};

} // namespace

AssessPage::AssessPage(Workspace& workspace, Selection& selection, const Actions& actions, Banners& banners)
    : m_workspace(workspace), m_model(new AssessmentModel(workspace, this)), m_filters(new FilterBar(*m_model)),
      m_items(new QListView), m_itemsPane(new Pane(tr("Requirements"))),
      m_statementPane(new Pane(tr("Requirement"), Qt::ElideLeft)), m_statement(new QPlainTextEdit),
      m_context(new QTextBrowser), m_remarks(new QWidget), m_covered(new CoveredList), m_centre(new QStackedWidget),
      m_points(new PointsPane(workspace, selection, *m_model, *m_covered)), m_tally(new ElidedLabel(Qt::ElideRight))
{
    m_items->setModel(m_model);
    m_items->setItemDelegate(new ProgressDelegate(this));
    m_items->setUniformItemSizes(true);
    m_items->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_items->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_items->setFrameShape(QFrame::NoFrame);
    m_itemsPane->setContent(m_items, u"assessItems"_s);
    auto* sample = new QToolButton;
    sample->setObjectName(u"assessSample"_s);
    sample->setText(tr("&Sample…"));
    connect(sample, &QToolButton::clicked, this, [this] { newDialog({})->askForSample(); });
    m_itemsPane->addToHeader(sample);
    auto* split = new QSplitter;
    for (QWidget* pane : std::initializer_list<QWidget*>{m_itemsPane, buildStatement(), m_points})
        split->addWidget(pane);
    split->setSizes({22000, 40000, 38000});
    split->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->addWidget(m_filters);
    column->addWidget(split, 1);
    column->addLayout(buildFooter(actions[ActionId::AssessmentMode]));
    setFocusProxy(m_points);

    new QShortcut(
        Qt::Key_PageDown, this, this, [this] { goToRow(m_items->currentIndex().row() + 1); },
        Qt::WidgetWithChildrenShortcut);
    new QShortcut(
        Qt::Key_PageUp, this, this, [this] { goToRow(m_items->currentIndex().row() - 1); },
        Qt::WidgetWithChildrenShortcut);
    connect(m_points, &PointsPane::finished, this,
            [this] { goToRow(m_model->nextOpenRow(m_items->currentIndex().row())); });
    connect(m_points, &PointsPane::coverageChanged, m_centre,
            [this](bool isWide) { m_centre->setCurrentIndex(int{isWide}); });
    connect(m_items->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AssessPage::present);
    connect(m_items->selectionModel(), &QItemSelectionModel::currentChanged, this, &AssessPage::present);
    connect(m_model, &AssessmentModel::refreshed, this, [this] {
        m_shown.reset();
        present();
    });
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, [this] { m_shown.reset(); });
    connect(m_model, &QAbstractItemModel::modelReset, this, &AssessPage::restorePosition);
    connect(m_model, &AssessmentModel::tallied, this,
            [this](const Tally& tally) { m_tally->setFullText(tally.text(interfaceLanguage())); });
    connect(m_model, &AssessmentModel::failed, this, [&banners](const Error& error) { banners.postError(error); });
    connect(&workspace, &Workspace::closed, m_filters, &FilterBar::clear);
}

QWidget* AssessPage::buildStatement()
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.2);
    m_statement->setObjectName(u"assessStatement"_s);
    m_statement->setAccessibleName(tr("Requirement"));
    m_statement->setFont(large);
    m_statement->setReadOnly(true);
    m_statement->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_context->setObjectName(u"assessContext"_s);
    m_context->setAccessibleName(tr("Parents, tests and scores"));
    auto* split = new QSplitter(Qt::Vertical);
    for (QTextDocument* document : {m_statement->document(), m_context->document()})
        document->setDocumentMargin(8);
    split->addWidget(m_statement);
    split->addWidget(m_context);
    split->setSizes({2500, 7500});
    m_centre->addWidget(split);
    m_centre->addWidget(m_covered);
    m_statementPane->setContent(m_centre, u"assessRequirement"_s);
    return m_statementPane;
}

QLayout* AssessPage::buildFooter(QAction* mode)
{
    auto* toggle = new QCheckBox(tr("Assessment mode"));
    toggle->setToolTip(
        tr("Writes nothing into the project. Decisions become proposals, in a log that you keep elsewhere."));
    mode->setCheckable(true);
    connect(mode, &QAction::toggled, toggle, &QCheckBox::setChecked);
    connect(toggle, &QCheckBox::clicked, mode, &QAction::trigger);
    m_tally->setObjectName(u"assessTally"_s);
    const auto dialog = [this] { return newDialog(m_model->itemAt(m_items->currentIndex().row())); };
    auto* remarks = new QHBoxLayout(m_remarks);
    remarks->setContentsMargins(0, 0, 0, 0);
    addButton(remarks, "assessFinding", tr("&Add a Finding…"), [this, dialog] {
        dialog()->askForFinding({m_statement->textCursor().selectionStart(), m_statement->textCursor().selectionEnd()});
    });
    addButton(remarks, "assessOverride", tr("&Override a Score…"), [dialog] { dialog()->askForOverride(); });
    addButton(remarks, "assessComment", tr("&Comment…"), [dialog] { dialog()->askForComment(); });
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(toggle);
    row->addWidget(m_remarks);
    row->addWidget(m_tally, 1);
    return row;
}

void AssessPage::showEvent(QShowEvent* /*event*/)
{
    m_model->setActive(true);
    m_filters->offerValues();
}

void AssessPage::hideEvent(QHideEvent* /*event*/)
{
    m_model->setActive(false);
}

ReportSource AssessPage::filteredReport() const
{
    if (!m_model->review() || (m_model->filter().text().isEmpty() && !m_model->changes()))
        return {};
    return [review = m_model->review(), filter = m_model->filter(), changes = m_model->changes()] {
        return ReportModel(*review, filter, changes);
    };
}

RemarkDialog* AssessPage::newDialog(ItemRef item)
{
    return new RemarkDialog(m_workspace, item, this);
}

void AssessPage::goToRow(int row)
{
    if (const QModelIndex next = m_model->index(row); next.isValid())
        m_items->selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
}

void AssessPage::restorePosition()
{
    m_points->present(-1, {});
    if (!m_model->review())
        return;
    const int row = m_model->rowOf(preferences::ofProject(m_model->review()->settings().root, "positions"));
    int shown = row;
    // Who has narrowed the list wants to see its first requirement.
    while (row == 0 && filteredReport() != nullptr && !m_model->itemAt(shown).isValid()
           && shown + 1 < m_model->rowCount())
        ++shown;
    goToRow(shown);
}

void AssessPage::present()
{
    const int row = m_items->currentIndex().row();
    if (row < 0 || !m_model->review())
        return;
    const Review& review = *m_model->review();
    const ItemRef ref = m_model->itemAt(row);
    const Item* item = ref.isValid() ? &review.project().item(ref) : nullptr;
    QList<ItemRef> others;
    for (const QModelIndex& index : m_items->selectionModel()->selectedIndexes()) {
        if (index.row() != row && m_model->itemAt(index.row()).isValid()
            && !m_model->stationAt(index.row()).members.isEmpty())
            others << m_model->itemAt(index.row());
    }
    // A move changes both the current row and the selection.
    if (const Shown shown{row, others}; std::exchange(m_shown, shown) == shown)
        return;
    m_itemsPane->setDetail(tr("PgDn, PgUp"));
    m_statementPane->setDetail(item ? u"%1 · %2 %3"_s.arg(review.project().document(ref.document).file + u", "_s
                                                              + placeInWords(review.project().document(ref.document),
                                                                             *item, interfaceLanguage()),
                                                          item->id, item->title.simplified())
                                    : m_model->stationAt(row).name(review.project(), interfaceLanguage()));
    m_statement->setVisible(item != nullptr);
    if (const QString text = item ? item->text() : QString(); text != m_statement->toPlainText())
        m_statement->setPlainText(text);
    m_context->setHtml(contextHtml(review, ref, m_model->changes()));
    m_remarks->setEnabled(item != nullptr);
    m_points->present(row, others);
    if (item || row == 0)
        preferences::setOfProject(review.settings().root, "positions", item ? item->key : QString());
}

} // namespace shallot
