#include "core/project/config_editor.h"

#include "core/base/files.h"
#include "core/base/yaml.h"
#include "core/text/diff.h"
#include "core/text/source_text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <QVariant>

namespace shallot {

namespace {

QString yamlList(const QStringList& values)
{
    QStringList quoted;
    for (const QString& value : values)
        quoted.append(quotedForYaml(value));
    return u'[' + quoted.join(u", ") + u']';
}

QString inFlowStyle(const YamlNode& node)
{
    QStringList parts;
    for (const YamlNode& child : node.children)
        parts.append(node.kind == YamlNode::Kind::Map ? quotedForYaml(child.key) + u": "_s + inFlowStyle(child)
                                                      : inFlowStyle(child));
    if (node.kind == YamlNode::Kind::Map)
        return u'{' + parts.join(u", ") + u'}';
    return node.kind == YamlNode::Kind::List ? u'[' + parts.join(u", ") + u']' : quotedForYaml(node.text);
}

// The sections whose entries are set one by one, each entry as YAML.
QMap<QString, QMap<QString, QString>> sectionsOf(const Config& config)
{
    QMap<QString, QMap<QString, QString>> sections;
    const auto add = [&](const QString& name, const auto& values, auto toYaml) {
        QMap<QString, QString>& section = sections[name];
        for (auto value = values.cbegin(); value != values.cend(); ++value)
            section.insert(value.key(), toYaml(value.value()));
    };
    add(u"references"_s, config.references, quotedForYaml);
    add(u"readings"_s, config.readings, quotedForYaml);
    add(u"rules"_s, config.rules,
        [](std::optional<Severity> level) { return level ? severityNames.nameOf(*level) : u"off"_s; });
    add(u"house_style"_s, config.houseStyles, yamlList);
    add(u"links"_s, config.links, [](LinkRole role) { return linkRoleNames.nameOf(role); });
    add(u"external_ids"_s, config.externalIds, [](bool isExternal) { return isExternal ? u"true"_s : u"false"_s; });
    add(u"words"_s, config.words, [](const WordChange& change) {
        return u"{add: %1, remove: %2}"_s.arg(yamlList(change.added), yamlList(change.removed));
    });
    QMap<QString, QString>& context = sections[u"context"_s];
    for (auto name = config.context.cbegin(); name != config.context.cend(); ++name) {
        if (!name->isEmpty())
            context.insert(partyNames.nameOf(name.key()), quotedForYaml(*name));
    }
    QMap<QString, QString>& frs = sections[u"frs"_s];
    for (const auto& [key, value] : {std::pair{u"profile"_s, config.frs.profile},
                                     {u"baseline"_s, config.frs.baseline},
                                     {u"gitlab_project"_s, config.frs.gitlabProject}})
        frs.insert(key, value.isEmpty() ? value : quotedForYaml(value));
    frs.insert(u"force"_s, yamlList(config.frs.forced));
    frs.insert(u"labels"_s, yamlList(config.frs.labels));
    sections[u"scenarios"_s] = {
        {u"and_is_when"_s, config.scenarios.andIsWhen ? QVariant(*config.scenarios.andIsWhen).toString() : QString()},
        {u"languages"_s, config.scenarios.languages.isEmpty() ? QString() : quotedForYaml(config.scenarios.languages)}};
    QMap<QString, QString>& glossary = sections[u"glossary"_s];
    for (const GlossaryEntry& entry : config.glossary) {
        const QString meaning = quotedForYaml(entry.meaning);
        glossary.insert(entry.term, entry.avoided.isEmpty()
                                        ? meaning
                                        : u"{means: %1, avoid: %2}"_s.arg(meaning, yamlList(entry.avoided)));
    }
    return sections;
}

qsizetype indentOf(const QString& line)
{
    return std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin();
}

// The line after the last one that belongs to the key on line `first`.
qsizetype entryEnd(const QStringList& lines, qsizetype first)
{
    const qsizetype indent = indentOf(lines[first]);
    qsizetype end = first + 1;
    for (qsizetype i = end; i < lines.size(); ++i) {
        const QString text = lines[i].trimmed();
        if (text.isEmpty() || text.startsWith(u'#'))
            continue;
        const bool continues = text.startsWith(u"- ") || text.startsWith(u'}') || text.startsWith(u']');
        if (indentOf(lines[i]) < indent || (indentOf(lines[i]) == indent && !continues))
            break;
        end = i + 1;
    }
    return end;
}

// With no value, the entry goes. Its comments stay either way.
void replaceEntry(QStringList& lines, const YamlNode& node, const QString& value)
{
    static const QRegularExpression comment(
        uR"(^(?:[^#'"]|'[^']*'|"(?:[^"\\]|\\.)*"|(?<=\w)'|(?<=\S)#)*?(\s*(?<!\S)#.*)$)"_s);
    const qsizetype first = node.line - 1;
    const qsizetype end = entryEnd(lines, first);
    const QString indent(indentOf(lines[first]), u' ');
    QStringList kept;
    if (!value.isEmpty())
        kept << indent + quotedForYaml(node.key) + u": "_s + value + comment.match(lines[first]).captured(1);
    for (qsizetype i = first + kept.size(); i < end; ++i) {
        if (const auto match = comment.match(lines[i]); match.hasMatch())
            kept << indent + match.captured(1).trimmed();
    }
    lines = lines.first(first) + kept + lines.sliced(end);
}

void setInSection(QStringList& lines, const YamlNode& section, const ConfigEntry& entry)
{
    const QString line = quotedForYaml(entry.key) + u": "_s + entry.value;
    const auto isSame = [&](const YamlNode& child) {
        return child.key.normalized(QString::NormalizationForm_C)
                   .compare(entry.key, section.key == u"rules" ? Qt::CaseInsensitive : Qt::CaseSensitive)
               == 0;
    };
    const auto old = std::ranges::find_if(section.children, isSame);
    if (section.isFlow) {
        QStringList entries;
        for (const YamlNode& child : section.children) {
            if (!isSame(child))
                entries.append(quotedForYaml(child.key) + u": "_s + inFlowStyle(child));
        }
        if (!entry.value.isEmpty())
            entries.insert(old - section.children.begin(), line);
        replaceEntry(lines, section, u'{' + entries.join(u", ") + u'}');
    } else if (old != section.children.end()) {
        replaceEntry(lines, *old, entry.value);
    } else if (!entry.value.isEmpty()) {
        const qsizetype indent = section.children.empty() ? 2 : indentOf(lines[section.children.front().line - 1]);
        lines.insert(entryEnd(lines, section.line - 1), QString(indent, u' ') + line);
    }
}

} // namespace

