#include "core/formats/odf/odf_file.h"

#include "core/formats/packaged/relationships.h"

namespace shallot {

namespace {

MessageId odfRefusalOf(const Archive& archive)
{
    if (archive.read(u"META-INF/documentsignatures.xml"_s).value_or(QByteArray()).contains("SignatureValue"))
        return "write.signed";
    const XmlPtr settings = Xml::parse(archive, u"settings.xml"_s).value_or(nullptr);
    const auto asksForReadOnly = [](XmlNode item) {
        return attributeOf(item, "name") == u"LoadReadonly" && isXmlTrue(textOf(item));
    };
    return settings && !settings->root().find_node(asksForReadOnly).empty() ? MessageId("write.readOnly") : nullptr;
}

Result<OdfFile> packagedOdf(const Archive& archive)
{
    if (archive.read(u"META-INF/manifest.xml"_s).value_or(QByteArray()).contains("encryption-data"))
        return failure(Message{"file.encrypted"});
    const auto content = Xml::parse(archive, u"content.xml"_s);
    const auto styles = optionalPart(archive, u"styles.xml"_s);
    if (!content || !styles)
        return failureOf(content ? styles : content);
    const XmlPtr& styleSheet = *styles ? *styles : *content;
    return OdfFile{archive, *content, styleSheet, OdfStyles({styleSheet->root(), (*content)->root()}),
                   odfRefusalOf(archive)};
}

} // namespace

Result<OdfFile> OdfFile::open(const QByteArray& bytes, std::string_view body)
{
    constexpr qsizetype longestProlog = 16;
    const auto flat = [](const XmlPtr& xml) { return OdfFile{std::nullopt, xml, xml, OdfStyles({xml->root()})}; };
    auto file = bytes.left(longestProlog).contains("<?xml") ? Xml::parse(bytes).map(flat)
                                                            : Archive::open(bytes).and_then(packagedOdf);
    if (file && !isNamed(file->body(), body))
        return failure(Message{"file.noOpenDocument"});
    return file;
}

XmlNode OdfFile::body() const
{
    return childOf(content->root(), "body").find_child([](XmlNode node) { return node.type() == pugi::node_element; });
}

Result<QByteArray> OdfFile::edited(const ByteEdits& edits, const QMap<QString, QByteArray>& parts) const
{
    return archive ? withEditedParts(*archive, {{content.get(), edits}}, parts) : content->edited(edits);
}

Unpacked unpackedOdf(OdfFile file, Content content)
{
    const auto kept = std::make_shared<const OdfFile>(std::move(file));
    return {.content = std::move(content),
            .write = [kept](const QList<ParagraphChange>& changes,
                            const QString&) { return withChangedParagraphs(*kept, changes); },
            .writeBlocks = [kept](const BlockChanges& changes,
                                  const QString&) { return withChangedBlocks(*kept, changes); },
            .hasParagraphs = isNamed(kept->body(), "text"),
            .readPicture = picturesIn(kept->archive.value_or(Archive()))};
}

QByteArray startTagLike(const Xml& xml, XmlNode element, std::initializer_list<std::string_view> without)
{
    QByteArray tag = '<' + QByteArray(element.name());
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        const std::string_view local = name.substr(name.find(':') + 1);
        const Span value = xml.valueOf(attribute);
        if (local != "id" && std::ranges::find(without, local) == without.end())
            tag += ' ' + QByteArray(attribute.name()) + '=' + xml.bytesOf({value.begin - 1, value.end + 1});
    }
    return tag + '>';
}

QByteArray endTagOf(XmlNode element)
{
    return "</" + QByteArray(element.name()) + '>';
}

} // namespace shallot
