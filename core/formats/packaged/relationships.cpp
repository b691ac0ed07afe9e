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
    const auto found =
        std::ranges::find_if(relationships, [type](const Relationship& own) { return own.type == type; });
    return found == relationships.end() ? QString() : found->target;
}

Result<XmlPtr> optionalPart(const Archive& archive, const QString& name)
{
    return archive.contains(name) ? Xml::parse(archive, name) : XmlPtr();
}

} // namespace shallot
