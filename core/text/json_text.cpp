#include "core/text/json_text.h"

#include "core/base/json.h"
#include "core/base/literals.h"

#include <QRegularExpression>

namespace shallot {

namespace {

const JsonNode absentNode;

// Finds the places in a text that is known to be JSON.
class JsonScanner {
public:
    explicit JsonScanner(QStringView source) : m_source(source) {}

    bool isTooDeep() const { return m_isTooDeep; }

    JsonNode value(int depth)
    {
        constexpr int deepest = 100;
        skip(u" \t\r\n,:");
        JsonNode node{.kind = JsonNode::Kind::Other, .span = {m_at, m_at}, .begin = m_at};
        const QChar first = m_source[m_at++];
        m_isTooDeep = m_isTooDeep || depth > deepest;
        if (first == u'{' || first == u'[') {
            node.kind = first == u'{' ? JsonNode::Kind::Object : JsonNode::Kind::Array;
            readChildren(node, depth);
        } else if (first == u'"') {
            node.kind = JsonNode::Kind::String;
            while (m_source[m_at] != u'"')
                m_at += m_source[m_at] == u'\\' ? 2 : 1;
            const QStringView inside = Span{node.begin + 1, m_at++}.of(m_source);
            node.text = inside.contains(u'\\') ? decoded(inside) : inside.toString();
        } else {
            while (m_at < m_source.size() && !QStringView(u" \t\r\n,]}").contains(m_source[m_at]))
                ++m_at;
            node.text = Span{node.begin, m_at}.of(m_source).toString();
        }
        node.span.end = m_at;
        return node;
    }

    static QString decoded(QStringView inside)
    {
        return Json::parse((u'"' + inside.toString() + u'"').toStdString()).get<QString>();
    }

private:
    void skip(QStringView signs)
    {
        while (signs.contains(m_source[m_at]))
            ++m_at;
    }

    void readChildren(JsonNode& node, int depth)
    {
        while (!m_isTooDeep) {
            skip(u" \t\r\n,");
            if (m_source[m_at] == u'}' || m_source[m_at] == u']')
                break;
            const JsonNode key = node.kind == JsonNode::Kind::Object ? value(depth) : JsonNode();
            JsonNode& child = node.children.emplace_back(value(depth + 1));
            child.key = key.text;
            child.begin = key.isAbsent() ? child.begin : key.begin;
        }
        ++m_at;
    }

