#include "views/settings/settings_tab.h"

#include "views/settings/text_table.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace shallot {

SettingsTab* SettingsTab::forNames(const Review& review)
{
    const Config& config = review.settings().config;
    auto* tab = new SettingsTab(tr("Names"), tr("A rewrite adds only the names that are given here."));
    const QList<std::tuple<Party, QString, QString>> parties{
        {Party::System, tr("&System:"), tr("The subject of behaviour")},
        {Party::Supplier, tr("S&upplier:"), tr("The subject of design work and deliverables")},
        {Party::Customer, tr("&Customer:"), tr("Who receives deliverables and is consulted")}};
    QMap<Party, QLineEdit*> names;
    for (const auto& [party, label, hint] : parties) {
        auto* name = names[party] = new QLineEdit(config.context.value(party));
        name->setObjectName(partyNames.nameOf(party));
        name->setPlaceholderText(hint);
        tab->m_form->addRow(label, name);
    }
    tab->setFocusProxy(names[Party::System]);
    auto* references = new TextTable({tr("Topic, such as CANFD"), tr("Document number")}, config.references);
    auto* readings = new TextTable({tr("Name"), tr("As it is spoken, in Hangul")}, config.readings);
    references->setObjectName(u"references"_s);
    readings->setObjectName(u"readings"_s);
    readings->setToolTip(tr("The last syllable decides the particle: 은 or 는, 을 or 를."));
    tab->m_form->addRow(tr("&Reference documents:"), references);
    tab->m_form->addRow(tr("R&eadings of names:"), readings);
    const auto terms = tab->addList(tr("&Terms:"), u"terms"_s,
                                    tr("One a line. No rule calls these vague, misspelt or undefined."), config.terms);
    tab->m_store = [=](Config& edited) {
        for (auto name = names.cbegin(); name != names.cend(); ++name)
            edited.context.insert(name.key(), name.value()->text().simplified());
        edited.references = references->takePairs();
        edited.readings = readings->takePairs();
        edited.terms = terms();
    };
    return tab;
}

SettingsTab* SettingsTab::forWords(const Review& review)
{
    auto* tab = new SettingsTab(
        tr("Word Lists"), tr("One entry a line. “a*” is any word that starts with a, “a~” the word with any Korean "
                             "particle, and “a|b” two words of one meaning. Only your changes are stored."));
    const Lexicon::Lists& builtIn = Lexicon::builtIn().lists();
    const auto changes = std::make_shared<QMap<QString, WordChange>>(review.settings().config.words);
    auto* lists = new QComboBox;
    lists->setObjectName(u"wordList"_s);
    lists->addItems(builtIn.keys());
    lists->setCurrentIndex(-1);
    auto* editor = new QPlainTextEdit;
    editor->setObjectName(u"words"_s);
    editor->setTabChangesFocus(true);
    tab->m_form->addRow(tr("&List:"), lists);
    tab->m_form->addRow(tr("&Entries:"), editor);
    connect(lists, &QComboBox::currentTextChanged, editor, [editor, changes, &builtIn](const QString& name) {
        const QSignalBlocker quiet(editor);
        editor->setPlainText(changes->value(name).appliedTo(builtIn.value(name)).join(u'\n'));
    });
    connect(editor, &QPlainTextEdit::textChanged, editor, [editor, lists, changes, &builtIn] {
        const QStringList now = linesOf(editor->toPlainText());
        WordChange change{now, builtIn.value(lists->currentText())};
        change.added.removeIf([&](const QString& entry) { return change.removed.contains(entry); });
        change.removed.removeIf([&](const QString& entry) { return now.contains(entry); });
        changes->remove(lists->currentText());
        if (!change.added.isEmpty() || !change.removed.isEmpty())
            changes->insert(lists->currentText(), change);
    });
    lists->setCurrentText(u"vague"_s);
    tab->m_store = [changes](Config& edited) { edited.words = *changes; };
    return tab;
}

SettingsTab* SettingsTab::forGlossary(const Review& review)
{
    auto* tab = new SettingsTab(tr("Glossary"),
                                tr("A term is never called undefined, and its other names are renamed to it. A change "
                                   "to a document's entry is kept in shallot.yaml; the document stays as it is."));
    QList<QStringList> rows;
    QSet<QString> terms;
    const auto add = [&](const Glossary& glossary, const QString& file) {
        for (const GlossaryEntry& entry : glossary) {
            if (!terms.contains(entry.term))
                rows.append(
                    {entry.term, entry.meaning, entry.avoided.join(u", "), file + u':' + QString::number(entry.line)});
            terms.insert(entry.term);
        }
    };
    add(review.settings().config.glossary, u"shallot.yaml"_s);
    const qsizetype configured = rows.size();
    for (const DocumentPtr& document : review.project().documents())
        add(document->glossary, document->file);
    auto* table = new TextTable({tr("Term"), tr("Meaning"), tr("Other names, to avoid"), tr("Defined in")}, rows);
    table->setObjectName(u"glossary"_s);
    table->setAccessibleName(tab->windowTitle());
    for (int row = 0; row < rows.size(); ++row)
        table->item(row, 3)->setFlags(Qt::NoItemFlags);
    tab->m_form->addRow(table);
    tab->m_store = [table, documented = rows.mid(configured)](Config& edited) {
        edited.glossary.clear();
        for (const QStringList& row : table->takeRows()) {
            if (!documented.contains(row))
                edited.glossary.append({row[0], row[1], linesOf(QString(row[2]).replace(u',', u'\n'))});
        }
    };
    return tab;
}

} // namespace shallot
