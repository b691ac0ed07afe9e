#include "core/base/yaml.h"

#include "core/text/source_text.h"

#include <QDir>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace shallot {

namespace {

// Aliases can make a small file an endless or enormous tree.
constexpr int mostYamlNodes = 200'000;
constexpr int deepestYaml = 64;

YamlNode convertYaml(const YAML::Node& node, int depth, int& budget)
{
    if (--budget < 0 || depth > deepestYaml)
        throw YAML::Exception(node.Mark(), "too large or too deeply nested");
    YamlNode result{.line = node.Mark().line + 1, .isFlow = node.Style() == YAML::EmitterStyle::Flow};
    if (node.IsScalar()) {
        result.kind = YamlNode::Kind::Scalar;
        result.text = QString::fromStdString(node.Scalar());
    } else if (node.IsSequence()) {
        result.kind = YamlNode::Kind::List;
        for (const auto& child : node)
            result.children.push_back(convertYaml(child, depth + 1, budget));
    } else if (node.IsMap()) {
        result.kind = YamlNode::Kind::Map;
        for (const auto& entry : node) {
            YamlNode& child = result.children.emplace_back(convertYaml(entry.second, depth + 1, budget));
            child.key = QString::fromStdString(entry.first.Scalar());
            child.line = entry.first.Mark().line + 1;
        }
    }
    return result;
}

} // namespace

const YamlNode& YamlNode::operator[](QStringView name) const
{
    static const YamlNode absent;
    const auto found = std::ranges::find_if(children, [name](const YamlNode& child) { return child.key == name; });
    return found == children.end() ? absent : *found;
}

QStringList YamlNode::strings() const
{
    if (kind == Kind::Scalar)
        return {text};
    QStringList all;
    for (const YamlNode& child : children)
        all.append(kind == Kind::Map ? child.key : child.text);
    return all;
}

YamlNode YamlNode::list(const QStringList& texts)
{
    YamlNode all{.kind = Kind::List};
    std::ranges::transform(texts, std::back_inserter(all.children), scalar);
    return all;
}

void YamlNode::add(const QString& name, YamlNode value)
{
    kind = Kind::Map;
    value.key = name;
    children.push_back(std::move(value));
}

Result<YamlNode> parseYaml(const QString& text)
{
    try {
        int budget = mostYamlNodes;
        return convertYaml(YAML::Load(text.toStdString()), 0, budget);
    } catch (const YAML::Exception& error) {
        return failure(Message{"file.badYaml", {QString::fromStdString(error.msg)}}, {}, error.mark.line + 1);
    }
}

Result<YamlNode> readYaml(const QString& path)
{
    const auto source = readSource(path);
    if (!source)
        return failureOf(source);
    auto root = parseYaml(source->text());
    if (!root)
        return failure(root.error(), path);
    return root;
}

std::vector<YamlNode> bundledYaml(const QString& folder)
{
    std::vector<YamlNode> files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        auto root = readYaml(file.filePath());
        if (!root)
            qFatal("%s:%d is damaged", qPrintable(file.filePath()), root.error().line);
        files.push_back(std::move(*root));
    }
    return files;
}

QString quotedForYaml(const QString& text)
{
    static const QRegularExpression plain(
        uR"(^(?!null$|Null$|NULL$)[\p{L}\p{N}_]([\p{L}\p{N}_ .-]*[\p{L}\p{N}_])?\z)"_s);
    return plain.match(text).hasMatch() ? text : u'\'' + text.simplified().replace(u'\'', u"''"_s) + u'\'';
}

QString quotedExactly(const QString& text)
{
    if (text == text.simplified())
        return quotedForYaml(text);
    QString escaped;
    for (const QChar c : text) {
        if (c.isSpace() && c != u' ')
            escaped += u"\\u%1"_s.arg(int{c.unicode()}, 4, 16, QChar(u'0'));
        else
            escaped += (c == u'"' || c == u'\\' ? u"\\"_s : QString()) + c;
    }
    return u'"' + escaped + u'"';
}

QString inFlowStyle(const YamlNode& node)
{
    if (node.isNull())
        return u"null"_s;
    QStringList parts;
    for (const YamlNode& child : node.children)
        parts.append(node.kind == YamlNode::Kind::Map ? quotedExactly(child.key) + u": "_s + inFlowStyle(child)
                                                      : inFlowStyle(child));
    if (node.kind == YamlNode::Kind::Map)
        return u'{' + parts.join(u", ") + u'}';
    return node.kind == YamlNode::Kind::List ? u'[' + parts.join(u", ") + u']' : quotedExactly(node.text);
}

QString inBlockStyle(const YamlNode& node, qsizetype indent)
{
    constexpr qsizetype longestLine = 100;
    const QString flow = inFlowStyle(node);
    const auto isScalar = [](const YamlNode& child) { return child.children.empty(); };
    if (node.children.empty()
        || (node.kind == YamlNode::Kind::List && indent + flow.size() <= longestLine
            && std::ranges::all_of(node.children, isScalar)))
        return u' ' + flow;
    QString lines;
    for (const YamlNode& child : node.children)
        lines += u'\n' + QString(indent, u' ')
                 + (node.kind == YamlNode::Kind::Map ? quotedExactly(child.key) + u':' : u"-"_s)
                 + inBlockStyle(child, indent + 2);
    return lines;
}

} // namespace shallot
