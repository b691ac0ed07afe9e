#include "core/formats/packaged/relationships.h"

#include <QDir>
#include <QUrl>

namespace shallot {

QString relationshipsPartOf(const QString& part)
{
    const qsizetype name = part.lastIndexOf(u'/') + 1;
    return part.first(name) + u"_rels/"_s + part.sliced(name) + u".rels"_s;
}

QList<Relationship> relationshipsOf(const Archive& archive, const QString& part)
{
    const auto xml = Xml::parse(archive, relationshipsPartOf(part));
    QList<Relationship> found;
    for (const XmlNode node : childrenOf(xml ? (*xml)->root() : XmlNode(), "Relationship")) {
        const QString target = QUrl::fromPercentEncoding(attributeOf(node, "Target").toUtf8());
        if (attributeOf(node, "TargetMode") != u"External")
            found.append({attributeOf(node, "Id"), attributeOf(node, "Type").section(u'/', -1),
                          QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1)
                                                                  : part.first(part.lastIndexOf(u'/') + 1) + target)});
    }
    return found;
}

QString targetOf(const QList<Relationship>& relationships, QStringView type)
{
    const auto found = std::ranges::find_if(
        relationships, [type](const Relationship& relationship) { return relationship.type == type; });
    return found == relationships.end() ? QString() : found->target;
}

QHash<QString, QString> hyperlinksOf(const Archive& archive, const QString& part)
{
    const auto xml = Xml::parse(archive, relationshipsPartOf(part));
    QHash<QString, QString> targets;
    for (const XmlNode node : childrenOf(xml ? (*xml)->root() : XmlNode(), "Relationship")) {
        if (attributeOf(node, "Type").endsWith(u"/hyperlink"))
            targets.insert(attributeOf(node, "Id"), attributeOf(node, "Target"));
    }
    return targets;
}

MessageId packageRefusalOf(const Archive& archive)
{
    const auto isSignature = [](const QString& name) {
        return name.contains(u"signatures/", Qt::CaseInsensitive) && name.endsWith(u".xml", Qt::CaseInsensitive);
    };
    if (std::ranges::any_of(archive.names(), isSignature)
        || !archive.names().filter(u".psdsxs"_s, Qt::CaseInsensitive).isEmpty())
        return "write.signed";
    const auto custom = optionalPart(archive, targetOf(relationshipsOf(archive), u"custom-properties"));
    const XmlNode mark =
        custom && *custom ? (*custom)->root().find_child_by_attribute("name", "_MarkAsFinal") : XmlNode();
    return isXmlTrue(textOf(mark).trimmed()) ? MessageId("write.readOnly") : nullptr;
}

Result<XmlPtr> optionalPart(const Archive& archive, const QString& name)
{
    return archive.contains(name) ? Xml::parse(archive, name) : XmlPtr();
}

} // namespace shallot
