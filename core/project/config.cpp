#include "core/project/config.h"

#include "core/base/yaml.h"
#include "core/language/lexicon.h"
#include "core/text/nearest.h"
#include "core/text/source_text.h"

#include <QRegularExpression>

#include <functional>

namespace shallot {

namespace {

class ConfigReader {
public:
    explicit ConfigReader(const QString& path) { m_config.path = path; }

    Result<Config> read(const YamlNode& root, const QList<Profile>& profiles)
    {
        for (const Profile& profile : profiles) {
            m_profile = &profile;
            readSettings(profile.content);
        }
        m_profile = nullptr;
        readSettings(root);
        if (m_error)
            return tl::unexpected(*m_error);
        m_config.profiles = profiles;
        m_config.terms.removeDuplicates();
        return m_config;
    }

private:
    const QString& file() const { return m_profile ? m_profile->file : m_config.path; }

    // Each adds to what an earlier profile has said, or replaces it.
    void readSettings(const YamlNode& root)
    {
        const QMap<QString, std::function<void(const YamlNode&)>> readers{
            {u"version"_s, [this](const YamlNode& node) { readVersion(node); }},
            {u"context"_s, [this](const YamlNode& node) { m_config.context.insert(contextOf(node)); }},
            {u"documents"_s, [this](const YamlNode& node) { readDocuments(node); }},
            {u"rules"_s, [this](const YamlNode& node) { readRules(node); }},
            {u"own_rules"_s, [this](const YamlNode& node) { readOwnRules(node); }},
            {u"allow"_s, [this](const YamlNode& node) { readAllowedWords(node); }},
            {u"types"_s, [this](const YamlNode& node) { m_config.typeKinds.insert(kindsOf(node)); }},
            {u"items"_s, [this](const YamlNode& node) { m_config.itemKinds = kindsOf(node); }},
            {u"roles"_s, [this](const YamlNode& node) { readRoles(node); }},
            {u"words"_s, [this](const YamlNode& node) { readWords(node); }},
            {u"references"_s, [this](const YamlNode& node) { m_config.references.insert(textsOf(node)); }},
            {u"readings"_s, [this](const YamlNode& node) { m_config.readings.insert(textsOf(node)); }},
            {u"registers"_s, [this](const YamlNode& node) { readRegisters(node); }},
            {u"style"_s,
             [this](const YamlNode& node) {
                 m_config.style = static_cast<Style>(choice(node, {u"follow"_s, u"strict"_s}));
             }},
            {u"house_style"_s, [this](const YamlNode& node) { readHouseStyles(node); }},
            {u"terms"_s, [this](const YamlNode& node) { m_config.terms += node.strings(); }},
            {u"glossary"_s, [this](const YamlNode& node) { readGlossary(node); }},
            {u"frs"_s, [this](const YamlNode& node) { readFrsSettings(node); }},
            {u"scenarios"_s, [this](const YamlNode& node) { readScenarioSettings(node); }},
            {u"mappings"_s, [this](const YamlNode& node) { readMappings(node); }},
            {u"links"_s, [this](const YamlNode& node) { readLinks(node); }},
            {u"root_types"_s, [this](const YamlNode& node) { m_config.rootTypes += node.strings(); }},
            {u"external_ids"_s, [this](const YamlNode& node) { readExternalIds(node); }},
            {u"verification"_s, [this](const YamlNode& node) { readVerification(node); }},
            {u"required_fields"_s,
             [this](const YamlNode& node) { m_config.conventions.requiredFields = node.strings(); }},
            {u"exclude"_s, [this](const YamlNode& node) { m_config.excludes = node.strings(); }},
            {u"needs_json"_s, [this](const YamlNode& node) { m_config.needsJson = node.strings(); }},
            {u"atomicity"_s,
             [this](const YamlNode& node) {
                 m_config.literalAtomicity = choice(node, {u"default"_s, u"literal"_s}) == 1;
             }},
            {u"waivers"_s, [this](const YamlNode& node) { m_config.allowsWaivers = flag(node); }},
            {u"every_line"_s, [this](const YamlNode& node) { m_config.everyLine = flag(node); }},
        };
        for (const YamlNode& node : entriesOf(root)) {
            if (node.key == u"extends" || (m_profile && node.key == u"profile"))
                continue;
            if (!readers.contains(node.key))
                warnOfKey(node, readers.keys() << u"extends"_s);
            else if (m_profile && !isSharedSetting(node.key) && node.key != u"version")
                m_config.warnings.append({Message{"profile.notShared", {node.key}}, file(), node.line});
            else
                readers[node.key](node);
        }
    }

