#include "core/project/project.h"

namespace shallot {

Project::Project(std::shared_ptr<const Settings> settings, QList<DocumentPtr> documents, QList<DocumentPtr> references)
    : m_settings(std::move(settings)), m_documents(std::move(documents)), m_references(std::move(references))
{
    for (qsizetype i = 0; i < m_documents.size(); ++i)
        m_files.insert(document(i).file, i);
    QHash<QString, bool> isTestType;
    const QList<DocumentPtr> all = m_documents + m_references;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const DocumentPtr& document = all[index];
        for (const NeedExtension& extension : document->extensions)
            m_extensions.append({document.get(), &extension});
        for (const Item& item : document->items) {
            const ItemRef ref =
                index < m_documents.size() ? ItemRef{index, &item - document->items.constData()} : ItemRef();
            if (auto& first = m_ids[item.id]; !first.first)
                first = {&item, ref};
            else if (!item.isNeed())
                m_repeatedIds.insert(item.key, ref);
            if (!isTestType.contains(item.type))
                isTestType.insert(item.type, m_settings->isTestType(item.type));
            if (!isTestType.value(item.type))
                continue;
            for (const Field& field : item.fields) {
                for (const Link& link : linksIn(field.value))
                    m_tests.insert(link.target, item.id);
            }
        }
    }
}

ItemRef Project::resolve(const QString& id, ItemRef from) const
{
    const ItemRef first = m_ids.value(id).second;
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
    const auto found = std::ranges::find(items, key, &Item::key);
    return {index, found == items.end() ? -1 : found - items.begin()};
}

} // namespace shallot
