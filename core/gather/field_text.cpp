#include "core/gather/field_text.h"

#include "core/base/literals.h"
#include "core/kinds/story/story.h"

namespace shallot {

namespace {

using JsonNodeKind = JsonNode::Kind;

QString lineOf(const JsonNode& part)
{
    const QString text = part.kind == JsonNodeKind::Object ? part.strings().join(u' ') : part.text;
    return (part.key.isEmpty() ? text : part.key + u": "_s + text).simplified();
}

QString partJson(const QString& line, const JsonNode& now)
{
    if (now.kind == JsonNodeKind::Object)
        return jsonString(line.section(u':', 0, 0).trimmed()) + u": "_s + jsonString(line.section(u':', 1).trimmed());
    if (now.at(0).kind == JsonNodeKind::Object)
        return jsonObject(
            {{u"type"_s, jsonString(line.section(u' ', 0, 0))}, {u"target"_s, jsonString(line.section(u' ', 1))}});
    return jsonString(line);
}

} // namespace

QString fieldText(const JsonNode& node)
{
    QStringList lines;
    std::ranges::transform(node.children, std::back_inserter(lines), lineOf);
    return lines.isEmpty() ? node.text : lines.join(u'\n');
}

QString fieldJson(const FormField& field, const QString& text, const JsonNode& now, const QString& source)
{
    if (field.kind == FormField::Kind::Flag)
        return text == u"true" ? text : u"false"_s;
    const bool hasParts = now.kind == JsonNodeKind::Array || now.kind == JsonNodeKind::Object;
    if (!hasParts && field.kind != FormField::Kind::Lines && field.kind != FormField::Kind::Criteria)
        return jsonString(text);
    QStringList parts;
    for (const QString& line :
         field.kind == FormField::Kind::Criteria ? criteriaFrom(text.split(u'\n')) : text.split(u'\n')) {
        const auto same = std::ranges::find(now.children, line.simplified(), lineOf);
        if (same != now.children.end())
            parts << Span{same->begin, same->span.end}.of(source).toString();
        else if (!line.trimmed().isEmpty())
            parts << partJson(line.trimmed(), now);
    }
    if (now.children.empty())
        return jsonArray(parts);
    return Span{now.span.begin, now.at(0).begin}.of(source).toString()
           + parts.join(jsonSeparatorOf(source, now.children.back()))
           + Span{now.children.back().span.end, now.span.end}.of(source).toString();
}

} // namespace shallot
