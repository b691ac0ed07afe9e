#include "core/exchange/item_difference.h"

#include "core/text/matching.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QString fieldKeyOf(const QString& name)
{
    return name.toCaseFolded().replace(u'_', u' ').simplified();
}

// The title has the empty name.
QMap<QString, Field> attributesByKey(const Item& item)
{
    QMap<QString, Field> all;
    // Some formats make a title of the statement's first words.
    if (!item.title.isEmpty() && !item.text().startsWith(QString(item.title).remove(u'…')))
        all.insert({}, {{}, item.title});
    for (const Field& field : item.fields) {
        if (field.value == item.id || field.value.trimmed().isEmpty())
            continue;
        Field& known = all[fieldKeyOf(field.name)];
        known = {field.name, known.value.isEmpty() ? field.value : known.value + u", "_s + field.value};
    }
    return all;
}

} // namespace

QString wordsToCompare(const Item& item)
{
    return item.text().isEmpty() || item.kind == ItemKind::Scenario ? item.body : item.text();
}

ItemDifference::FieldNames::FieldNames(const Project& project)
{
    constexpr qsizetype fewestRows = 4;
    struct Count {
        qsizetype values = 0;
        qsizetype steps = 0;
        int last = 0;
    };
    QHash<QString, Count> counts;
    project.forEachItem([&](ItemRef, const Item& item) {
        const QMap<QString, Field> attributes = attributesByKey(item);
        for (auto field = attributes.cbegin(); field != attributes.cend(); ++field) {
            Count& count = counts[field.key()];
            const int number = field->value.toInt();
            count = {count.values + 1, count.steps + int{number == count.last + 1}, number};
        }
    });
    for (auto count = counts.cbegin(); count != counts.cend(); ++count) {
        used << count.key();
        if (count->values >= fewestRows && count->steps * 5 >= count->values * 4)
            counting << count.key();
    }
}

ItemDifference::ItemDifference(const Project& old, const Project& now,
                               const QList<std::pair<ItemRef, ItemRef>>& renumbered)
    : m_old(old), m_now(now), m_oldNames(old), m_newNames(now)
{
    for (const auto& [before, after] : renumbered)
        m_newIds.insert(old.item(before).id, now.item(after).id);
}

// A reference that has followed its target's new number is no change.
bool ItemDifference::isSame(const QString& before, const QString& after) const
{
    static const QRegularExpression name(uR"([A-Za-z][\w.-]*\w)"_s);
    if (before == after || comparableText(before) == comparableText(after))
        return true;
    TextEdits renamings;
    for (const auto& match : name.globalMatch(m_newIds.isEmpty() ? QString() : before)) {
        if (const auto id = m_newIds.constFind(match.captured()); id != m_newIds.cend())
            renamings.append({{match.capturedStart(), match.capturedEnd()}, *id});
    }
    return !renamings.isEmpty() && comparableText(applied(before, renamings)) == comparableText(after);
}

bool ItemDifference::changesWords(ItemRef old, ItemRef now) const
{
    return !isSame(wordsToCompare(m_old.item(old)), wordsToCompare(m_now.item(now)));
}

QList<AttributeChange> ItemDifference::attributesOf(ItemRef old, ItemRef now) const
{
    const bool isSameFormat = m_old.document(old.document).format == m_now.document(now.document).format;
    const QMap<QString, Field> before = attributesByKey(m_old.item(old));
    const QMap<QString, Field> after = attributesByKey(m_now.item(now));
    QMap<QString, Field> either = before;
    either.insert(after);
    QList<AttributeChange> changes;
    for (auto field = either.cbegin(); field != either.cend(); ++field) {
        const QString& key = field.key();
        // An attribute that one format has no place for was not removed by anybody.
        const bool counts = (isSameFormat || (m_oldNames.used.contains(key) && m_newNames.used.contains(key)))
                            && !m_oldNames.counting.contains(key) && !m_newNames.counting.contains(key);
        if (counts && !isSame(before.value(key).value, after.value(key).value))
            changes.append({field->name, before.value(key).value, after.value(key).value});
    }
    return changes;
}

} // namespace shallot
