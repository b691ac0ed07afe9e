#include "views/settings/settings_tab.h"

#include "core/project/profile.h"
#include "models/interface_language.h"
#include "views/settings/text_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace shallot {

namespace {

// Those that have a title, by that, and then these others by their keys.
void offerWordLists(QComboBox& lists, const QStringList& others)
{
    const QVariant current = lists.count() > 0 ? lists.currentData() : u"vague"_s;
    QMap<QString, QString> titled;
    for (const QString& name : Lexicon::builtIn().lists().keys()) {
        if (allMessages().contains(u"list."_s + name))
            titled.insert(sayKey(u"list."_s + name, interfaceLanguage()), name);
    }
    lists.clear();
    for (auto list = titled.cbegin(); list != titled.cend(); ++list)
        lists.addItem(list.key() + u" · "_s + *list, *list);
    for (const QString& name : others) {
        if (lists.findData(name) < 0)
            lists.addItem(name, name);
    }
    lists.setCurrentIndex(std::max(lists.findData(current), 0));
}

} // namespace

SettingsTab* SettingsTab::forNames(const Review& review)
{
    const Config config = withoutProfiles(review.settings().config);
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
    const Config& inForce = review.settings().config;
    const auto ofProfiles = parseConfig({}, {}, inForce.profiles).value_or(Config()).words;
    const auto given = [ofProfiles](const QString& name) {
        return ofProfiles.value(name).appliedTo(Lexicon::builtIn().lists().value(name));
    };
    const auto changes = std::make_shared<QMap<QString, WordChange>>(withoutProfiles(inForce).words);
    auto* lists = new QComboBox;
    lists->setObjectName(u"wordList"_s);
    lists->setMaxVisibleItems(24);
    auto* showsAll = new QCheckBox(tr("Show the lists of the &parsers and readers too"));
    showsAll->setObjectName(u"allWordLists"_s);
    auto* editor = new QPlainTextEdit;
    editor->setObjectName(u"words"_s);
    editor->setTabChangesFocus(true);
    tab->m_form->addRow(tr("&List:"), lists);
    tab->m_form->addRow(QString(), showsAll);
    tab->m_form->addRow(tr("&Entries:"), editor);
    connect(lists, &QComboBox::currentIndexChanged, editor, [editor, lists, changes, given] {
        const QSignalBlocker quiet(editor);
        const QString name = lists->currentData().toString();
        editor->setPlainText(changes->value(name).appliedTo(given(name)).join(u'\n'));
    });
    connect(editor, &QPlainTextEdit::textChanged, editor, [editor, lists, changes, given] {
        const QString name = lists->currentData().toString();
        const QStringList now = linesOf(editor->toPlainText());
        WordChange change{now, given(name)};
        change.added.removeIf([&](const QString& entry) { return change.removed.contains(entry); });
        change.removed.removeIf([&](const QString& entry) { return now.contains(entry); });
        changes->remove(name);
        if (!change.added.isEmpty() || !change.removed.isEmpty())
            changes->insert(name, change);
    });
    connect(showsAll, &QCheckBox::toggled, lists, [lists, changes](bool isTicked) {
        offerWordLists(*lists, isTicked ? Lexicon::builtIn().lists().keys() : changes->keys());
    });
    offerWordLists(*lists, changes->keys());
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
    add(withoutProfiles(review.settings().config).glossary, u"shallot.yaml"_s);
    const qsizetype configured = rows.size();
    add(review.settings().config.glossary, tr("Profile"));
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
