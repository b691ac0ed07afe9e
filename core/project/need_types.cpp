#include "core/project/need_types.h"

#include "core/base/yaml.h"
#include "core/text/source_text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <toml++/toml.h>

namespace shallot {

namespace {

void declare(NeedTypes& needs, const QString& name, const QString& prefix)
{
    if (!name.isEmpty()) {
        needs.types[name].isDeclared = true;
        needs.types[name].prefix = prefix;
    }
}

void allowStatuses(NeedTypes& needs, QStringList statuses)
{
    statuses.removeAll(QString());
    if (statuses.isEmpty())
        return;
    for (QString& status : statuses)
        status = QRegularExpression::escape(status);
    for (NeedType& type : needs.types)
        type.valuePatterns.insert(u"status"_s, u"^(%1)$"_s.arg(statuses.join(u'|')));
}

Result<void> readToml(NeedTypes& needs, const QString& path, const Boundary& boundary, int depth = 0)
{
    const auto source = readSource(path);
    if (!source)
        return failureOf(source);
    toml::table root;
    try {
        root = toml::parse(source->text().toStdString());
    } catch (const toml::parse_error& error) {
        const QString cause = QString::fromStdString(std::string(error.description()));
        return failure(Message{"file.badToml", {cause}}, path, static_cast<int>(error.source().begin.line));
    }
    const QDir folder = QFileInfo(path).dir();
    const auto text = [](auto node) { return QString::fromStdString(node.value_or(std::string())); };
    if (const QString base = text(root["extend"]); !base.isEmpty() && depth < 4) {
        if (auto read = boundary.allowsReading(folder.filePath(base)).and_then([&] {
                return readToml(needs, folder.filePath(base), boundary, depth + 1);
            });
            !read)
            return read;
    }
    const auto table = root["needs"];
    for (std::size_t i = 0; table["types"][i]; ++i)
        declare(needs, text(table["types"][i]["directive"]), text(table["types"][i]["prefix"]));
    for (std::size_t i = 0; table["external_needs"][i]; ++i) {
        if (const QString json = text(table["external_needs"][i]["json_path"]); !json.isEmpty())
            needs.needsJson.append(QDir::cleanPath(folder.filePath(json)));
    }
    for (std::size_t i = 0; table["extra_links"][i]; ++i)
        needs.links.insert(text(table["extra_links"][i]["option"]));
    if (const toml::table* links = table["links"].as_table()) {
        for (const auto& link : *links)
            needs.links.insert(QString::fromStdString(std::string(link.first.str())));
    }
    QStringList statuses;
    for (std::size_t i = 0; table["statuses"][i]; ++i)
        statuses << text(table["statuses"][i]["name"]);
    for (std::size_t i = 0; table["fields"]["status"]["schema"]["enum"][i]; ++i)
        statuses << text(table["fields"]["status"]["schema"]["enum"][i]);
    allowStatuses(needs, statuses);
    if (table["id_regex"])
        needs.idPattern = text(table["id_regex"]);
    needs.idLength = table["id_length"].value_or(needs.idLength);
    needs.idFromTitle = table["id_from_title"].value_or(needs.idFromTitle);
    return {};
}

// The text assigned to a top-level name, up to where its brackets close, without comments.
QString pythonValue(const QString& code, const QString& name)
{
    const auto start = QRegularExpression(u"(?m)^%1\\s*(:[^=\\n]*)?=\\s*"_s.arg(name)).match(code);
    QString value;
    int depth = 0;
    QChar quote;
    for (qsizetype at = start.capturedEnd(); start.hasMatch() && at < code.size(); ++at) {
        if (quote.isNull() && code[at] == u'#')
            at = std::min(lineEndAt(code, at), code.size() - 1);
        const QChar c = code[at];
        if (c == u'\n' && depth == 0)
            break;
        value += c;
        if (!quote.isNull())
            quote = c == quote ? QChar() : quote;
        else if (c == u'"' || c == u'\'')
            quote = c;
        else
            depth += int{QStringView(u"([{").contains(c)} - int{QStringView(u")]}").contains(c)};
    }
    return value.trimmed();
}

// The string literals in the code; with a key, only those given for it as `key="x"` or `"key": "x"`.
QStringList pythonStrings(const QString& code, const QString& key = {})
{
    const QString lead = key.isEmpty() ? QString() : uR"(\b%1["']?\s*[:=]\s*[ru]?)"_s.arg(key);
    QStringList strings;
    for (const auto& match : QRegularExpression(lead + uR"((["'])(.*?)\1)"_s).globalMatch(code))
        strings.append(match.captured(2));
    return strings;
}

Result<void> readPython(NeedTypes& needs, const QString& path, const Boundary& boundary)
{
    const auto source = readSource(path);
    if (!source)
        return failureOf(source);
    const QString& code = source->text();
    const QDir folder = QFileInfo(path).dir();
    static const QRegularExpression entryStart(uR"(\{|\bdict\()"_s);
    for (const QString& entry : pythonValue(code, u"needs_types"_s).split(entryStart))
        declare(needs, pythonStrings(entry, u"directive"_s).value(0), pythonStrings(entry, u"prefix"_s).value(0));
    for (const QString& link : pythonStrings(pythonValue(code, u"needs_extra_links"_s), u"option"_s))
        needs.links.insert(link);
    static const QRegularExpression statusEnum(uR"re((?s)["']status["']\s*:[^}]*?\benum["']?\s*[:=]\s*\[(.*?)\])re"_s);
    allowStatuses(needs, pythonStrings(pythonValue(code, u"needs_statuses"_s), u"name"_s)
                             + pythonStrings(statusEnum.match(pythonValue(code, u"needs_fields"_s)).captured(1)));
    static const QRegularExpression linkKey(uR"re(["'](\w+)["']\s*:\s*(\{|dict\())re"_s);
    for (const auto& match : linkKey.globalMatch(pythonValue(code, u"needs_links"_s)))
        needs.links.insert(match.captured(1));
    for (const QString& pattern : pythonStrings(pythonValue(code, u"exclude_patterns"_s)))
        needs.excludes.append(folder.absoluteFilePath(pattern));
    for (const QString& json : pythonStrings(pythonValue(code, u"needs_external_needs"_s), u"json_path"_s))
        needs.needsJson.append(QDir::cleanPath(folder.filePath(json)));
    needs.idPattern =
        pythonStrings(pythonValue(code, u"needs_id_regex"_s)).value(0, needs.idPattern).replace(uR"(\\)"_s, uR"(\)"_s);
    if (const int length = pythonValue(code, u"needs_id_length"_s).toInt(); length > 0)
        needs.idLength = length;
    needs.idFromTitle = needs.idFromTitle || pythonValue(code, u"needs_id_from_title"_s) == u"True";
    const QString toml = pythonStrings(pythonValue(code, u"needs_from_toml"_s)).value(0);
    return toml.isEmpty() || !folder.exists(toml) ? Result<void>()
                                                  : boundary.allowsReading(folder.filePath(toml)).and_then([&] {
                                                        return readToml(needs, folder.filePath(toml), boundary);
                                                    });
}

Result<void> readMetamodel(NeedTypes& needs, const QString& path)
{
    const auto root = readYaml(path);
    if (!root)
        return failureOf(root);
    for (const YamlNode& link : (*root)[u"needs_extra_links"].children)
        needs.links.insert(link.key);
    for (const YamlNode& node : (*root)[u"needs_types"].children) {
        declare(needs, node.key, node[u"prefix"].isNull() ? node.key + u"__"_s : node[u"prefix"].text);
        NeedType& type = needs.types[node.key];
        const QStringList tags = node[u"tags"].strings();
        type.kind = tags.contains(u"requirement") ? ItemKind::Requirement : ItemKind::Need;
        for (const QStringView options : {u"mandatory_options", u"optional_options"}) {
            for (const YamlNode& option : node[options].children)
                type.valuePatterns.insert(option.key, option.text);
        }
        type.mandatoryFields = QStringList{u"id"_s}
                               + (*root)[u"needs_types_base_options"][u"mandatory_options"].strings()
                               + node[u"mandatory_options"].strings() + node[u"mandatory_links"].strings();
        type.mandatoryFields.removeDuplicates();
    }
    return {};
}

} // namespace

NeedTypes NeedTypes::defaults()
{
    NeedTypes needs;
    for (const QString& name : {u"req"_s, u"spec"_s, u"impl"_s, u"test"_s, u"need"_s})
        needs.types[name].prefix = name.first(1).toUpper() + u'_';
    return needs;
}

bool NeedTypes::isDeclaration(const QString& fileName)
{
    return fileName == u"conf.py" || fileName == u"ubproject.toml" || fileName == u"metamodel.yaml";
}

Result<void> NeedTypes::read(const QString& path, const Boundary& boundary)
{
    if (path.endsWith(u".py"))
        return readPython(*this, path, boundary);
    return path.endsWith(u".toml") ? readToml(*this, path, boundary) : readMetamodel(*this, path);
}

QString NeedTypes::generatedId(const Item& need) const
{
    const QByteArray seed = (need.title.isEmpty() ? need.body : need.title).toUtf8();
    QString hash = QString::fromLatin1(QCryptographicHash::hash(seed, QCryptographicHash::Sha1).toHex()).toUpper();
    if (idFromTitle)
        hash.prepend(need.title.toUpper().replace(u' ', u'_') + u'_');
    return types.value(need.type).prefix + hash.left(idLength);
}

} // namespace shallot
