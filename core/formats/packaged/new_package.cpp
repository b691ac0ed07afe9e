#include "core/formats/packaged/new_package.h"

namespace shallot {

QByteArray partWith(const QByteArray& root, const QByteArray& space, const QByteArray& content)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n<" + root
           + " xmlns=\"http://schemas.openxmlformats.org/" + space + "\">" + content + "</" + root + '>';
}

QByteArray relationshipsPart(const NamedTypes& related)
{
    QByteArray content;
    for (const auto& [type, target] : related)
        content += "<Relationship Id=\"" + QByteArray(target).replace('/', '.')
                   + R"(" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/)" + type
                   + "\" Target=\"" + target + "\"/>";
    return partWith("Relationships", "package/2006/relationships", content);
}

QByteArray contentTypesPart(const NamedTypes& parts)
{
    QByteArray content =
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="png" ContentType="image/png"/>)";
    for (const auto& [name, type] : parts)
        content += "<Override PartName=\"/" + name
                   + R"(.xml" ContentType="application/vnd.openxmlformats-officedocument.)" + type + "+xml\"/>";
    return partWith("Types", "package/2006/content-types", content);
}

QByteArray applicationPart(QByteArrayView application)
{
    return partWith("Properties", "officeDocument/2006/extended-properties", application.toByteArray());
}

Result<QByteArray> packageOf(const QMap<QString, QByteArray>& parts)
{
    const QByteArray emptyArchive = QByteArray("PK\x05\x06").leftJustified(22, '\0');
    return Archive::open(emptyArchive).and_then([&](const Archive& archive) { return archive.with(parts); });
}

} // namespace shallot
