#include "core/formats/reqif/object_writer.h"

#include "core/formats/reqif/reqif_objects.h"

#include <QDateTime>
#include <QUuid>

namespace shallot {

namespace {

QByteArray newIdentifier()
{
    return '_' + QUuid::createUuid().toByteArray(QUuid::WithoutBraces);
}

QByteArray escapedForAttribute(const QString& text)
{
    return escapedForXml(text).replace('\'', "&apos;");
}

class ObjectWriter {
public:
    ObjectWriter(const QList<StoredValue>& stored, const Lexicon& lexicon)
        : m_stored(stored), m_lexicon(lexicon), m_time(QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toLatin1())
    {
        for (const StoredValue& value : stored) {
            if (!m_relations.contains(value.model.get()))
                m_relations.insert(value.model.get(), value.model->relations());
        }
    }

    void copy(const BlockCopy& copy)
    {
        const StoredValue& first = m_stored[copy.model.paragraphs.first()];
        const ReqIfModel& model = *first.model;
        QByteArray identifier = newIdentifier();
        ByteEdits values;
        for (auto value = copy.values.cbegin(); value != copy.values.cend(); ++value) {
            if (m_stored[value.key()].name == u"IDENTIFIER")
                identifier = escapedForAttribute(value.value());
            else
                values += editsOfValue(m_stored[value.key()], value.value());
        }
        dropXhtmlIds(model.xml(), first.object, values);
        addCopy(model, first.object, identifier, values);
        for (const XmlNode entry : model.entriesOf(first.object)) {
            ByteEdits changes = referring(model.xml(), childOf(entry, "OBJECT"), identifier);
            for (const XmlNode children : childrenOf(entry, "CHILDREN"))
                changes.append({model.xml().outer(children), {}});
            addCopy(model, entry, newIdentifier(), changes);
        }
        forEachRelationOf(first.object, [&](const ReqIfModel& holder, XmlNode relation, bool isSource) {
            if (isInherited(holder.typeOf(relation).simplified(), isSource))
                addCopy(holder, relation, newIdentifier(),
                        referring(holder.xml(), childOf(relation, isSource ? "SOURCE" : "TARGET"), identifier));
        });
    }

    void remove(const Blocks& blocks)
    {
        const StoredValue& first = m_stored[blocks.paragraphs.first()];
        for (const XmlNode node : first.model->entriesOf(first.object) + QList{first.object})
            erase(first.model->xml(), node);
        forEachRelationOf(first.object,
                          [this](const ReqIfModel& holder, XmlNode relation, bool) { erase(holder.xml(), relation); });
    }

    QHash<const Xml*, ByteEdits> edits;

private:
    // The line end and the indentation before an element.
    static QByteArray gapBefore(const Xml& xml, XmlNode node)
    {
        qsizetype begin = xml.outer(node).begin;
        while (begin > 0 && xml.bytesOf({begin - 1, begin}).trimmed().isEmpty())
            --begin;
        return xml.bytesOf({begin, xml.outer(node).begin});
    }

    static ByteEdits referring(const Xml& xml, XmlNode holder, const QByteArray& identifier)
    {
        return {{xml.inner(childOf(holder, "SPEC-OBJECT-REF")), identifier}};
    }

    static void dropXhtmlIds(const Xml& xml, XmlNode parent, ByteEdits& changes)
    {
        for (const XmlNode node : parent.children()) {
            if (const pugi::xml_attribute id = node.attribute("id"); !id.empty()) {
                const Span tag = xml.startTag(node);
                const qsizetype name = xml.bytesOf({tag.begin, xml.valueOf(id).begin}).lastIndexOf("id");
                changes << ByteEdit{{tag.begin + name, xml.valueOf(id).end + 1}, {}};
            }
            dropXhtmlIds(xml, node, changes);
        }
    }

    static ByteEdits editsOfValue(const StoredValue& value, const QString& text)
    {
        const Xml& xml = value.model->xml();
        for (const ReqIfModel::Value& own : value.model->valuesOf(value.object)) {
            if (own.name != value.name || (!value.node.empty() && own.node != value.node))
                continue;
            // Its module's prefix is shown with an id, and not stored.
            const QByteArray stored =
                escapedForAttribute(text.mid(std::max<qsizetype>(0, value.text.size() - own.text.size())));
            const XmlNode markup = childOf(own.node, "THE-VALUE").find_child([](XmlNode node) {
                return node.type() == pugi::node_element;
            });
            if (own.node.empty())
                return {xml.setting(value.object, own.name.toLatin1().constData(), stored)};
            if (text.isEmpty())
                return {{xml.outer(own.node), {}}};
            return {markup.empty() ? xml.setting(own.node, "THE-VALUE", stored) : ByteEdit{xml.inner(markup), stored}};
        }
        return {};
    }

    // What the model comes from holds for its other half too. What comes from it, and what tests it, does not.
    bool isInherited(const QString& type, bool isSource) const
    {
        static constexpr WordList tests{"relations-of-tests"};
        return !m_lexicon.mentions(tests, type) && (wayOfRelation(type, m_lexicon) == RelationWay::Down) != isSource;
    }

    template<class Use>
    void forEachRelationOf(XmlNode object, Use use) const
    {
        const QString identifier = attributeOf(object, "IDENTIFIER");
        for (auto ofModel = m_relations.cbegin(); ofModel != m_relations.cend(); ++ofModel) {
            for (const ReqIfModel::Relation& relation : ofModel.value()) {
                if (relation.source == identifier || relation.target == identifier)
                    use(*ofModel.key(), relation.node, relation.source == identifier);
            }
        }
    }

    void addCopy(const ReqIfModel& model, XmlNode node, const QByteArray& identifier, ByteEdits changes)
    {
        const Xml& xml = model.xml();
        changes << xml.setting(node, "IDENTIFIER", identifier) << xml.setting(node, "LAST-CHANGE", m_time);
        for (const XmlNode alias : childrenOf(node, "ALTERNATIVE-ID"))
            changes.append({xml.outer(alias), {}});
        edits[&xml] << ByteEdit::insert(xml.outer(node).end,
                                        gapBefore(xml, node) + xml.edited(xml.outer(node), changes));
    }

    void erase(const Xml& xml, XmlNode node)
    {
        edits[&xml] << ByteEdit{{xml.outer(node).begin - gapBefore(xml, node).size(), xml.outer(node).end}, {}};
    }

    const QList<StoredValue>& m_stored;
    const Lexicon& m_lexicon;
    QByteArray m_time;
    QHash<const ReqIfModel*, QList<ReqIfModel::Relation>> m_relations;
};

} // namespace

QHash<const Xml*, ByteEdits> objectChanges(const QList<StoredValue>& stored, const BlockChanges& changes,
                                           const Lexicon& lexicon)
{
    ObjectWriter writer(stored, lexicon);
    for (const BlockCopy& copy : changes.copies)
        writer.copy(copy);
    for (const Blocks& blocks : changes.removals)
        writer.remove(blocks);
    return writer.edits;
}

} // namespace shallot
