#include "core/rules/set/near_ids.h"

namespace shallot {

namespace {

QString idWithoutRevision(const QString& id)
{
    return id.count(u'~') == 2 ? id.section(u'~', 0, 1) : id;
}

QString nearIdKeyOf(const QString& id)
{
    return looseIdOf(idWithoutRevision(id));
}

} // namespace

QString NearIds::theOne(const QString& id, QString (*keyOf)(const QString&))
{
    if (m_ids.isEmpty()) {
        for (const DocumentPtr& document : m_project.documents() + m_project.references()) {
            for (const Item& item : document->items) {
                if (m_project.findId(item.id) == &item)
                    m_ids.insert(nearIdKeyOf(item.id), item.id);
            }
        }
    }
    QStringList ids = m_ids.values(nearIdKeyOf(id));
    ids.removeIf([&](const QString& other) { return keyOf(other) != keyOf(id); });
    return ids.size() == 1 && ids.first() != id ? ids.first() : QString();
}

QString NearIds::inOtherCase(const QString& id)
{
    return theOne(id, [](const QString& other) { return other.toLower(); });
}

QString NearIds::inOtherSpelling(const QString& id)
{
    return theOne(id, looseIdOf);
}

QString NearIds::inOtherRevision(const QString& id)
{
    return id.count(u'~') == 2 ? theOne(id, idWithoutRevision) : QString();
}

std::optional<Fix> NearIds::fixOfCase(const TraceGraph& graph, ItemRef item)
{
    const Item& requirement = m_project.item(item);
    const QString& source = m_project.document(item.document).source(requirement.part).text();
    QMap<qsizetype, TextEdit> edits;
    for (const Relation& relation : graph.relationsOf(item)) {
        const Field* field = requirement.field(relation.field);
        const QString meant = relation.isResolved || !field ? QString() : inOtherCase(relation.id);
        if (meant.isEmpty() || meant == requirement.id)
            continue;
        const QRegularExpression word(uR"((?<![\w-])%1(?![\w-]))"_s.arg(QRegularExpression::escape(relation.id)));
        for (const auto& match : word.globalMatch(field->valueSpan.of(source).toString())) {
            const qsizetype at = field->valueSpan.begin + match.capturedStart();
            edits.insert(at, {{at, at + relation.id.size()}, meant});
        }
    }
    if (edits.isEmpty() || !requirement.layout.isEditable || requirement.layout.refusal)
        return std::nullopt;
    return Fix{.repair = edits.values()};
}

} // namespace shallot
