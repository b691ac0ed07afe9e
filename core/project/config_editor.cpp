#include "core/project/config_editor.h"

#include "core/base/files.h"
#include "core/base/yaml.h"
#include "core/text/diff.h"
#include "core/text/source_text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace shallot {

namespace {

QString yamlList(const QStringList& values)
{
    QStringList quoted;
    for (const QString& value : values)
        quoted.append(quotedForYaml(value));
    return u'[' + quoted.join(u", ") + u']';
}

QString yamlMap(const QMap<QString, QString>& values)
{
    QStringList entries;
    for (auto entry = values.cbegin(); entry != values.cend(); ++entry)
        entries.append(quotedForYaml(entry.key()) + u": "_s + quotedForYaml(entry.value()));
    return u'{' + entries.join(u", ") + u'}';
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

void replaceEntry(QStringList& lines, const YamlNode& node, const QString& value)
{
    static const QRegularExpression comment(uR"(\s+#[^'"]*$)"_s);
    const qsizetype first = node.line - 1;
    const qsizetype end = entryEnd(lines, first);
    lines[first] = QString(indentOf(lines[first]), u' ') + quotedForYaml(node.key) + u": "_s + value
                   + comment.match(lines[first]).captured();
    lines.remove(first + 1, end - first - 1);
}

void setInSection(QStringList& lines, const YamlNode& section, const ConfigEntry& entry)
{
    const QString line = quotedForYaml(entry.key) + u": "_s + entry.value;
    if (section.isFlow) {
        QStringList entries;
        for (const YamlNode& child : section.children) {
            if (child.key != entry.key)
                entries.append(quotedForYaml(child.key) + u": "_s + quotedForYaml(child.text));
        }
        replaceEntry(lines, section, u'{' + (entries << line).join(u", ") + u'}');
    } else if (const YamlNode& old = section[entry.key]; old.line > 0) {
        replaceEntry(lines, old, entry.value);
    } else {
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

ConfigEntry entryAllowing(const QString& term, const Config& config)
{
    return {u"terms"_s, {}, yamlList(config.terms + QStringList{term})};
}

QList<ConfigEntry> entriesChanging(const Config& from, const Config& to)
{
    QList<ConfigEntry> entries;
    for (const Party party : {Party::System, Party::Supplier, Party::Customer}) {
        if (from.context.value(party) != to.context.value(party))
            entries.append({u"context"_s, partyNames.nameOf(party), quotedForYaml(to.context.value(party))});
    }
    if (from.references != to.references)
        entries.append({u"references"_s, {}, yamlMap(to.references)});
    if (from.readings != to.readings)
        entries.append({u"readings"_s, {}, yamlMap(to.readings)});
    if (from.terms != to.terms)
        entries.append({u"terms"_s, {}, yamlList(to.terms)});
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