    void refuse(const YamlNode& node, const Message& cause)
    {
        if (!m_error)
            m_error = Error{cause, file(), node.line};
    }

    void warnOfKey(const YamlNode& node, const QStringList& known)
    {
        m_config.warnings.append(
            unknownName(Message{"config.unknownKey", {node.key, known.join(u", ")}}, known, file(), node.line));
    }

    void warnOfKeysIn(const YamlNode& node, const QStringList& known)
    {
        for (const YamlNode& entry : entriesOf(node)) {
            if (!known.contains(entry.key))
                warnOfKey(entry, known);
        }
    }

    const std::vector<YamlNode>& entriesOf(const YamlNode& node)
    {
        if (!node.isNull() && node.kind != YamlNode::Kind::Map)
            refuse(node, Message{"config.needsMap", {node.key.isEmpty() ? u"shallot.yaml"_s : node.key}});
        return node.children;
    }

    qsizetype choice(const YamlNode& node, const QStringList& allowed)
    {
        const qsizetype index = allowed.indexOf(node.text.toLower());
        if (index < 0)
            refuse(node, Message{"config.badValue", {node.key, node.text, allowed.join(u", ")}});
        return std::max<qsizetype>(index, 0);
    }

    bool flag(const YamlNode& node) { return choice(node, {u"false"_s, u"true"_s, u"no"_s, u"yes"_s}) % 2 == 1; }

    void readVersion(const YamlNode& node)
    {
        if (node.text.toDouble() != Config::formatVersion)
            refuse(node, Message{"config.version", {node.text}});
    }

    Context contextOf(const YamlNode& node)
    {
        Context context;
        for (const YamlNode& entry : entriesOf(node)) {
            if (const auto party = partyNames.valueOf(entry.key))
                context.insert(*party, composed(entry.text));
            else
                warnOfKey(entry, {u"system"_s, u"supplier"_s, u"customer"_s});
        }
        return context;
    }

    static QString composed(const QString& text) { return text.simplified().normalized(QString::NormalizationForm_C); }

    QMap<QString, QString> textsOf(const YamlNode& node)
    {
        QMap<QString, QString> texts;
        for (const YamlNode& entry : entriesOf(node)) {
            if (entry.text.trimmed().isEmpty())
                refuse(entry, Message{"config.needsText", {entry.key}});
            texts.insert(composed(entry.key), composed(entry.text));
        }
        return texts;
    }

    void readRegisters(const YamlNode& node)
    {
        const QStringList names{nameOf(SpeechRegister::Standard), nameOf(SpeechRegister::Formal),
                                nameOf(SpeechRegister::Polite)};
        for (YamlNode entry : entriesOf(node)) {
            entry.text = composed(entry.text);
            m_config.registers.append({entry.key, static_cast<SpeechRegister>(choice(entry, names))});
        }
    }

    void readHouseStyles(const YamlNode& node)
    {
        for (const YamlNode& entry : entriesOf(node)) {
            for (const QString& habit : entry.strings())
                m_config.houseStyles[entry.key] << composed(habit);
        }
    }

    void readDocuments(const YamlNode& node)
    {
        for (const YamlNode& entry : entriesOf(node)) {
            for (const YamlNode& setting : entriesOf(entry)) {
                if (setting.key == u"context")
                    m_config.documentContexts.append({entry.key, contextOf(setting)});
                else
                    warnOfKey(setting, {u"context"_s});
            }
        }
    }

    void readRules(const YamlNode& node)
    {
        for (const YamlNode& entry : entriesOf(node)) {
            if (entry.text != u"false")
                choice(entry, {u"off"_s, u"blocker"_s, u"major"_s, u"minor"_s, u"note"_s});
            m_config.ruleLines.insert(entry.key.toUpper(), entry.line);
            m_config.rules.insert(entry.key.toUpper(), severityNames.valueOf(entry.text.toLower()));
        }
    }

