#include "core/project/config_editor.h"

#include "core/base/files.h"
#include "core/base/yaml.h"
#include "core/project/profile.h"
#include "core/text/diff.h"
#include "core/text/source_text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QVariant>

namespace shallot {

namespace {

QString flowList(const QStringList& values, QString (*quote)(const QString&))
{
    QStringList quoted;
    for (const QString& value : values)
        quoted.append(quote(value));
    return u'[' + quoted.join(u", ") + u']';
}

QString yamlList(const QStringList& values)
{
    return flowList(values, quotedForYaml);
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
    add(u"allow"_s, config.allowedWords, yamlList);
    QMap<QString, QString>& ownRules = sections[u"own_rules"_s];
    for (const OwnRule& rule : config.ownRules)
        ownRules.insert(rule.id, inFlowStyle(rule.toYaml()));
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
    static const QRegularExpression blockText(uR"(^[^#]*[:-]\s+[|>][-+\d]*\s*(#.*)?$)"_s);
    const qsizetype indent = indentOf(lines[first]);
    qsizetype end = first + 1;
    // Below a key with | or >, a line that starts with # is text.
    qsizetype textBeyond = lines[first].contains(blockText) ? indent : -1;
    for (qsizetype i = end; i < lines.size(); ++i) {
        const QString text = lines[i].trimmed();
        if (text.isEmpty())
            continue;
        if (textBeyond < 0 || indentOf(lines[i]) <= textBeyond) {
            textBeyond = lines[i].contains(blockText) ? indentOf(lines[i]) : -1;
            if (text.startsWith(u'#'))
                continue;
        }
        const bool continues = text.startsWith(u"- ") || text.startsWith(u'}') || text.startsWith(u']');
        if (indentOf(lines[i]) < indent || (indentOf(lines[i]) == indent && !continues))
            break;
        end = i + 1;
    }
    return end;
}

// A rule is too long for one line.
QString linesFor(const QString& section, const QString& key, const QString& value, qsizetype indent)
{
    const auto rule = section == u"own_rules" ? parseYaml(value) : failure(Message());
    return QString(indent, u' ') + quotedExactly(key) + u':' + (rule ? inBlockStyle(*rule, indent + 2) : u' ' + value);
}

// With no value, the entry goes. Its comments stay either way.
void replaceEntry(QStringList& lines, const YamlNode& node, const QString& value, const QString& section = {})
{
    static const QRegularExpression comment(
        uR"(^(?:[^#'"]|'[^']*'|"(?:[^"\\]|\\.)*"|(?<=\w)'|(?<=\S)#)*?(\s*(?<!\S)#.*)$)"_s);
    const qsizetype first = node.line - 1;
    const qsizetype end = entryEnd(lines, first);
    const QString indent(indentOf(lines[first]), u' ');
    QStringList kept;
    if (!value.isEmpty())
        kept << linesFor(section, node.key, value, indent.size()) + comment.match(lines[first]).captured(1);
    for (qsizetype i = first + kept.size(); i < end; ++i) {
        if (const auto match = comment.match(lines[i]); match.hasMatch())
            kept << indent + match.captured(1).trimmed();
    }
    lines = lines.first(first) + kept + lines.sliced(end);
}

bool isEntryOf(const YamlNode& child, const ConfigEntry& entry)
{
    const bool isByRule = entry.section == u"rules" || entry.section == u"own_rules" || entry.section == u"allow";
    return child.key.normalized(QString::NormalizationForm_C)
               .compare(entry.key.normalized(QString::NormalizationForm_C),
                        isByRule ? Qt::CaseInsensitive : Qt::CaseSensitive)
           == 0;
}

void setInSection(QStringList& lines, const YamlNode& section, const ConfigEntry& entry)
{
    const QString line = quotedExactly(entry.key) + u": "_s + entry.value;
    const auto isSame = [&](const YamlNode& child) { return isEntryOf(child, entry); };
    const auto old = std::ranges::find_if(section.children, isSame);
    if (section.isFlow) {
        QStringList entries;
        for (const YamlNode& child : section.children) {
            if (!isSame(child))
                entries.append(quotedExactly(child.key) + u": "_s + inFlowStyle(child));
        }
        if (!entry.value.isEmpty())
            entries.insert(old - section.children.begin(), line);
        replaceEntry(lines, section, u'{' + entries.join(u", ") + u'}');
    } else if (old != section.children.end()) {
        // From the end, so that the line numbers hold. A key that stands twice keeps its first place.
        std::for_each(section.children.rbegin(), section.children.rend(), [&](const YamlNode& child) {
            if (isSame(child))
                replaceEntry(lines, child, &child == &*old ? entry.value : QString(), entry.section);
        });
    } else if (!entry.value.isEmpty()) {
        static const QRegularExpression spelledNull(uR"(^([^#]*:) +(~|null|Null|NULL)(?=\s|$))"_s);
        QString& head = lines[section.line - 1];
        if (section.isNull())
            head.replace(spelledNull, u"\\1"_s);
        const qsizetype indent =
            section.children.empty() ? indentOf(head) + 2 : indentOf(lines[section.children.front().line - 1]);
        lines.insert(entryEnd(lines, section.line - 1), linesFor(entry.section, entry.key, entry.value, indent));
    }
}

void addSection(QStringList& lines, const YamlNode& root, const ConfigEntry& entry)
{
    static const QRegularExpression documentEnd(uR"((---|\.\.\.)(\s.*)?)"_s);
    const qsizetype last = root.children.empty() ? 0 : root.children.back().line;
    const QString indent(last == 0 ? 0 : indentOf(lines[last - 1]), u' ');
    const qsizetype end = last == 0 ? -1 : lines.indexOf(documentEnd, last);
    lines.insert(end < 0 ? lines.size() : end,
                 indent + entry.section
                     + (entry.key.isEmpty()
                            ? u": "_s + entry.value
                            : u":\n"_s + linesFor(entry.section, entry.key, entry.value, indent.size() + 2)));
}

QString withEntry(const QString& yaml, const YamlNode& root, const ConfigEntry& entry)
{
    QStringList lines = (yaml.endsWith(u'\n') ? yaml.chopped(1) : yaml).split(u'\n');
    // Of a section that stands twice the last one counts, so it takes the value, and the others lose the entry.
    ConfigEntry left = entry;
    for (auto section = root.children.end(); section != root.children.begin();) {
        --section;
        if (section->key != entry.section)
            continue;
        if (entry.key.isEmpty())
            replaceEntry(lines, *section, left.value);
        else
            setInSection(lines, *section, left);
        left.value.clear();
    }
    if (!left.value.isEmpty())
        addSection(lines, root, entry);
    return lines.join(u'\n') + u'\n';
}

// The value of each setting, in flow style, by its section and its key. One that stands twice has two.
using SettingValues = QMap<std::pair<QString, QString>, QStringList>;

// The asked setting goes by the entry's spelling, and a section that is set whole is one value.
SettingValues valuesIn(const YamlNode& root, const ConfigEntry& asked)
{
    SettingValues values;
    for (const YamlNode& section : root.children) {
        if (section.key != asked.section || asked.key.isEmpty()
            || (section.kind != YamlNode::Kind::Map && !section.isNull())) {
            values[{section.key, {}}] << inFlowStyle(section);
            continue;
        }
        for (const YamlNode& child : section.children)
            values[{section.key, isEntryOf(child, asked) ? asked.key : child.key}] << inFlowStyle(child);
    }
    return values;
}

// The editor works on lines, and YAML has forms that it does not know, such as anchors. So each edit is read back.
Result<void> checkEdit(const YamlNode& before, const QString& edited, const ConfigEntry& entry)
{
    const auto after = parseYaml(edited);
    const auto value = parseYaml(u"value: "_s + entry.value);
    if (!after || !value)
        return failure(Message{"config.notEditable"});
    SettingValues expected = valuesIn(before, entry);
    expected[{entry.section, entry.key}] =
        entry.value.isEmpty() ? QStringList() : QStringList{inFlowStyle((*value)[u"value"])};
    const SettingValues found = valuesIn(*after, entry);
    for (const auto& name : expected.keys() + found.keys()) {
        if (expected.value(name) != found.value(name))
            return failure(
                Message{"config.wouldDiffer", {name.second.isEmpty() ? name.first : name.first + u'.' + name.second}});
    }
    return {};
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
    return {u"terms"_s, {}, yamlList(withoutProfiles(config).terms + QStringList{term})};
}

ConfigEntry entryExcluding(const QString& path, const Config& config)
{
    return {u"exclude"_s, {}, flowList(config.excludes + QStringList{path}, quotedExactly)};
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
        if ((*root)[entry.section].line == 0 && entry.value.isEmpty())
            continue;
        yaml = withEntry(yaml, *root, entry);
        if (const auto checked = checkEdit(*root, yaml, entry); !checked)
            return failureOf(checked);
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
    const auto bytes = withEntries(source->text(), entries).and_then([&](const QString& yaml) -> Result<QByteArray> {
        auto encoded = source->edited({difference(source->text(), yaml)}).bytes();
        // What was checked must be what the next reader decodes.
        if (encoded
            && SourceText::fromBytes(*encoded)
                       .map([](const SourceText& read) { return read.text(); })
                       .value_or(QString())
                   != yaml)
            return failure(Message{"config.notEditable"});
        return encoded;
    });
    if (!bytes)
        return failure(bytes.error(), path);
    return writeFile(path, *bytes);
}

} // namespace shallot
