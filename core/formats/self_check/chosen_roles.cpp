#include "core/formats/self_check/chosen_roles.h"

#include "core/base/hash.h"
#include "core/formats/self_check/table_use.h"
#include "core/formats/tables/labels.h"
#include "core/project/settings.h"
#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// A key in YAML cannot be of any length.
QString nameOfWords(const QString& text)
{
    constexpr qsizetype longest = 100;
    QString words = text.simplified().normalized(QString::NormalizationForm_C);
    if (words.size() <= longest)
        return words;
    return words.first(longest - int{words[longest].isLowSurrogate()}) + u"… "_s + shortHash({words}, 6);
}

QString nameOfItem(const Document& document, const Item& item)
{
    return item.key.sliced(document.file.size() + 1);
}

QString likenessOfReason(const Unread& unread)
{
    return u"every "_s + unreadReasonNames.nameOf(unread.reason);
}

// The narrowest first.
QStringList likenessesOf(const Passages& passages, const SourcePassage* passage, const Item* item)
{
    QStringList names;
    if (item && item->hasNeedType())
        names << u"type "_s + item->type;
    if (passage && passage->kind == SourcePassage::Kind::Row)
        names << u"rows of "_s + passages.tableName(passage->table);
    const QString id = item && item->hasOwnId ? item->id : (passage ? passages.idOf(*passage) : QString());
    if (isLetteredId(id))
        names << u"ids like "_s + patternOfId(id);
    if (passage && passage->kind != SourcePassage::Kind::Row) {
        const QString depth = passage->level > 1 ? u" of level %1"_s.arg(passage->level) : QString();
        const QString kind = passage->kind == SourcePassage::Kind::Entry     ? u"entries"_s + depth
                             : passage->kind == SourcePassage::Kind::Heading ? u"headings"_s
                                                                             : u"paragraphs"_s;
        names << (passage->heading < 0
                      ? kind + u" at the top"_s
                      : kind + u" under "_s + nameOfWords(passages.textOf(passages[passage->heading])));
    }
    return names;
}

// So that an answer about what was left over does not reach the items beside it.
QStringList likenessesOfUnread(const Passages& passages, const SourcePassage& passage)
{
    const QStringList general = likenessesOf(passages, &passage, nullptr);
    QStringList names;
    for (const QString& name : general)
        names << u"unread "_s + name;
    return names + general;
}

const SourcePassage* passageOf(const Passages& passages, const Item& item)
{
    const SourcePassage* first = passages.at(item.source.begin);
    return first || item.statement().isEmpty() ? first : passages.at(item.statement().sourceSpan().begin);
}

PassageNames namesOfItem(const Document& document, const Passages& passages, const Item& item)
{
    const QString itemName = nameOfItem(document, item);
    return {itemName, likenessesOf(passages, passageOf(passages, item), &item).value(0, itemName),
            item.text().isEmpty() ? item.title : item.text(), item.role};
}

// Null if what is unread is more or less than one passage.
const SourcePassage* passageOf(const Passages& passages, const Unread& unread)
{
    const SourcePassage* passage = unread.source.isEmpty() ? nullptr : passages.at(unread.source.begin);
    const bool isWhole = passage && passage->item < 0 && unread.reason != UnreadReason::IdGap
                         && unread.source.end <= passage->source.end + 2;
    return isWhole ? passage : nullptr;
}

class RoleApplier {
public:
    RoleApplier(Document& document, const Passages& passages, QHash<QString, Role> roles, const Lexicon& lexicon)
        : m_document(document), m_passages(passages), m_roles(std::move(roles)), m_lexicon(lexicon)
    {
    }

    void apply()
    {
        QSet<qsizetype> chosen; // where the items start
        for (Item& item : m_document.items) {
            m_ids << item.id;
            // A key may keep the name that the item had before its id was understood.
            const QString name = nameOfItem(m_document, item);
            choose(item, QStringList{name, name.startsWith(item.id) ? QString() : item.id, nameOfWords(item.text())}
                             + likenessesOf(m_passages, passageOf(m_passages, item), &item));
            if (item.isRoleChosen)
                chosen << item.source.begin;
        }
        QSet<const SourcePassage*> settled;
        for (const SourcePassage& passage : m_passages.all()) {
            if (passage.item < 0 && settle(passage))
                settled << &passage;
        }
        m_document.unread.removeIf([&](const Unread& unread) {
            if (unread.doubtsAnItem())
                return chosen.contains(unread.source.begin);
            const SourcePassage* passage = passageOf(m_passages, unread);
            return passage ? settled.contains(passage) : m_ids.contains(unread.id) || settle(unread);
        });
    }

private:
    std::optional<Role> roleFor(const QStringList& names) const
    {
        const auto name =
            std::ranges::find_if(names, [this](const QString& candidate) { return m_roles.contains(candidate); });
        return name == names.end() ? std::nullopt : std::optional(m_roles[*name]);
    }

    void choose(Item& item, const QStringList& names) const
    {
        if (const auto role = item.kind == ItemKind::Scenario ? std::nullopt : roleFor(names)) {
            item.statedRole = role;
            item.isRoleChosen = true;
        }
    }

