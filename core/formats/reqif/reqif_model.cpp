#include "core/formats/reqif/reqif_model.h"

#include <QRegularExpression>

namespace shallot {

namespace {

void addXhtml(XmlText& text, XmlNode parent)
{
    for (const XmlNode node : parent.children()) {
        const bool isBlock = isNamed(
            node, {"p", "div", "li", "tr", "dt", "dd", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"});
        if (isBlock || isNamed(node, {"br", "td", "th"}))
            text.addSign(isNamed(node, {"td", "th"}) ? u' ' : u'\n', node, !isNamed(node, "br"));
        if (isNamed(node, "li")) {
            text.addSign(u'-', node, true);
            text.addSign(u' ', node, true);
        }
        if (!isNamed(node, {"object", "del"})) {
            text.addText(node);
            addXhtml(text, node);
        }
        if (isBlock)
            text.addSign(u'\n', node, true);
    }
}

bool isTrue(const QString& value)
{
    return value == u"true" || value == u"1";
}

QString referenceIn(XmlNode holder)
{
    return textOf(holder).trimmed();
}

void collectHierarchy(XmlNode parent, QList<XmlNode>& entries)
{
    for (const XmlNode entry : childrenOf(childOf(parent, "CHILDREN"), "SPEC-HIERARCHY")) {
        entries << entry;
        collectHierarchy(entry, entries);
    }
}

QList<XmlNode> hierarchyOf(XmlNode content)
{
    QList<XmlNode> entries;
    for (const XmlNode specification : childrenOf(childOf(content, "SPECIFICATIONS"), "SPECIFICATION"))
        collectHierarchy(specification, entries);
    return entries;
}

} // namespace

ReqIfModel::ReqIfModel(XmlPtr xml)
    : m_xml(std::move(xml)), m_content(childOf(m_xml->root(), {"CORE-CONTENT", "REQ-IF-CONTENT"}))
{
    static const QRegularExpression pointsUp(u"(?i)satisf|deriv|refine|parent|implement|fulfil|realiz|trace"_s);
    index(m_content);
    for (const XmlNode relation : childrenOf(childOf(m_content, "SPEC-RELATIONS"), "SPEC-RELATION")) {
        const QString type = typeOf(relation);
        if (type.isEmpty() || type.contains(pointsUp) || type.contains(u"DOORS Link"))
            m_parents[referenceIn(childOf(relation, "SOURCE"))] << referenceIn(childOf(relation, "TARGET"));
    }
    for (const XmlNode entry : hierarchyOf(m_content)) {
        if (attributeOf(entry, "IS-EDITABLE") == u"false" && childOf(entry, "EDITABLE-ATTS").empty())
            m_locked.insert(referenceIn(childOf(entry, "OBJECT")));
    }
}

void ReqIfModel::index(XmlNode node)
{
    if (const QString identifier = attributeOf(node, "IDENTIFIER");
        !identifier.isEmpty() && !m_byIdentifier.contains(identifier))
        m_byIdentifier.insert(identifier, node);
    for (const XmlNode child : node.children()) {
        if (child.type() == pugi::node_element && !isNamed(child, {"VALUES", "CHILDREN"}))
            index(child);
    }
}

XmlNode ReqIfModel::referredTo(XmlNode holder) const
{
    return m_byIdentifier.value(referenceIn(holder));
}

QList<XmlNode> ReqIfModel::objects(ContentBuilder& warnings) const
{
    QList<XmlNode> ordered;
    QSet<void*> seen;
    const auto take = [&](XmlNode object) {
        if (!seen.contains(object.internal_object()))
            ordered << object;
        seen.insert(object.internal_object());
    };
    qsizetype dangling = 0;
    for (const XmlNode entry : hierarchyOf(m_content)) {
        if (const XmlNode object = referredTo(childOf(entry, "OBJECT")); isNamed(object, "SPEC-OBJECT"))
            take(object);
        else
            ++dangling;
    }
    const qsizetype held = ordered.size();
    std::ranges::for_each(childrenOf(childOf(m_content, "SPEC-OBJECTS"), "SPEC-OBJECT"), take);
    if (dangling > 0)
        warnings.warn(Message{"reqif.danglingReferences", {QString::number(dangling)}});
    if (ordered.size() > held)
        warnings.warn(Message{"reqif.looseObjects", {QString::number(ordered.size() - held)}});
    return ordered;
}

QString ReqIfModel::typeOf(XmlNode object) const
{
    return attributeOf(referredTo(childOf(object, "TYPE")), "LONG-NAME");
}

XmlText ReqIfModel::textOf(XmlNode value) const
{
    const XmlNode markup = childOf(value, "THE-VALUE");
    XmlText text(*m_xml, markup.empty() ? XmlText::Dialect::Attribute : XmlText::Dialect::Html);
    text.addAttribute(value, rawAttributeOf(value, "THE-VALUE"));
    addXhtml(text, markup);
    text.trim();
    return text;
}

ReqIfModel::Value ReqIfModel::valueOf(XmlNode node) const
{
    const XmlNode definition = referredTo(childOf(node, "DEFINITION"));
    const bool isText = isNamed(node, {"ATTRIBUTE-VALUE-STRING", "ATTRIBUTE-VALUE-XHTML"});
    Value value{attributeOf(definition, "LONG-NAME").simplified(), textOf(node).text(), node};
    value.longest = attributeOf(referredTo(childOf(definition, "TYPE")), "MAX-LENGTH").toInt();
    if (value.name.isEmpty())
        value.name = isText ? u"Text"_s : u"Value"_s;
    for (const XmlNode choice : childrenOf(childOf(node, "VALUES"), "ENUM-VALUE-REF"))
        value.text +=
            (value.text.isEmpty() ? QString() : u", "_s) + attributeOf(referredTo(choice), "LONG-NAME").simplified();
    if (!isText)
        value.refusal = "write.notText";
    else if (isTrue(attributeOf(node, "IS-SIMPLIFIED")))
        value.refusal = "write.simplified";
    else if (attributeOf(definition, "IS-EDITABLE") == u"false"
             || m_locked.contains(attributeOf(node.parent().parent(), "IDENTIFIER")))
        value.refusal = "write.notEditable";
    return value;
}

QList<ReqIfModel::Value> ReqIfModel::valuesOf(XmlNode object) const
{
    QList<Value> values;
    for (const XmlNode node : childOf(object, "VALUES").children()) {
        if (node.type() == pugi::node_element)
            values << valueOf(node);
    }
    for (const char* name : {"LONG-NAME", "DESC", "IDENTIFIER"})
        values << Value{QString::fromLatin1(name), attributeOf(object, name).simplified(), {}, "write.notText"};
    values.removeIf([](const Value& value) { return value.text.isEmpty(); });
    return values;
}

} // namespace shallot