    // A rule takes the place of an earlier profile's with the same id.
    void readOwnRules(const YamlNode& node)
    {
        QStringList ids;
        for (const YamlNode& entry : entriesOf(node)) {
            auto rule = readOwnRule(entry, file());
            if (!rule) {
                m_error = m_error.value_or(rule.error());
                continue;
            }
            if (ids.contains(rule->id))
                refuse(entry, Message{"own.repeatedId", {rule->id}});
            ids << rule->id;
            rule->profile = m_profile ? m_profile->name : QString();
            m_config.ownRules.removeIf([&](const OwnRule& earlier) { return earlier.id == rule->id; });
            m_config.ownRules << *rule;
        }
    }

    void readAllowedWords(const YamlNode& node)
    {
        for (const YamlNode& entry : entriesOf(node)) {
            m_config.ruleLines.insert(entry.key.toUpper(), entry.line);
            for (const QString& words : entry.strings())
                m_config.allowedWords[entry.key.toUpper()] << composed(words);
        }
    }

    QMap<QString, ItemKind> kindsOf(const YamlNode& node)
    {
        QMap<QString, ItemKind> kinds;
        for (const YamlNode& entry : entriesOf(node))
            kinds.insert(entry.key, static_cast<ItemKind>(choice(entry, {u"requirement"_s, u"need"_s})));
        return kinds;
    }

    void readRoles(const YamlNode& node)
    {
        QStringList names;
        for (const char* name : roleNames.names)
            names << QString::fromLatin1(name);
        names << u"none"_s;
        for (const YamlNode& entry : entriesOf(node))
            m_config.roles.insert(entry.key.normalized(QString::NormalizationForm_C),
                                  roleNames.valueOf(names[choice(entry, names)]).value_or(Role::Description));
    }

    void readWords(const YamlNode& node)
    {
        for (const YamlNode& entry : entriesOf(node)) {
            warnOfKeysIn(entry, {u"add"_s, u"remove"_s});
            const WordChange earlier = m_config.words.value(entry.key);
            const WordChange change{entry[u"add"].strings(), entry[u"remove"].strings()};
            if (Lexicon::builtIn().lists().contains(entry.key))
                m_config.words.insert(entry.key, {change.appliedTo(earlier.added), earlier.removed + change.removed});
            else
                m_config.warnings.append(unknownName(Message{"config.unknownList", {entry.key}},
                                                     Lexicon::builtIn().lists().keys(), file(), entry.line));
        }
    }

    void readGlossary(const YamlNode& node)
    {
        for (const YamlNode& entry : entriesOf(node)) {
            const bool isShort = entry.kind == YamlNode::Kind::Scalar;
            if (!isShort)
                warnOfKeysIn(entry, {u"means"_s, u"avoid"_s});
            QStringList avoided = entry[u"avoid"].strings();
            std::ranges::transform(avoided, avoided.begin(), composed);
            m_config.glossary.removeIf(
                [&](const GlossaryEntry& earlier) { return earlier.term == composed(entry.key); });
            m_config.glossary.append(
                {composed(entry.key), composed((isShort ? entry : entry[u"means"]).text), avoided, entry.line});
        }
    }

    void readFrsSettings(const YamlNode& node)
    {
        warnOfKeysIn(node, {u"profile"_s, u"force"_s, u"baseline"_s, u"gitlab_project"_s, u"labels"_s});
        m_config.frs = {node[u"profile"].text, node[u"force"].strings(), node[u"baseline"].text,
                        node[u"gitlab_project"].text,
                        node[u"labels"].isNull() ? FrsConfig().labels : node[u"labels"].strings()};
    }

    void readScenarioSettings(const YamlNode& node)
    {
        warnOfKeysIn(node, {u"and_is_when"_s, u"languages"_s});
        m_config.scenarios.languages = node[u"languages"].text;
        if (!node[u"and_is_when"].isNull())
            m_config.scenarios.andIsWhen = flag(node[u"and_is_when"]);
    }

