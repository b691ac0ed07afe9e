#include "core/formats/word/word_insets.h"

#include "core/formats/word/word_math.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// Of the forms that a drawing comes in, the first.
XmlNode chosenFormOf(XmlNode node)
{
    return isNamed(node, "AlternateContent") ? childOf(node, "Choice") : node;
}

} // namespace

WordInsets::WordInsets(const Archive& archive, const QString& mainPart, const Lexicon& lexicon)
    : m_lexicon(lexicon), m_archive(archive), m_related(relationshipsOf(archive, mainPart))
{
    for (const char* kind : {"footnote", "endnote"}) {
        const QString name = QString::fromLatin1(kind);
        const QString part = targetOf(m_related, QString(name + u's'));
        const auto xml = optionalPart(archive, part);
        if (!xml)
            m_notes.insert(name, {ContentKind::Note, part, true});
        for (const XmlNode note : childrenOf(xml && *xml ? (*xml)->root() : XmlNode(), kind))
            m_notes.insert(name + attributeOf(note, "id"), {ContentKind::Note, wordsUnder(note)});
    }
}

QString WordInsets::partNamedBy(XmlNode node, std::string_view attribute) const
{
    const auto found = std::ranges::find(m_related, attributeOf(node, attribute), &Relationship::id);
    return found == m_related.end() ? QString() : found->target;
}

Inset WordInsets::wordsOfPart(ContentKind kind, const QString& part) const
{
    const auto xml = Xml::parse(m_archive, part);
    return xml ? Inset{kind, wordsUnder((*xml)->root())} : Inset{kind, part, true};
}

// Word converts a chunk when it opens the file, and stores it as paragraphs from the next save on.
Inset WordInsets::chunkIn(const QString& part) const
{
    static const QRegularExpression isText(uR"((?i)\.(x?html?|txt)$)"_s);
    static const QRegularExpression tag(uR"((?is)<head\b.*?</head>|<[^<>]*>)"_s);
    const auto decoded = part.contains(isText) ? m_archive.read(part).and_then(decode) : failure(Message());
    const bool isTrifle =
        decoded && !holdsSentences(QString(decoded->text).replace(tag, u" "_s).simplified(), m_lexicon);
    return {ContentKind::EmbeddedPart, part.isEmpty() ? u"altChunk"_s : part, !isTrifle};
}

QList<Inset> WordInsets::insetsOf(XmlNode node) const
{
    if (isNamed(node, {"oMath", "oMathPara"}))
        return {{ContentKind::Equation, linearOfficeMath(node)}};
    if (isNamed(node, "altChunk"))
        return {chunkIn(partNamedBy(node, "id"))};
    if (isNamed(node, {"footnoteReference", "endnoteReference"})) {
        const QString kind = isNamed(node, "footnoteReference") ? u"footnote"_s : u"endnote"_s;
        return {m_notes.value(kind + attributeOf(node, "id"), m_notes.value(kind, {ContentKind::Note}))};
    }
    const XmlNode drawing = chosenFormOf(node);
    QList<Inset> insets;
    const auto partOf = [this](XmlNode image) { return partNamedBy(image, isNamed(image, "blip") ? "embed" : "id"); };
    const QList<XmlNode> images = descendantsOf(drawing, "blip") + descendantsOf(drawing, "imagedata");
    for (const XmlNode object : descendantsOf(drawing, "OLEObject")) {
        insets << embeddedObject(attributeOf(object, "ProgID"), partNamedBy(object, "id"));
        insets.last().picture = images.isEmpty() ? QString() : partOf(images.first());
    }
    if (!insets.isEmpty() || !textBoxesIn(drawing).isEmpty())
        return insets;
    for (const XmlNode diagram : descendantsOf(drawing, "relIds"))
        insets << wordsOfPart(ContentKind::EmbeddedPart, partNamedBy(diagram, "dm"));
    const XmlNode extent = images.size() == 1 ? descendantsOf(drawing, "extent").value(0) : XmlNode();
    for (const XmlNode image : images)
        insets.append({.text = partOf(image), .picture = partOf(image), .size = sizeOfExtent(extent)});
    return insets;
}

QList<Inset> WordInsets::margins() const
{
    QList<Inset> insets;
    for (const Relationship& related : m_related) {
        if (related.type == u"header" || related.type == u"footer")
            insets << wordsOfPart(ContentKind::Margin, related.target);
    }
    insets.removeIf([](const Inset& inset) { return inset.text.isEmpty(); });
    return insets;
}

QList<XmlNode> textBoxesIn(XmlNode drawing)
{
    return descendantsOf(chosenFormOf(drawing), "txbxContent");
}

} // namespace shallot