    QStringView m_source;
    qsizetype m_at = 0;
    bool m_isTooDeep = false;
};

QString indentAt(const QString& source, qsizetype offset)
{
    const Span line{lineStartAt(source, offset), offset};
    return Span{line.begin, trimmed(line, source).begin}.of(source).toString();
}

// Empty if the file is one line.
QString indentUnitOf(const QString& source)
{
    static const QRegularExpression firstIndent(uR"re(\n([ \t]+)")re"_s);
    return firstIndent.match(source).captured(1);
}

QString laidOut(const QString& value, const QString& indent, const QString& unit)
{
    const QString text = QString::fromStdString(
        Json::parse(value.toStdString()).dump(static_cast<int>(unit.size()), unit.startsWith(u'\t') ? '\t' : ' '));
    return QString(text).replace(u'\n', unit.isEmpty() ? u" "_s : u'\n' + indent);
}

} // namespace

const JsonNode& JsonNode::operator[](QStringView name) const
{
    // Of two with one name, parsers take the last.
    const auto found =
        std::find_if(children.rbegin(), children.rend(), [name](const JsonNode& child) { return child.key == name; });
    return kind != Kind::Object || found == children.rend() ? absentNode : *found;
}

const JsonNode& JsonNode::at(qsizetype index) const
{
    return index >= 0 && index < size() ? children[index] : absentNode;
}

QStringList JsonNode::strings() const
{
    QStringList all = kind == Kind::String ? QStringList{text} : QStringList();
    for (const JsonNode& child : children) {
        if (child.kind == Kind::String)
            all << child.text;
    }
    return all;
}

Result<JsonNode> parseJsonText(const QString& source)
{
    const QByteArray utf8 = source.toUtf8();
    try {
        std::ignore = nlohmann::json::parse(utf8.begin(), utf8.end());
    } catch (const Json::parse_error& error) {
        return failure(Message{"file.badJson", {QString::fromUtf8(error.what()).section(u": "_s, 1)}}, {},
                       static_cast<int>(utf8.left(static_cast<qsizetype>(error.byte) - 1).count('\n')) + 1);
    } catch (const Json::exception& error) {
        return failure(Message{"file.badJson", {QString::fromUtf8(error.what())}});
    }
    JsonScanner scanner(source);
    JsonNode root = scanner.value(0);
    if (scanner.isTooDeep())
        return failure(Message{"file.deepJson"});
    return root;
}

MappedText mappedString(QStringView source, const JsonNode& string)
{
    MappedText mapped;
    const qsizetype end = string.kind == JsonNode::Kind::String ? string.span.end - 1 : 0;
    for (qsizetype at = string.span.begin + 1; at < end;) {
        const qsizetype escape = source.first(end).indexOf(u'\\', at);
        mapped.appendSource(source, {at, escape < 0 ? end : escape});
        if (escape < 0)
            break;
        at = escape + 2;
        if (source[escape + 1] == u'u')
            at = escape + (QChar::isHighSurrogate(source.sliced(at, 4).toUInt(nullptr, 16)) ? 12 : 6);
        const QString plain = JsonScanner::decoded(Span{escape, at}.of(source));
        if (plain == u"\n")
            mapped.append(plain, {escape, at}, MappedText::RunKind::Break);
        else if (plain.front().isSpace())
            mapped.appendSpace({escape, at}, MappedText::RunKind::Text);
        else
            mapped.append(plain, {escape, at});
    }
    mapped.trimEnd();
    return mapped;
}

QString jsonString(const QString& text)
{
    return QString::fromUtf8(dumped(Json(text)));
}

QString jsonEscaped(const QString& text)
{
    return jsonString(text).sliced(1).chopped(1);
}

QString jsonArray(const QStringList& values)
{
    return u'[' + values.join(u", ") + u']';
}

QString jsonObject(const QList<std::pair<QString, QString>>& members)
{
    QStringList parts;
    for (const auto& [key, value] : members)
        parts << jsonString(key) + u": "_s + value;
    return u'{' + parts.join(u", ") + u'}';
}

QString jsonSeparatorOf(const QString& source, const JsonNode& child)
{
    const QString indent = indentAt(source, child.begin);
    return lineStartAt(source, child.begin) + indent.size() == child.begin ? u",\n"_s + indent : u", "_s;
}

TextEdit jsonAppend(const QString& source, const JsonNode& container, const QString& key, const QString& value)
{
    const QString name = container.kind == JsonNode::Kind::Object ? jsonString(key) + u": "_s : QString();
    const QString unit = indentUnitOf(source);
    if (container.children.empty()) {
        const QString outer = indentAt(source, container.span.begin);
        const QString text = name + laidOut(value, outer + unit, unit);
        return {{container.span.begin + 1, container.span.end - 1},
                unit.isEmpty() ? text : u'\n' + outer + unit + text + u'\n' + outer};
    }
    const JsonNode& last = container.children.back();
    const QString separator = jsonSeparatorOf(source, last);
    const bool isOneLine = !separator.contains(u'\n') || (name.isEmpty() && !last.span.of(source).contains(u'\n'));
    return TextEdit::insert(
        last.span.end, separator + name + laidOut(value, indentAt(source, last.begin), isOneLine ? QString() : unit));
}

TextEdit jsonAppendToList(const QString& source, const JsonNode& object, const QString& key, const QString& value)
{
    const JsonNode& list = object[key];
    if (list.kind == JsonNode::Kind::Array)
        return jsonAppend(source, list, {}, value);
    if (list.isAbsent())
        return jsonAppend(source, object, key, jsonArray({value}));
    // What stands there in place of a list becomes its first entry.
    return {list.span,
            jsonArray(list.text == u"null" ? QStringList{value} : QStringList{list.span.of(source).toString(), value})};
}

TextEdits jsonRemovals(const JsonNode& container, const std::function<bool(const JsonNode&)>& isPicked)
{
    if (!container.children.empty() && std::ranges::all_of(container.children, isPicked))
        return {TextEdit::remove({container.span.begin + 1, container.span.end - 1})};
    TextEdits edits;
    bool followsKept = false;
    for (qsizetype i = 0; i < container.size(); ++i) {
        const JsonNode& child = container.at(i);
        if (!isPicked(child))
            followsKept = true;
        else
            edits << TextEdit::remove(followsKept ? Span{container.at(i - 1).span.end, child.span.end}
                                                  : Span{child.begin, container.at(i + 1).begin});
    }
    return edits;
}

} // namespace shallot
