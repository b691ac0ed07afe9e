#include "core/formats/reqif/reqif_model.h"

#include "core/formats/reqif/xhtml.h"

namespace shallot {

namespace {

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
    index(m_content);
    for (const XmlNode specification : childrenOf(childOf(m_content, "SPECIFICATIONS"), "SPECIFICATION"))
        notePermissions(specification, {});
    for (const XmlNode entry : hierarchyOf(m_content))
        m_entries[referenceIn(childOf(entry, "OBJECT"))] << entry;
}

int ReqIfModel::depthOf(XmlNode object) const
{
    int depth = 0;
    for (XmlNode entry = entriesOf(object).value(0).parent().parent(); isNamed(entry, "SPEC-HIERARCHY");
         entry = entry.parent().parent())
        ++depth;
    return depth;
}

// An entry has from its parent whatever it does not say itself.
void ReqIfModel::notePermissions(XmlNode parent, const Permission& inherited)
{
    for (const XmlNode entry : childrenOf(childOf(parent, "CHILDREN"), "SPEC-HIERARCHY")) {
        Permission permission = inherited;
        if (const QString flag = attributeOf(entry, "IS-EDITABLE"); !flag.isEmpty())
            permission = isXmlTrue(flag) ? Permission{false, inherited.attributes} : Permission{true, {}};
        QStringList listed;
        for (const XmlNode reference : childOf(entry, "EDITABLE-ATTS").children()) {
            if (reference.type() == pugi::node_element)
                listed << referenceIn(reference);
        }
        permission.attributes = listed.isEmpty() ? permission.attributes : listed;
        if (permission.isLocked || !permission.attributes.isEmpty())
            m_permissions[referenceIn(childOf(entry, "OBJECT"))] << permission;
        notePermissions(entry, permission);
    }
}

bool ReqIfModel::isEditable(XmlNode object, XmlNode definition) const
{
    const QString flag = attributeOf(definition, "IS-EDITABLE");
    const auto lists = [&](const Permission& permission) {
        return permission.attributes.contains(attributeOf(definition, "IDENTIFIER"));
    };
    return (flag.isEmpty() || isXmlTrue(flag))
           && std::ranges::all_of(m_permissions.value(attributeOf(object, "IDENTIFIER")), lists);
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
    text.finish();
    return text;
}

ReqIfModel::Value ReqIfModel::valueOf(XmlNode node, XmlNode definition) const
{
    const bool isText = isNamed(node, {"ATTRIBUTE-VALUE-STRING", "ATTRIBUTE-VALUE-XHTML"});
    const XmlText text = textOf(node);
    Value value{.name = attributeOf(definition, "LONG-NAME").simplified(),
                .text = text.text(),
                .node = node,
                .runs = isText ? text.runs() : TextRuns()};
    value.longest = attributeOf(referredTo(childOf(definition, "TYPE")), "MAX-LENGTH").toInt();
    if (value.name.isEmpty())
        value.name = isText ? u"Text"_s : u"Value"_s;
    for (const XmlNode choice : childrenOf(childOf(node, "VALUES"), "ENUM-VALUE-REF"))
        value.text +=
            (value.text.isEmpty() ? QString() : u", "_s) + attributeOf(referredTo(choice), "LONG-NAME").simplified();
    if (!isText)
        value.refusal = "write.notText";
    else if (isXmlTrue(attributeOf(node, "IS-SIMPLIFIED")))
        value.refusal = "write.simplified";
    else if (!isEditable(node.parent().parent(), definition))
        value.refusal = "write.notEditable";
    return value;
}

QList<ReqIfModel::Value> ReqIfModel::valuesOf(XmlNode object) const
{
    QList<Value> values;
    for (const XmlNode node : childOf(object, "VALUES").children()) {
        if (node.type() == pugi::node_element)
            values << valueOf(node, referredTo(childOf(node, "DEFINITION")));
    }
    for (const char* name : {"LONG-NAME", "DESC", "IDENTIFIER"})
        values << Value{QString::fromLatin1(name), attributeOf(object, name).simplified(), {}, "write.notText"};
    values.removeIf([](const Value& value) { return value.text.isEmpty() && value.runs.isEmpty(); });
    return values;
}

QList<ReqIfModel::Value> ReqIfModel::defaultsOf(XmlNode object) const
{
    QSet<QString> given;
    for (const XmlNode node : childOf(object, "VALUES").children())
        given << referenceIn(childOf(node, "DEFINITION"));
    QList<Value> values;
    for (const XmlNode definition : childOf(referredTo(childOf(object, "TYPE")), "SPEC-ATTRIBUTES").children()) {
        const XmlNode node = childOf(definition, "DEFAULT-VALUE").find_child([](XmlNode child) {
            return child.type() == pugi::node_element;
        });
        if (node.empty() || given.contains(attributeOf(definition, "IDENTIFIER")))
            continue;
        // It is shared by all the objects of the type, so it has no node to write to.
        if (const Value value = valueOf(node, definition); !value.text.isEmpty())
            values.append({value.name, value.text, {}, "write.notText"});
    }
    return values;
}

QList<ReqIfModel::Relation> ReqIfModel::relations() const
{
    QList<Relation> found;
    for (const XmlNode node : childrenOf(childOf(m_content, "SPEC-RELATIONS"), "SPEC-RELATION"))
        found.append({referenceIn(childOf(node, "SOURCE")), referenceIn(childOf(node, "TARGET")), node});
    return found;
}

QList<ReqIfModel::Module> ReqIfModel::modules() const
{
    QList<Module> found;
    for (const XmlNode specification : childrenOf(childOf(m_content, "SPECIFICATIONS"), "SPECIFICATION")) {
        Module& added = found.emplace_back(Module{valuesOf(specification) + defaultsOf(specification)});
        QList<XmlNode> entries;
        collectHierarchy(specification, entries);
        for (const XmlNode entry : std::as_const(entries))
            added.objects << referenceIn(childOf(entry, "OBJECT"));
    }
    return found;
}

} // namespace shallot
