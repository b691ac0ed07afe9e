#include "views/gather/form_page.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QListWidget>

namespace shallot {

namespace {

void showGrade(QListWidgetItem& item, Grade grade)
{
    item.setIcon(theme::iconOf(grade));
    item.setData(Qt::AccessibleDescriptionRole, gradeTitle(grade, interfaceLanguage()));
}

} // namespace

FormPage::FormPage(StoryDraft& draft, const Settings& settings)
    : m_draft(draft), m_settings(settings), m_categories(new QListWidget), m_question(plainLabel({}, 1.25)),
      m_hints(plainLabel()), m_entries(new QListWidget), m_editor(new EntryEditor(draft, settings))
{
    m_categories->setObjectName(u"formCategories"_s);
    m_categories->setAccessibleName(tr("Categories"));
    m_categories->setSpacing(3);
    m_categories->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    for (qsizetype row = 0; row < storyForm().size(); ++row)
        m_categories->addItem(QString());
    m_entries->setObjectName(u"formEntries"_s);
    m_entries->setAccessibleName(tr("Entries"));
    m_entries->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* buttons = new QHBoxLayout;
    m_add = addButton(buttons, "formAdd", tr("&Add Another"), [this] {
        listEntries(-1);
        editCurrent();
        m_editor->setFocus();
    });
    m_remove = addButton(buttons, "formRemove", tr("&Remove"), [this] {
        m_draft.remove({category().list, m_entries->currentRow()});
        showCategory();
        emit changed();
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(12);
    grid->addWidget(m_categories, 0, 0, 4, 1);
    grid->addWidget(m_question, 0, 1, 1, 2);
    grid->addWidget(m_hints, 1, 1, 1, 2);
    grid->addWidget(m_entries, 2, 1);
    grid->addLayout(buttons, 3, 1);
    grid->addWidget(m_editor, 2, 2, 2, 1);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(2, 3);
    grid->setRowStretch(2, 1);
    setFocusProxy(m_editor);

    connect(m_categories, &QListWidget::currentRowChanged, this, &FormPage::showCategory);
    connect(m_entries, &QListWidget::currentRowChanged, this, &FormPage::editCurrent);
    connect(m_editor, &EntryEditor::changed, this, [this](qsizetype index) {
        listEntries(index);
        emit changed();
    });
    m_categories->setCurrentRow(0);
}

const FormCategory& FormPage::category() const
{
    return storyForm()[std::max(0, m_categories->currentRow())];
}

void FormPage::select(const EntryRef& entry)
{
    const FormCategory* wanted = formCategory(entry.list);
    m_categories->setCurrentRow(wanted ? static_cast<int>(wanted - storyForm().constData()) : 0);
    listEntries(entry.index);
    editCurrent();
    m_editor->setFocus();
}

void FormPage::showCategory()
{
    const Language language = interfaceLanguage();
    m_question->setText(category().question.in(language));
    m_hints->setText(QString(category().followUps.in(language)).replace(u'\n', u"  ·  "_s) + u'\n'
                     + say("gather.example", language, {category().examples.in(language)}));
    m_add->setEnabled(category().hasOwnEntries());
    listEntries(0);
    editCurrent();
}

// The lists are drawn again at each key, so only an entry that has changed is checked again.
bool FormPage::hasWarnings(const FormCategory& list, qsizetype index)
{
    const EntryRef entry{list.list, index};
    const QStringList words{list.title.english, m_draft.value(entry, u"description"_s),
                            m_draft.value(entry, u"acceptance"_s)};
    if (!m_warnings.contains(words))
        m_warnings.insert(words, !adviceOn(m_draft, list, index, m_settings).lines(Language::English).isEmpty());
    return m_warnings.value(words);
}

void FormPage::listEntries(qsizetype current)
{
    const auto isFilled = [this](const FormCategory& list, qsizetype index) {
        return std::ranges::all_of(list.fields, [&](const FormField& field) {
            return (list.hasOwnEntries() && !field.isRequired)
                   || !m_draft.value({list.list, index}, field.key).isEmpty();
        });
    };
    const auto gradeOf = [&](const FormCategory& list, qsizetype index) {
        if (!isFilled(list, index))
            return Grade::NotChecked;
        return hasWarnings(list, index) ? Grade::NeedsWork : Grade::Pass;
    };
    for (int row = 0; row < m_categories->count(); ++row) {
        const FormCategory& list = storyForm()[row];
        QList<Grade> grades;
        for (qsizetype index = 0; index < m_draft.count(list.list); ++index) {
            if (list.hasOwnEntries() || isFilled(list, index))
                grades << gradeOf(list, index);
        }
        m_categories->item(row)->setText(list.title.in(interfaceLanguage())
                                         + (grades.isEmpty() ? QString() : u" (%1)"_s.arg(grades.size())));
        const Grade worst = grades.count(Grade::Pass) == grades.size() ? Grade::Pass : Grade::NeedsWork;
        showGrade(*m_categories->item(row), grades.isEmpty() ? Grade::NotChecked : worst);
    }
    const QSignalBlocker quiet(m_entries);
    m_entries->clear();
    for (qsizetype index = 0; index < m_draft.count(category().list); ++index)
        showGrade(*new QListWidgetItem(m_draft.nameOf({category().list, index}), m_entries),
                  gradeOf(category(), index));
    m_entries->setCurrentRow(static_cast<int>(current));
    m_remove->setEnabled(m_entries->currentRow() >= 0 && category().hasOwnEntries());
}

void FormPage::editCurrent()
{
    m_editor->edit(category(), m_entries->currentRow());
    m_remove->setEnabled(m_entries->currentRow() >= 0 && category().hasOwnEntries());
}

} // namespace shallot
