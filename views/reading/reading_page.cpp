#include "views/reading/reading_page.h"

#include "models/interface_language.h"
#include "models/role_choices.h"
#include "views/widgets.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace shallot {

namespace {

constexpr qsizetype mostRowsInGroup = 2000;

QString readingText(MessageId id, const QStringList& arguments = {})
{
    return say(id, interfaceLanguage(), arguments);
}

} // namespace

ReadingPage::ReadingPage(Workspace& workspace)
    : m_workspace(workspace), m_summary(plainLabel()), m_detail(plainLabel()), m_tree(new QTreeWidget)
{
    setObjectName(u"reading"_s);
    m_summary->setObjectName(u"readingSummary"_s);
    m_detail->setObjectName(u"readingDetail"_s);
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setFixedHeight(fontMetrics().lineSpacing() * 4);
    m_tree->setObjectName(u"unread"_s);
    m_tree->setAccessibleName(readingText("reading.title"));
    m_tree->setHeaderLabels({readingText("reading.place"), readingText("reading.text"), readingText("reading.reason")});
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_tree->setColumnWidth(0, fontMetrics().averageCharWidth() * 44);
    m_tree->setColumnWidth(2, fontMetrics().averageCharWidth() * 46);
    setFocusProxy(m_tree);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addWidget(plainLabel(readingText("reading.heading"), 1.5));
    column->addWidget(m_summary);
    column->addWidget(m_tree, 1);
    column->addWidget(m_detail);
    addButtons();

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &ReadingPage::showCurrent);
    connect(m_tree, &QTreeWidget::itemActivated, this, &ReadingPage::showInSource);
    connect(&workspace, &Workspace::reviewChanged, this, &ReadingPage::refresh);
    connect(&workspace, &Workspace::closed, this, [this] {
        m_rows.clear();
        m_lines.clear();
        m_tree->clear();
        m_shown.reset();
    });
}

void ReadingPage::addButtons()
{
    auto* row = new QHBoxLayout;
    const auto addChoice = [&](const char* name, MessageId title, QString PassageNames::*which,
                               std::optional<Role> role) {
        m_passageButtons << addButton(row, name, readingText(title), [this, which, role] { choose(which, role); });
    };
    addChoice("adopt", "reading.adopt", &PassageNames::single, Role::Obligation);
    addChoice("adoptAlike", "reading.adoptAlike", &PassageNames::alike, Role::Obligation);
    addChoice("dismiss", "reading.dismiss", &PassageNames::single, std::nullopt);
    addChoice("dismissAlike", "reading.dismissAlike", &PassageNames::alike, std::nullopt);
    m_passageButtons << addButton(row, "showSource", readingText("reading.showSource"), [this] { showInSource(); });
    row->addStretch();
    m_exclude = addButton(row, "excludeFile", readingText("reading.exclude"), [this] {
        const Settings& settings = m_workspace.session().settings();
        m_workspace.configure({entryExcluding(settings.configName(currentRow().skippedFile), settings.config)});
    });
    m_takeBack = addButton(row, "takeBack", readingText("reading.takeBack"), [this] {
        m_workspace.configure({{u"roles"_s, currentRow().choice, {}}});
    });
    qobject_cast<QBoxLayout*>(layout())->addLayout(row);
}

void ReadingPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ReadingPage::refresh()
{
    if (!isVisible() || !m_workspace.isOpen() || m_shown == m_workspace.session().review())
        return;
    // The next one moves up into the place of a row that is settled.
    const qsizetype position = std::max<qsizetype>(0, m_lines.indexOf(m_tree->currentItem()));
    m_rows.clear();
    m_lines.clear();
    m_tree->clear();
    m_shown = m_workspace.session().review();
    const Language language = interfaceLanguage();
    const ReadingAccount account(m_shown->project());
    QStringList notices = account.notices(language);
    for (const DocumentPtr& document : m_shown->project().documents()) {
        if (notices.isEmpty() && !document->warnings.isEmpty())
            notices << document->warnings.first().in(language);
    }
    m_summary->setText(notices.isEmpty() ? readingText("reading.complete") : notices.join(u' '));

    QTreeWidgetItem* group = addGroup("reading.passages", account.passages.size());
    for (const ReadingAccount::Entry& entry : account.passages.mid(0, mostRowsInGroup))
        addRow(group,
               {entry.placeInWords(interfaceLanguage()), entry.excerpt(), reasonTitle(entry.unread->reason, language)},
               {entry});
    group = addGroup("reading.files", account.skipped.size() + account.unreadable.size());
    for (const SkippedFile& file : account.unreadable.mid(0, mostRowsInGroup))
        addRow(group, {file.file, file.reason.in(language), readingText("report.unreadable")}, {});
    for (const SkippedFile& file : account.skipped.mid(0, mostRowsInGroup))
        addRow(group, {file.file, file.reason.in(language), readingText("reading.skipped")},
               {.skippedFile = file.file});
    const QMap<QString, Role>& roles = m_shown->settings().config.roles;
    group = addGroup("reading.choices", roles.size());
    for (auto role = roles.cbegin(); role != roles.cend(); ++role)
        addRow(group,
               {role.key().section(u'#', 0, 0), likenessTitle(role.key().section(u'#', 1), language),
                isDemand(*role) ? roleTitle(*role, language)
                                : readingText("reading.noRequirement", {roleTitle(*role, language)})},
               {.choice = role.key()});
    m_tree->expandAll();
    m_tree->setCurrentItem(m_lines.value(std::min(position, m_lines.size() - 1)));
    showCurrent();
}

// Null for an empty one, which is not shown.
QTreeWidgetItem* ReadingPage::addGroup(MessageId title, qsizetype count)
{
    if (count == 0)
        return nullptr;
    auto* group = new QTreeWidgetItem(m_tree, {u"%1 (%2)"_s.arg(readingText(title), QString::number(count))});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setFirstColumnSpanned(true);
    return group;
}

void ReadingPage::addRow(QTreeWidgetItem* group, const QStringList& cells, const Row& row)
{
    auto* line = new QTreeWidgetItem(group, cells);
    // The end of a place says more than the start of its file's name.
    const int room = m_tree->columnWidth(0) - m_tree->indentation() * 3;
    line->setText(0, fontMetrics().elidedText(cells.first(), Qt::ElideLeft, room));
    for (int column = 0; column < cells.size(); ++column)
        line->setToolTip(column, toolTipOf(cells[column]));
    m_lines << line;
    m_rows << row;
}

ReadingPage::Row ReadingPage::currentRow() const
{
    return m_rows.value(m_lines.indexOf(m_tree->currentItem()));
}

void ReadingPage::showCurrent()
{
    const Row row = currentRow();
    const ReadingAccount::Entry& passage = row.passage;
    for (QPushButton* button : std::as_const(m_passageButtons))
        button->setEnabled(passage.unread != nullptr);
    m_exclude->setEnabled(!row.skippedFile.isEmpty());
    m_takeBack->setEnabled(!row.choice.isEmpty());
    if (!passage.unread) {
        m_detail->setText(m_lines.contains(m_tree->currentItem()) ? m_tree->currentItem()->text(1) : QString());
        return;
    }
    m_names = namesOf(*passage.document, *passage.unread, m_workspace.review().settings().lexicon());
    m_detail->setText(passage.placeInWords(interfaceLanguage()) + u": "_s + passage.excerpt() + u'\n'
                      + readingText("reading.alikeAre", {likenessTitle(m_names.alike, interfaceLanguage())}));
}

void ReadingPage::showInSource()
{
    if (const ReadingAccount::Entry passage = currentRow().passage; passage.unread)
        emit placePicked(passage.document->file, passage.unread->source.begin);
}

void ReadingPage::choose(QString PassageNames::*name, std::optional<Role> role)
{
    shallot::chooseRole(m_workspace, currentRow().passage.document->file, m_names.*name, role);
}

} // namespace shallot