    void readMappings(const YamlNode& node)
    {
        for (const YamlNode& entry : entriesOf(node)) {
            warnOfKeysIn(entry, {u"skip"_s, u"header_row"_s, u"id"_s, u"statement"_s, u"title"_s, u"links"_s, u"only"_s,
                                 u"except"_s});
            Mapping& mapping = m_config.mappings[entry.key];
            mapping.isSkipped = !entry[u"skip"].isNull() && flag(entry[u"skip"]);
            if (const YamlNode& row = entry[u"header_row"]; !row.isNull()) {
                bool isNumber = false;
                mapping.headerRow = row.text.toInt(&isNumber);
                if (!isNumber || mapping.headerRow < 0)
                    refuse(row, Message{"config.badValue", {row.key, row.text, u"0, 1, 2…"_s}});
            }
            for (const MappedPart part : allMappedParts) {
                if (const QString column = composed(entry[mappedPartNames.nameOf(part)].text); !column.isEmpty())
                    mapping.columns.insert(part, column);
            }
            mapping.only = filterIn(entry[u"only"]);
            mapping.except = filterIn(entry[u"except"]);
        }
    }

    Mapping::Filter filterIn(const YamlNode& node)
    {
        Mapping::Filter filter;
        for (const YamlNode& column : entriesOf(node)) {
            QStringList& values = filter[composed(column.key)];
            for (const QString& value :
                 column.kind == YamlNode::Kind::List ? column.strings() : QStringList{column.text})
                values << composed(value).simplified();
        }
        return filter;
    }

    void readLinks(const YamlNode& node)
    {
        for (const YamlNode& entry : entriesOf(node))
            m_config.links.insert(composed(entry.key), static_cast<LinkRole>(choice(
                                                           entry, {u"parent"_s, u"child"_s, u"test"_s, u"other"_s})));
    }

    void readExternalIds(const YamlNode& node)
    {
        for (const YamlNode& entry : entriesOf(node))
            m_config.externalIds.insert(entry.key, flag(entry));
    }

    void readVerification(const YamlNode& node)
    {
        m_config.conventions.verifiesByWording = node.text == u"wording";
        if (!m_config.conventions.verifiesByWording)
            m_config.conventions.verificationLinks = node.strings();
    }

    Config m_config;
    const Profile* m_profile = nullptr; // that is being read
    std::optional<Error> m_error;
};

} // namespace

QStringList WordChange::appliedTo(QStringList list) const
{
    list.removeIf([this](const QString& entry) {
        return removed.contains(entry, Qt::CaseInsensitive)
               || (entry.endsWith(u'*') && removed.contains(entry.chopped(1)));
    });
    return list + added;
}

Error unknownName(const Message& cause, const QStringList& known, const QString& path, int line)
{
    const QString name = cause.arguments.value(0);
    const QString nearest = nearestTo(name, known);
    if (nearest.isEmpty())
        return {cause, path, line};
    return {Message{"config.mistyped", {name, nearest}}, path, line};
}

bool isSharedSetting(const QString& key)
{
    static const QStringList keys =
        u"context rules own_rules allow types words references readings style house_style terms glossary links "
        "root_types verification required_fields atomicity waivers"_s.split(u' ');
    return keys.contains(key);
}

Result<Config> parseConfig(const QString& text, const QString& path, const QList<Profile>& profiles)
{
    const auto root = parseYaml(text);
    if (!root)
        return failure(root.error(), path);
    return ConfigReader(path).read(*root, profiles).map([&text](Config config) {
        config.text = text;
        return config;
    });
}

Result<Config> readConfig(const QString& path)
{
    return readSource(path).and_then([&](const SourceText& source) { return parseConfig(source.text(), path); });
}

bool matchesPattern(const QString& pattern, const QString& relativePath)
{
    QString expression = QRegularExpression::escape(pattern.endsWith(u'/') ? pattern.chopped(1) : pattern);
    expression.replace(uR"(\*\*\/)"_s, u"(.*/)?"_s).replace(uR"(\*\*)"_s, u".*"_s);
    expression.replace(uR"(\*)"_s, u"[^/]*"_s).replace(uR"(\?)"_s, u"[^/]"_s);
    return QRegularExpression(u'^' + expression + u"(/|$)"_s).match(relativePath).hasMatch();
}

} // namespace shallot
