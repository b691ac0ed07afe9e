#include "views/help/rules_dialog.h"

#include "models/interface_language.h"
#include "views/explanation_html.h"
#include "views/help/search_list.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QHBoxLayout>
#include <QTextBrowser>

namespace shallot {

namespace {

QString entryHtml(const ReferenceEntry& entry, Language language)
{
    return u"<h3>%1</h3>"_s.arg(theme::escaped(entry.heading(language))) + partsHtml(entry.parts);
}

QString entryWords(const ReferenceEntry& entry, Language language)
{
    QString words = entry.heading(language) + u' ';
    for (const ReferenceEntry::Part& part : entry.parts)
        words += part.text + u' ';
    return words;
}

} // namespace

RulesDialog::RulesDialog(const Rule* shownFirst, const Config& config, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Rules"));
    setAttribute(Qt::WA_DeleteOnClose);

    const Language shownLanguage = interfaceLanguage();
    const Language other = shownLanguage == Language::Korean ? Language::English : Language::Korean;
    const QList<ReferenceEntry> entries = referenceIn(shownLanguage, config);
    const QList<ReferenceEntry> translated = referenceIn(other, config);
    auto* search = new SearchList(tr("Search by id or any word, in English or Korean"), {tr("Rule"), tr("Title")});
    auto* text = new QTextBrowser;
    text->setAccessibleName(tr("The rule's reasons and examples"));
    text->document()->setDocumentMargin(10);
    connect(&search->list(), &QTreeWidget::currentItemChanged, text, [text](const QTreeWidgetItem* row) {
        text->setHtml(row ? row->data(0, Qt::UserRole).toString() : QString());
    });
    QTreeWidgetItem* first = nullptr;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const ReferenceEntry& entry = entries[i];
        QTreeWidgetItem* row =
            search->add({entry.id, entry.title}, entryWords(entry, shownLanguage) + entryWords(translated[i], other));
        row->setIcon(0, entry.rule ? theme::iconOf(entry.rule->variant().severityWhenFollowing)
                                   : theme::iconOf(Grade::NotChecked));
        row->setData(0, Qt::UserRole, entryHtml(entry, shownLanguage) + entryHtml(translated[i], other));
        if (!first || (shownFirst && entry.rule == shownFirst))
            first = row;
    }
    search->narrow();
    search->list().setCurrentItem(first);

    auto* row = new QHBoxLayout(this);
    row->addWidget(search, 4);
    row->addWidget(text, 5);
    search->setFocus();
    fitDialog(*this, {1040, 580});
}

} // namespace shallot
