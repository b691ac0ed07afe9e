#include "core/formats/packaged/xml.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringConverter>

#include <bit>

namespace shallot {

namespace {

struct DepthGauge : pugi::xml_tree_walker {
    bool for_each(XmlNode& /*node*/) override { return depth() < Xml::deepestNesting; }
};

std::string_view withoutPrefix(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

QString unescapedXml(std::string_view raw)
{
    if (raw.find('&') == std::string_view::npos)
        return QString::fromUtf8(raw.data(), static_cast<qsizetype>(raw.size()));
    QString text;
    for (std::size_t at = 0; at < raw.size();)
        text += QChar::fromUcs4(nextXmlCharacter(raw, at));
    return text;
}

// 0 if it names nothing.
char32_t referencedCharacter(const QByteArray& name)
{
    static const QHash<QByteArray, char32_t> named{{"amp", U'&'},  {"lt", U'<'},    {"gt", U'>'},
                                                   {"quot", U'"'}, {"apos", U'\''}, {"nbsp", U'\u00A0'}};
    if (!name.startsWith('#'))
        return named.value(name);
    const char32_t code = name.startsWith("#x") ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
    return code > QChar::LastValidCodePoint || QChar::isSurrogate(code) ? 0 : code;
}

void collectDescendants(XmlNode node, std::string_view name, QList<XmlNode>& found)
{
    for (const XmlNode child : node.children()) {
        if (isNamed(child, name))
            found.append(child);
        else
            collectDescendants(child, name, found);
    }
}

QByteArray legacyEncodingDeclaredIn(const QByteArray& bytes)
{
    constexpr qsizetype longestDeclaration = 200;
    static const QRegularExpression declaration(
        uR"((?i)^\s*<\?xml\s[^>]*encoding\s*=\s*["'](?!utf-?[138])([\w.:-]+))"_s);
    return declaration.match(QString::fromLatin1(bytes.left(longestDeclaration))).captured(1).toLower().toLatin1();
}

QString withReferences(const QString& text, const std::function<bool(const QString&)>& canHold)
{
    QString referenced;
    for (const char32_t code : text.toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        referenced += code < 0x80 || canHold(character) ? character : u"&#%1;"_s.arg(uint{code});
    }
    return referenced;
}

} // namespace

Result<void> Xml::decodeFrom(const QByteArray& bytes)
{
    m_utf8 = bytes;
    m_declared = legacyEncodingDeclaredIn(bytes);
    if (!m_declared.isEmpty()) {
        // Files that say EUC-KR are written in its superset.
        const bool isKorean = m_declared == "euc-kr" || m_declared == "cp949" || m_declared == "windows-949";
        const Converter converter = isKorean ? Converter::korean() : Converter(m_declared);
        if (const QString text = converter.decode(bytes); converter.encode(text) == bytes) {
            m_utf8 = text.toUtf8();
            m_converter = converter;
            return {};
        }
    }
    if (bytes.isValidUtf8() && !bytes.left(4).contains('\0'))
        return {};
    return decode(bytes).map([this](const Decoded& decoded) {
        m_utf8 = decoded.text.toUtf8();
        m_encoding = decoded.encoding;
    });
}

Result<XmlPtr> Xml::parse(const QByteArray& bytes, const QString& part)
{
    const auto xml = std::make_shared<Xml>();
    xml->m_part = part;
    if (const auto decoded = xml->decodeFrom(bytes); !decoded)
        return failureOf(decoded);
    for (qsizetype at = part.isEmpty() ? xml->m_utf8.indexOf('\n') : -1; at >= 0;
         at = xml->m_utf8.indexOf('\n', at + 1))
        xml->m_lineEnds.append(at);

    xml->m_parsed = xml->m_utf8;
    constexpr unsigned asWritten = pugi::parse_cdata | pugi::parse_comments | pugi::parse_pi | pugi::parse_ws_pcdata;
    const auto parsed =
        xml->m_tree.load_buffer_inplace(xml->m_parsed.data(), xml->m_parsed.size(), asWritten, pugi::encoding_utf8);
    if (!parsed) {
        const int line = static_cast<int>(xml->m_utf8.left(parsed.offset).count('\n')) + 1;
        const QString cause = QString::fromLatin1(parsed.description());
        if (part.isEmpty())
            return failure(Message{"file.badXml", {cause}}, {}, line);
        return failure(Message{"file.badXmlPart", {part, QString::number(line), cause}});
    }
    if (DepthGauge gauge; !xml->m_tree.traverse(gauge))
        return failure(Message{"file.tooDeep", {QString::number(deepestNesting)}});
    return xml;
}

Result<XmlPtr> Xml::parse(const Archive& archive, const QString& part)
{
    return archive.read(part).and_then([&](const QByteArray& bytes) { return parse(bytes, part); });
}

Span Xml::valueOf(pugi::xml_attribute attribute) const
{
    const qsizetype open = m_utf8.indexOf('=', offsetOf(attribute.name()));
    const qsizetype begin =
        std::find_if(m_utf8.begin() + open, m_utf8.end(), [](char c) { return c == '"' || c == '\''; }) - m_utf8.begin()
        + 1;
    return {begin, m_utf8.indexOf(m_utf8[begin - 1], begin)};
}

Span Xml::startTag(XmlNode element) const
{
    const qsizetype name = offsetOf(element.name());
    return {name - 1,
            m_utf8.indexOf('>', element.last_attribute().empty() ? name : valueOf(element.last_attribute()).end) + 1};
}

Span Xml::inner(XmlNode element) const
{
    const qsizetype begin = startTag(element).end;
    return {begin, element.last_child().empty() ? begin : outer(element.last_child()).end};
}

Span Xml::outer(XmlNode node) const
{
    const auto enclosed = [&](const char* inside, QByteArrayView open, QByteArrayView close) {
        return Span{offsetOf(inside) - open.size(), m_utf8.indexOf(close, offsetOf(inside)) + close.size()};
    };
    switch (node.type()) {
    case pugi::node_pcdata:
        return {offsetOf(node.value()), m_utf8.indexOf('<', offsetOf(node.value()))};
    case pugi::node_cdata:
        return enclosed(node.value(), "<![CDATA[", "]]>");
    case pugi::node_comment:
        return enclosed(node.value(), "<!--", "-->");
    case pugi::node_pi:
        return enclosed(node.name(), "<?", "?>");
    default:
        break;
    }
    const Span tag = startTag(node);
    return m_utf8[tag.end - 2] == '/' ? tag : Span{tag.begin, m_utf8.indexOf('>', inner(node).end) + 1};
}

int Xml::lineOf(XmlNode node) const
{
    return m_part.isEmpty()
               ? static_cast<int>(std::ranges::lower_bound(m_lineEnds, offsetOf(node.name())) - m_lineEnds.begin()) + 1
               : 0;
}

ByteEdit Xml::setting(XmlNode element, const char* attribute, const QByteArray& value) const
{
    if (const pugi::xml_attribute old = element.attribute(attribute); !old.empty())
        return {valueOf(old), value};
    return ByteEdit::insert(offsetOf(element.name()) + QByteArrayView(element.name()).size(),
                            ' ' + QByteArray(attribute) + "=\"" + value + '"');
}

ByteEdit Xml::appending(XmlNode element, const QByteArray& content) const
{
    if (const Span tag = startTag(element); m_utf8[tag.end - 2] == '/')
        return {{tag.end - 2, tag.end}, '>' + content + "</" + element.name() + '>'};
    return ByteEdit::insert(inner(element).end, content);
}

QByteArray Xml::edited(Span span, ByteEdits edits) const
{
    std::stable_sort(edits.begin(), edits.end(), [](const ByteEdit& a, const ByteEdit& b) {
        return std::tie(a.span.begin, a.span.end) < std::tie(b.span.begin, b.span.end);
    });
    QByteArray bytes;
    qsizetype done = span.begin;
    for (const ByteEdit& edit : std::as_const(edits)) {
        bytes += bytesOf({done, std::max(done, edit.span.begin)}) + edit.replacement;
        done = std::max(done, edit.span.end);
    }
    return bytes + bytesOf({done, span.end});
}

QByteArray Xml::edited(const ByteEdits& edits) const
{
    if (m_encoding.charset == Charset::Utf8 && m_declared.isEmpty())
        return edited({0, m_utf8.size()}, edits);
    // A character that the encoding lacks is written as a reference.
    const auto canHold = [this](const QString& character) {
        return m_converter ? Converter(m_declared).encode(character) && m_converter->encode(character)
                           : m_declared.isEmpty() && m_encoding.encode(character);
    };
    ByteEdits held = edits;
    for (ByteEdit& edit : held)
        edit.replacement = withReferences(QString::fromUtf8(edit.replacement), canHold).toUtf8();
    const QString text = QString::fromUtf8(edited({0, m_utf8.size()}, held));
    return (m_converter ? m_converter->encode(text) : m_encoding.encode(text)).value_or(QByteArray());
}

Result<QByteArray> withEditedParts(const Archive& archive, const QHash<const Xml*, ByteEdits>& edits,
                                   QMap<QString, QByteArray> parts)
{
    for (auto ofPart = edits.cbegin(); ofPart != edits.cend(); ++ofPart)
        parts.insert(ofPart.key()->part(), ofPart.key()->edited(ofPart.value()));
    return archive.with(parts);
}

std::string_view localNameOf(XmlNode node)
{
    return withoutPrefix(node.name());
}

bool isNamed(XmlNode node, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, localNameOf(node)) != names.end();
}

QByteArray prefixOf(XmlNode node)
{
    return QByteArray(node.name()).chopped(static_cast<qsizetype>(localNameOf(node).size()));
}

XmlNode childOf(XmlNode node, std::string_view name)
{
    return node.find_child([name](XmlNode child) { return isNamed(child, name); });
}

XmlNode childOf(XmlNode node, std::initializer_list<std::string_view> path)
{
    for (const std::string_view name : path)
        node = childOf(node, name);
    return node;
}

QList<XmlNode> childrenOf(XmlNode node, std::string_view name)
{
    QList<XmlNode> found;
    std::copy_if(node.begin(), node.end(), std::back_inserter(found),
                 [name](XmlNode child) { return isNamed(child, name); });
    return found;
}

QList<XmlNode> descendantsOf(XmlNode node, std::string_view name)
{
    QList<XmlNode> found;
    collectDescendants(node, name, found);
    return found;
}

pugi::xml_attribute rawAttributeOf(XmlNode node, std::string_view name)
{
    return node.find_attribute(
        [name](pugi::xml_attribute attribute) { return withoutPrefix(attribute.name()) == name; });
}

QString attributeOf(XmlNode node, std::string_view name)
{
    return unescapedXml(rawAttributeOf(node, name).value());
}

QString valueOf(pugi::xml_attribute attribute)
{
    return unescapedXml(attribute.value());
}

QString textOf(XmlNode node)
{
    if (node.type() == pugi::node_pcdata)
        return unescapedXml(node.value());
    if (node.type() == pugi::node_cdata)
        return QString::fromUtf8(node.value());
    QString text;
    for (const XmlNode child : node.children())
        text += textOf(child);
    return text;
}

bool isXmlTrue(const QString& value)
{
    return value == u"1" || value == u"true" || value == u"on";
}

bool isSwitchedOn(XmlNode element)
{
    return !element.empty() && (rawAttributeOf(element, "val").empty() || isXmlTrue(attributeOf(element, "val")));
}

QByteArray escapedForXml(QStringView text)
{
    QString escaped = text.toString().toHtmlEscaped();
    for (QChar& c : escaped)
        c = (c < u' ' && c != u'\n' && c != u'\t') || c >= u'\uFFFE' ? u' ' : c;
    return escaped.toUtf8();
}

char32_t nextXmlCharacter(std::string_view raw, std::size_t& at)
{
    constexpr std::size_t longestReference = 12;
    const auto lead = static_cast<unsigned char>(raw[at]);
    if (const std::size_t length = lead == '&' ? raw.substr(at, longestReference).find(';') : std::string_view::npos;
        length != std::string_view::npos) {
        if (const char32_t code = referencedCharacter(QByteArray(&raw[at + 1], static_cast<qsizetype>(length) - 1));
            code != 0) {
            at += length + 1;
            return code;
        }
    }
    const int length = std::countl_one(lead);
    char32_t code = lead & (0x7FU >> length);
    for (const std::size_t end = std::min(raw.size(), at++ + length); at < end; ++at)
        code = code << 6 | (static_cast<unsigned char>(raw[at]) & 0x3FU);
    return code;
}

} // namespace shallot