    bool settle(const SourcePassage& passage)
    {
        const QString id = m_passages.idOf(passage);
        const QString newId = m_ids.contains(id) ? QString() : id;
        const auto byWords = roleFor({nameOfWords(m_passages.textOf(passage))});
        const auto byPlace = roleFor(QStringList{newId} + likenessesOfUnread(m_passages, passage));
        const auto role = byWords ? byWords : byPlace;
        if (!role || !isDemand(*role))
            return role.has_value();
        MappedText words = m_passages.wordsOf(passage);
        if (const qsizetype at = id.isEmpty() ? -1 : words.text().indexOf(id); at >= 0) {
            qsizetype rest = at + id.size();
            while (rest < words.text().size() && CharSet(u" \n:：.)]>-–—").contains(words.text()[rest]))
                ++rest;
            words = at > longestLead ? words : words.sliced({rest, words.text().size()});
        }
        // What is only like the others may be their header, or name one of them again.
        if (!byWords
            && (id != newId || passage.isSetAside
                || std::ranges::none_of(words.text(), [](QChar c) { return c.isLetter(); })
                || (passage.kind == SourcePassage::Kind::Row && isAboveRows(passage))))
            return true;
        Item& item = adopt(id, words, passage.source, *role);
        item.layout.markup =
            passage.kind == SourcePassage::Kind::Row ? cellMarkupOf(m_passages.markup()) : m_passages.markup();
        // With other words it would be a requirement no longer.
        item.layout.refusal = byPlace && isDemand(*byPlace) ? nullptr : MessageId("write.chosenByWords");
        return true;
    }

    bool isAboveRows(const SourcePassage& row)
    {
        if (m_tables.isEmpty())
            m_tables = usesOfTables(m_passages, m_lexicon);
        const qsizetype index = &row - m_passages.all().constData();
        const bool opensTable = index == 0 || m_passages[index - 1].table != row.table;
        return index <= m_tables[row.table].header || isHeaderRow(m_passages, row, m_lexicon)
               || (opensTable && m_passages.idOf(row).isEmpty() && m_passages.wordsOf(row).text().count(u' ') < 3);
    }

    bool settle(const Unread& unread)
    {
        const auto role = roleFor({unread.id, nameOfWords(unread.text), likenessOfReason(unread)});
        if (role && isDemand(*role)) {
            Item& item =
                adopt(unread.id, MappedText::detached({unread.text, {}}, unread.source.begin), unread.source, *role);
            item.part = unread.part;
            item.layout.isEditable = false;
        }
        return role.has_value();
    }

    Item& adopt(const QString& id, const MappedText& words, Span source, Role role)
    {
        Item& item = m_document.items.emplace_back(Item{.id = id.isEmpty() ? automaticIdOf(words.text()) : id,
                                                        .hasOwnId = !id.isEmpty(),
                                                        .statedRole = role,
                                                        .isRoleChosen = true,
                                                        .body = words.text(),
                                                        .segments = {{SegmentRole::Statement, words}},
                                                        .source = source});
        item.layout.marker.at = source.end;
        choose(item, {m_ids.contains(item.id) ? QString() : item.id});
        m_ids << item.id;
        return item;
    }

    // A section number or a bracket may stand before an id.
    static constexpr qsizetype longestLead = 10;

    Document& m_document;
    const Passages& m_passages;
    QHash<QString, Role> m_roles;
    const Lexicon& m_lexicon;
    QSet<QString> m_ids;
    QList<TableUse> m_tables;
};

} // namespace

QString likenessTitle(const QString& name, Language language)
{
    static const QRegularExpression likeness(
        uR"(^(?:unread )?(?|(type|every) (\S+)|(rows) of (.+)|(ids) like (.+)|(entries|paragraphs|headings)(?: of level \d+)? (?:under (.+)|at the top))$)"_s);
    const auto match = likeness.match(name);
    if (!match.hasMatch())
        return name;
    const QString title = sayKey(u"alike."_s + match.captured(1), language,
                                 {match.capturedLength(2) > 0 ? match.captured(2) : say("alike.top", language)});
    return name.startsWith(u"unread ") ? say("alike.unread", language, {title}) : title;
}

std::optional<PassageNames> namesAt(const Document& document, qsizetype offset, const Lexicon& lexicon)
{
    if (document.error)
        return std::nullopt;
    const Passages passages(document, lexicon);
    const SourcePassage* passage = passages.at(offset);
    for (const Item& item : document.items) {
        if (item.source.begin <= offset && offset <= item.source.end)
            return namesOfItem(document, passages, item);
    }
    if (!passage)
        return std::nullopt;
    if (passage->item >= 0)
        return namesOfItem(document, passages, document.items[passage->item]);
    const QString text = passages.textOf(*passage);
    const QString id = passages.idOf(*passage);
    const bool isNewId = !id.isEmpty() && std::ranges::count(document.items, id, &Item::id) == 0;
    return PassageNames{isNewId ? id : nameOfWords(text), likenessesOfUnread(passages, *passage).first(), text};
}

PassageNames namesOf(const Document& document, const Unread& unread, const Lexicon& lexicon)
{
    const bool isPassage = unread.doubtsAnItem() || passageOf(Passages(document, lexicon), unread);
    return (isPassage ? namesAt(document, unread.source.begin, lexicon) : std::nullopt)
        .value_or(PassageNames{unread.id.isEmpty() ? nameOfWords(unread.text) : unread.id, likenessOfReason(unread),
                               unread.text});
}

bool applyChosenRoles(Document& document, const Passages& passages, const Settings& settings)
{
    const QMap<QString, Role>& all = settings.config.roles;
    if (all.isEmpty())
        return false;
    const QString file = settings.configName(document.file).normalized(QString::NormalizationForm_C) + u'#';
    QHash<QString, Role> roles;
    for (auto role = all.lowerBound(file); role != all.end() && role.key().startsWith(file); ++role)
        roles.insert(role.key().sliced(file.size()), *role);
    roles.remove(QString());
    if (roles.isEmpty())
        return false;
    RoleApplier(document, passages, roles, settings.lexicon()).apply();
    return true;
}

} // namespace shallot
