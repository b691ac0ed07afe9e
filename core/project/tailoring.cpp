#include "core/project/tailoring.h"

#include "core/base/files.h"
#include "core/base/yaml.h"
#include "core/text/loose_markdown.h"
#include "core/text/source_text.h"

#include <QDir>
#include <QFileInfo>

namespace shallot {

namespace {

ProjectChecklist checklistFrom(const QFileInfo& file, const QString& text)
{
    static const QRegularExpression entry(uR"((?m)^\s*[-*] \[.\] +(\S.*(?:\n {2,}[^-*\s].*)*))"_s);
    static const QRegularExpression name(uR"([\w-]+)"_s);
    ProjectChecklist checklist{file.fileName()};
    for (const auto& type : name.globalMatch(frontMatterOf(text).value(u"applies_to"_s).join(u' ')))
        checklist.types << type.captured();
    if (checklist.types.isEmpty() && file.baseName() != u"requirement")
        checklist.types << file.baseName();
    for (const auto& match : entry.globalMatch(withoutAsides(text)))
        checklist.questions << match.captured(1).remove(u'`').remove(u"**"_s).simplified();
    return checklist;
}

void readChecklist(Tailoring& tailoring, const QString& text, const QString& path)
{
    static const QRegularExpression placeholder(
        uR"re((?m)verification_placeholder_regex`?:\s*(?:"(.*)"|'(.*)'|`(.*)`|(\S+)))re"_s);
    static const QRegularExpression verifiability(uR"((?m)^\W*\[.\]\W*verifiability\b.*$)"_s);
    static const QRegularExpression option(uR"((?<!\w):(\w+):)"_s);
    if (const auto match = placeholder.match(text); match.hasMatch()) {
        const QString written = match.captured(match.lastCapturedIndex());
        const QRegularExpression pattern(
            match.lastCapturedIndex() == 1 ? QString(written).replace(uR"(\\)"_s, uR"(\)"_s) : written);
        if (pattern.isValid())
            tailoring.placeholder = pattern;
        else
            tailoring.problems.append(
                {Message{"tailoring.badPattern", {written}}, path, SourceText(text).lineAt(match.capturedStart())});
    }
    for (const auto& link : option.globalMatch(verifiability.match(text).captured()))
        tailoring.verificationLinks.append(link.captured(1));
    tailoring.verificationLinks.removeDuplicates();
}

} // namespace

Tailoring Tailoring::find(const QString& folder)
{
    Tailoring tailoring;
    const QString home = findUpwards(folder, u".pharaoh/project"_s);
    tailoring.isPresent = !home.isEmpty();
    const auto load = [&](const QString& name, auto read, auto use) {
        const QString path = home + u'/' + name;
        const auto content = read(tailoring.isPresent ? path : QString());
        if (content) {
            use(*content, path);
            return;
        }
        tailoring.missingFiles.append(name);
        if (tailoring.isPresent && QFileInfo::exists(path))
            tailoring.problems.append(content.error());
    };
    load(u"artefact-catalog.yaml"_s, readYaml, [&](const YamlNode& root, const QString&) {
        for (const YamlNode& type : root.children) {
            if (!type[u"required_fields"].isNull())
                tailoring.requiredFields.insert(type.key, type[u"required_fields"].strings());
            if (!type[u"lifecycle"].isNull())
                tailoring.lifecycles.insert(type.key, type[u"lifecycle"].strings());
        }
    });
    load(u"id-conventions.yaml"_s, readYaml, [&](const YamlNode& root, const QString&) {
        tailoring.idPattern = root[u"id_regex"].text;
        for (const YamlNode& type : root[u"id_regex_exceptions"].children)
            tailoring.idPatternExceptions.insert(type.key, type.text);
    });
    load(u"checklists/requirement.md"_s, readSource,
         [&](const SourceText& source, const QString& path) { readChecklist(tailoring, source.text(), path); });
    for (const QFileInfo& file : tailoring.isPresent
                                     ? QDir(home + u"/checklists"_s).entryInfoList({u"*.md"_s}, QDir::Files, QDir::Name)
                                     : QFileInfoList()) {
        if (const auto source = readSource(file.filePath()))
            tailoring.checklists << checklistFrom(file, source->text());
        else if (file.baseName() != u"requirement")
            tailoring.problems << source.error();
    }
    return tailoring;
}

} // namespace shallot
