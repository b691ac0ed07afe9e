#include "views/gather/prd_page.h"

#include "models/interface_language.h"
#include "views/editor/code_view.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QHeaderView>
#include <QMenu>
#include <QSplitter>
#include <QTreeWidget>

namespace shallot {

namespace {

constexpr int indexRole = Qt::UserRole;
constexpr int placeRole = Qt::UserRole + 1;
constexpr int detailRole = Qt::UserRole + 2;

Span placeOf(const QTreeWidgetItem* row)
{
    const QPoint place = row->data(0, placeRole).toPoint();
    return {place.x(), place.y()};
}

} // namespace

PrdPage::PrdPage(Prd prd, const QString& fileName, const Settings& settings)
    : m_prd(std::move(prd)), m_settings(settings), m_source(new CodeView), m_entries(new QTreeWidget),
      m_detail(plainLabel()), m_state(plainLabel())
{
    m_source->setObjectName(u"prdSource"_s);
    m_source->setAccessibleName(fileName);
    m_source->showText(fileName, m_prd.source.text());
    m_source->setReadOnly(true);
    m_source->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_entries->setObjectName(u"prdEntries"_s);
    m_entries->setAccessibleName(tr("Entries"));
    m_entries->setHeaderLabels({tr("Taken from the PRD"), say("field.priority", interfaceLanguage())});
    m_entries->header()->setStretchLastSection(false);
    m_entries->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_entries->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_entries->setUniformRowHeights(true);
    m_detail->setFixedHeight(fontMetrics().lineSpacing() * 3);
    m_state->setObjectName(u"prdState"_s);

    auto* split = new QSplitter;
    split->addWidget(m_source);
    split->addWidget(m_entries);
    split->setSizes({5000, 5000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(split, 1);
    column->addWidget(m_detail);
    column->addLayout(makeButtons());
    setFocusProxy(m_entries);
    listEntries();
    connect(m_entries, &QTreeWidget::currentItemChanged, this, &PrdPage::showPlace);
    connect(m_entries, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row->data(0, indexRole).isValid())
            m_prd.entries[row->data(0, indexRole).toInt()].isTaken = row->checkState(0) == Qt::Checked;
        showState();
    });
}

QLayout* PrdPage::makeButtons()
{
    auto* row = new QHBoxLayout;
    auto* lists = new QMenu(this);
    for (const FormCategory& category : storyForm()) {
        if (category.prefix.isEmpty())
            continue;
        lists->addAction(category.title.in(interfaceLanguage()), this, [this, &category] {
            m_prd.addPassage({m_source->textCursor().selectionStart(), m_source->textCursor().selectionEnd()},
                             category.list, m_settings);
            listEntries();
        });
    }
    QPushButton* add = addButton(row, "prdAdd", tr("&Add the Selected Passage to"), [] {});
    add->setMenu(lists);
    add->setEnabled(false);
    connect(m_source, &QPlainTextEdit::copyAvailable, add, &QWidget::setEnabled);

    auto* priorities = new QMenu(this);
    const FormField& field = formCategory(u"functional")->fields[1];
    for (const QString& priority : field.choices)
        priorities->addAction(field.titleOf(priority, interfaceLanguage()), this,
                              [this, priority] { setPriority(priority); });
    addButton(row, "prdPriority", tr("&Priority of the Selected"), [] {})->setMenu(priorities);
    addButton(row, "prdSelectOpen", tr("&Select Those Without"), [this] {
        for (QTreeWidgetItemIterator entry(m_entries); *entry; ++entry)
            (*entry)->setSelected((*entry)->data(0, indexRole).isValid()
                                  && m_prd.entries[(*entry)->data(0, indexRole).toInt()].lacksPriority());
    });
    row->addWidget(m_state, 1);
    addButton(row, "prdCancel", tr("Cancel"), [this] { emit cancelled(); });
    addButton(row, "prdTake", tr("&Take into the Story"), [this] { emit accepted(m_prd); });
    return row;
}

QTreeWidgetItem* PrdPage::addRow(QTreeWidgetItem* group, const PrdEntry& entry)
{
    auto* row = new QTreeWidgetItem(group, {(entry.values.value(u"sourceId"_s) + u' ' + entry.text()).simplified(),
                                            entry.lacksPriority() ? u"?"_s : entry.values.value(u"priority"_s)});
    QStringList doubts;
    for (const Message& doubt : entry.doubts)
        doubts << doubt.in(interfaceLanguage());
    if (!doubts.isEmpty())
        row->setIcon(0, theme::iconOf(Severity::Major));
    row->setData(0, placeRole, QPoint(static_cast<int>(entry.place.begin), static_cast<int>(entry.place.end)));
    row->setData(0, detailRole, (doubts.join(u' ') + u'\n' + row->text(0)).trimmed());
    return row;
}

void PrdPage::listEntries()
{
    const QSignalBlocker quiet(m_entries);
    m_entries->clear();
    for (const FormCategory& category : storyForm()) {
        const auto count = std::ranges::count(m_prd.entries, category.key, &PrdEntry::list);
        auto* group =
            count == 0
                ? nullptr
                : new QTreeWidgetItem(m_entries, {u"%1 (%2)"_s.arg(category.title.in(interfaceLanguage())).arg(count)});
        for (int index = 0; index < m_prd.entries.size(); ++index) {
            if (m_prd.entries[index].list != category.key)
                continue;
            QTreeWidgetItem* row = addRow(group, m_prd.entries[index]);
            row->setData(0, indexRole, index);
            row->setCheckState(0, m_prd.entries[index].isTaken ? Qt::Checked : Qt::Unchecked);
        }
    }
    m_goals = new QTreeWidgetItem({tr("Goals that nothing covers")});
    m_entries->insertTopLevelItem(0, m_goals);
    m_entries->expandAll();
    showState();
}

void PrdPage::showState()
{
    const QSignalBlocker quiet(m_entries);
    qDeleteAll(m_goals->takeChildren());
    for (const PrdEntry& goal : m_prd.uncoveredGoals(m_settings.lexicon()))
        addRow(m_goals, goal)->setIcon(0, theme::iconOf(Severity::Major));
    m_goals->setHidden(m_goals->childCount() == 0);
    const auto open = std::ranges::count_if(m_prd.entries, &PrdEntry::lacksPriority);
    m_state->setText(m_prd.entries.isEmpty() ? tr("Nothing was found. Select passages to add them.")
                                             : (open > 0 ? tr("Without a priority: %1").arg(open) : QString()));
    showPlace();
}

void PrdPage::showPlace()
{
    QList<Highlight> highlights;
    for (const PrdEntry& entry : std::as_const(m_prd.entries)) {
        if (entry.isTaken)
            highlights.append({entry.place, Highlight::Kind::Clause});
    }
    const QTreeWidgetItem* row = m_entries->currentItem();
    m_detail->setText(row ? row->data(0, detailRole).toString() : QString());
    if (row && row->parent()) {
        highlights.append({placeOf(row), Highlight::Kind::Selected});
        m_source->reveal(placeOf(row).begin);
    }
    m_source->setHighlights(highlights);
}

void PrdPage::setPriority(const QString& priority)
{
    const QSignalBlocker quiet(m_entries);
    for (QTreeWidgetItem* row : m_entries->selectedItems()) {
        const QVariant index = row->data(0, indexRole);
        if (index.isValid() && m_prd.entries[index.toInt()].list == u"functional") {
            m_prd.entries[index.toInt()].values.insert(u"priority"_s, priority);
            row->setText(1, priority);
        }
    }
    showState();
}

} // namespace shallot
