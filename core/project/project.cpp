#include "core/project/project.h"

#include "core/project/need_conventions.h"

#include <numeric>
#include <string_view>

namespace shallot {

Project::Project(std::shared_ptr<const Settings> settings, QList<DocumentPtr> documents, QList<DocumentPtr> references)
    : m_settings(std::move(settings)), m_documents(std::move(documents)), m_references(std::move(references))
{
    for (qsizetype i = 0; i < m_documents.size(); ++i)
        m_files.insert(document(i).file, i);
    QHash<QString, bool> isOfTests;
    const QList<DocumentPtr> all = m_documents + m_references;
    m_ids.reserve(std::accumulate(all.begin(), all.end(), qsizetype{0}, [](qsizetype sum, const DocumentPtr& counted) {
        return sum + counted->items.size();
    }));
    listExtensions();
    for (qsizetype index = 0; index < all.size(); ++index) {
        throwIfCancelled();
        indexIds(index, *all[index]);
        for (const Item& item : all[index]->items) {
            if (!isOfTests.contains(item.type))
                isOfTests.insert(item.type, isTestType(*m_settings, item.type));
            if (!isOfTests.value(item.type))
                continue;
            for (const Field& field : item.fields) {
                for (const Link& link : linksIn(field.value))
                    m_tests.insert(link.target, item.id);
            }
        }
    }
}

void Project::indexIds(qsizetype index, const Document& document)
{
    for (qsizetype i = 0; i < document.items.size(); ++i) {
        const Item& item = document.items[i];
        if (ItemRef& first = m_ids[item.id]; !first.isValid())
            first = {index, i};
        else if (!item.hasNeedType())
            m_repeatedIds.insert(item.key, index < m_documents.size() ? ItemRef{index, i} : ItemRef());
    }
}

void Project::listExtensions()
{
    m_extensions.clear();
    for (const DocumentPtr& document : m_documents + m_references) {
        for (const NeedExtension& extension : document->extensions)
            m_extensions.append({document.get(), &extension});
    }
    std::stable_sort(m_extensions.begin(), m_extensions.end(),
                     [](const auto& a, const auto& b) { return a.second->priority < b.second->priority; });
}

void Project::replaceDocument(qsizetype index, const DocumentPtr& document)
{
    const DocumentPtr old = std::exchange(m_documents[index], document);
    listExtensions();
    if (std::ranges::equal(old->items, document->items, {}, &Item::id, &Item::id))
        return;
    for (const Item& item : old->items) {
        m_repeatedIds.remove(item.key);
        if (m_ids.value(item.id).document == index)
            m_ids.remove(item.id);
    }
    indexIds(index, *document);
}

qlonglong Project::highestNumberAfter(const QString& prefix) const
{
    constexpr qsizetype mostDigits = 18;
    const std::u16string_view start(QStringView(prefix).utf16(), prefix.size());
    qlonglong highest = 0;
    for (auto id = m_ids.keyBegin(); id != m_ids.keyEnd(); ++id) {
        const std::u16string_view text(QStringView(*id).utf16(), id->size());
        qlonglong number = text.starts_with(start) && id->size() - prefix.size() <= mostDigits ? 0 : -1;
        for (std::size_t at = start.size(); number >= 0 && at < text.size(); ++at)
            number = text[at] >= u'0' && text[at] <= u'9' ? number * 10 + text[at] - u'0' : -1;
        highest = std::max(highest, number);
    }
    return highest;
}

const Item* Project::findId(const QString& id) const
{
    const ItemRef ref = m_ids.value(id);
    if (ref.document >= m_documents.size())
        return &m_references[ref.document - m_documents.size()]->items[ref.item];
    return ref.isValid() ? &item(ref) : nullptr;
}

ItemRef Project::resolve(const QString& id, ItemRef from) const
{
    const ItemRef known = m_ids.value(id);
    const ItemRef first = known.document < m_documents.size() ? known : ItemRef();
    if (m_repeatedIds.isEmpty() || first.document == from.document)
        return first;
    return m_repeatedIds.value(document(from.document).file + u'#' + id, first);
}

ItemRef Project::findKey(const QString& key) const
{
    const qsizetype index = indexOfFile(key.left(key.lastIndexOf(u'#')));
    if (index < 0)
        return {};
    const QList<Item>& items = document(index).items;
    const ItemRef byId = m_repeatedIds.value(key, m_ids.value(key.section(u'#', -1)));
    if (byId.document == index && items[byId.item].key == key)
        return byId;
    const auto found = std::ranges::find(items, key, &Item::key);
    return {index, found == items.end() ? -1 : found - items.begin()};
}

} // namespace shallot