QList<ConfigEntry> entriesFor(const Conventions& conventions)
{
    QList<ConfigEntry> entries;
    if (conventions.verifiesByWording)
        entries.append({u"verification"_s, {}, u"wording"_s});
    else if (!conventions.verificationLinks.isEmpty())
        entries.append({u"verification"_s, {}, yamlList(conventions.verificationLinks)});
    if (conventions.requiredFields)
        entries.append({u"required_fields"_s, {}, yamlList(*conventions.requiredFields)});
    return entries;
}

ConfigEntry entryMapping(const QString& table, const std::optional<Mapping>& mapping)
{
    if (!mapping)
        return {u"mappings"_s, table, {}};
    QStringList members;
    if (mapping->isSkipped)
        members << u"skip: true"_s;
    if (mapping->headerRow)
        members << u"header_row: %1"_s.arg(*mapping->headerRow);
    for (auto column = mapping->columns.cbegin(); column != mapping->columns.cend(); ++column)
        members << mappedPartNames.nameOf(column.key()) + u": "_s + quotedForYaml(column.value());
    for (const auto& [key, filter] : {std::pair{u"only"_s, mapping->only}, {u"except"_s, mapping->except}}) {
        QStringList columns;
        for (auto column = filter.cbegin(); column != filter.cend(); ++column)
            columns << quotedForYaml(column.key()) + u": "_s + yamlList(column.value());
        if (!columns.isEmpty())
            members << key + u": {"_s + columns.join(u", ") + u'}';
    }
    return {u"mappings"_s, table, u'{' + members.join(u", ") + u'}'};
}

ConfigEntry entryAllowing(const QString& term, const Config& config)
{
    return {u"terms"_s, {}, yamlList(config.terms + QStringList{term})};
}

ConfigEntry entryExcluding(const QString& path, const Config& config)
{
    return {u"exclude"_s, {}, yamlList(config.excludes + QStringList{path})};
}

QList<ConfigEntry> entriesChanging(const Config& from, const Config& to)
{
    QList<ConfigEntry> entries;
    const auto before = sectionsOf(from);
    const auto after = sectionsOf(to);
    for (auto section = after.cbegin(); section != after.cend(); ++section) {
        const QMap<QString, QString> old = before.value(section.key());
        QStringList keys = old.keys() + section->keys();
        keys.removeDuplicates();
        for (const QString& key : std::as_const(keys)) {
            if (old.value(key) != section->value(key))
                entries.append({section.key(), key, section->value(key)});
        }
    }
    for (const auto& [name, list] : {std::pair{u"terms"_s, &Config::terms},
                                     {u"root_types"_s, &Config::rootTypes},
                                     {u"needs_json"_s, &Config::needsJson}}) {
        if (from.*list != to.*list)
            entries.append({name, {}, yamlList(to.*list)});
    }
    if (from.style != to.style)
        entries.append({u"style"_s, {}, styleNames.nameOf(to.style)});
    return entries;
}

Result<QString> withEntries(QString yaml, const QList<ConfigEntry>& entries)
{
    for (const ConfigEntry& entry : entries) {
        const auto root = parseYaml(yaml);
        if (!root)
            return failureOf(root);
        if (root->isFlow)
            return failure(Message{"config.notEditable"});
        QStringList lines = (yaml.endsWith(u'\n') ? yaml.chopped(1) : yaml).split(u'\n');
        const YamlNode& section = (*root)[entry.section];
        if (section.line == 0 && entry.value.isEmpty())
            continue;
        if (section.line == 0 && entry.key.isEmpty())
            lines << entry.section + u": "_s + entry.value;
        else if (section.line == 0)
            lines << entry.section + u':' << u"  "_s + quotedForYaml(entry.key) + u": "_s + entry.value;
        else if (entry.key.isEmpty())
            replaceEntry(lines, section, entry.value);
        else
            setInSection(lines, section, entry);
        yaml = lines.join(u'\n') + u'\n';
    }
    if (!parseConfig(yaml, {}))
        return failure(Message{"config.notEditable"});
    return yaml;
}

Result<void> writeEntries(const QString& path, const QList<ConfigEntry>& entries)
{
    const auto source =
        QFileInfo::exists(path) ? readSource(path) : SourceText(u"version: %1\n"_s.arg(Config::formatVersion));
    if (!source)
        return failureOf(source);
    const auto bytes = withEntries(source->text(), entries).and_then([&](const QString& yaml) {
        return source->edited({difference(source->text(), yaml)}).bytes();
    });
    if (!bytes)
        return failure(bytes.error(), path);
    return writeFile(path, *bytes);
}

} // namespace shallot
