#pragma once

#include "core/formats/packaged/archive.h"
#include "core/text/converter.h"
#include "core/text/encoding.h"
#include "core/text/span.h"

#include <QHash>
#include <memory>
#include <pugixml.hpp>
#include <string_view>

namespace shallot {

using XmlNode = pugi::xml_node;

// Spans count the bytes of an Xml.
struct ByteEdit {
    Span span;
    QByteArray replacement;

    static ByteEdit insert(qsizetype at, QByteArray bytes) { return {{at, at}, std::move(bytes)}; }
};
using ByteEdits = QList<ByteEdit>;

class Xml;
using XmlPtr = std::shared_ptr<const Xml>;

// A parsed XML file that knows the bytes of every node, so that it is changed by splicing. Values stay as they are
// written. No entity that a file declares is ever expanded or fetched.
class Xml {
public:
    static constexpr int deepestNesting = 256;

    // `part` names an archive's entry in messages.
    static Result<XmlPtr> parse(const QByteArray& bytes, const QString& part = {});
    static Result<XmlPtr> parse(const Archive& archive, const QString& part);

    const QString& part() const { return m_part; }
    XmlNode root() const { return m_tree.document_element(); }

    Span outer(XmlNode node) const;
    Span startTag(XmlNode element) const;
    // Between its tags.
    Span inner(XmlNode element) const;
    Span valueOf(pugi::xml_attribute attribute) const;
    QByteArray bytesOf(Span span) const { return m_utf8.mid(span.begin, span.length()); }
    int lineOf(XmlNode node) const;

    ByteEdit setting(XmlNode element, const char* attribute, const QByteArray& value) const;
    ByteEdit appending(XmlNode element, const QByteArray& content) const;
    // Edits that insert at one place keep their order.
    QByteArray edited(Span span, ByteEdits edits) const;
    // The whole file, in its own encoding.
    QByteArray edited(const ByteEdits& edits) const;

private:
    qsizetype offsetOf(const char* text) const { return text - m_parsed.constData(); }

    Result<void> decodeFrom(const QByteArray& bytes);

    QString m_part;
    QByteArray m_utf8;
    QByteArray m_parsed; // the parser's copy, which it cuts up in place
    Encoding m_encoding;
    QByteArray m_declared;                // the encoding that it declares, unless that is one of Unicode's
    std::optional<Converter> m_converter; // for that encoding, if its bytes are in it
    pugi::xml_document m_tree;
    QList<qsizetype> m_lineEnds; // only of a file of its own
};

// `parts` are further entries to replace.
Result<QByteArray> withEditedParts(const Archive& archive, const QHash<const Xml*, ByteEdits>& edits,
                                   QMap<QString, QByteArray> parts = {});

// Names are compared without their prefix, which each writer chooses for itself.
std::string_view localNameOf(XmlNode node);
inline bool isNamed(XmlNode node, std::string_view name)
{
    return localNameOf(node) == name;
}
bool isNamed(XmlNode node, std::initializer_list<std::string_view> names);
// With its colon; empty if there is none.
QByteArray prefixOf(XmlNode node);
XmlNode childOf(XmlNode node, std::string_view name);
XmlNode childOf(XmlNode node, std::initializer_list<std::string_view> path);
QList<XmlNode> childrenOf(XmlNode node, std::string_view name);
// It does not look inside one that it has found.
QList<XmlNode> descendantsOf(XmlNode node, std::string_view name);
pugi::xml_attribute rawAttributeOf(XmlNode node, std::string_view name);
QString attributeOf(XmlNode node, std::string_view name);
QString valueOf(pugi::xml_attribute attribute);
// Of a text node, or of all under an element.
QString textOf(XmlNode node);
bool isXmlTrue(const QString& value);
// An element such as <b/>, which is on unless its value says otherwise.
bool isSwitchedOn(XmlNode element);

// For text and for an attribute in either kind of quotes. Characters that XML forbids become spaces.
QByteArray escapedForXml(QStringView text);

// The character that starts at the offset, which is moved past it. A reference counts as one.
char32_t nextXmlCharacter(std::string_view raw, std::size_t& at);

} // namespace shallot
