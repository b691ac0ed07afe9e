#include "core/project/own_rule.h"

#include "core/text/nearest.h"

namespace shallot {

namespace {

const QStringList& keysFor(RuleKind kind)
{
    static const QStringList all = u"types when title why bad good"_s.split(u' ');
    static const QStringList finding = all + u"severity criteria message how"_s.split(u' ');
    static const QStringList context = u"only_if unless language"_s.split(u' ');
    static const QStringList match = finding + context + u"except replace changes_meaning"_s.split(u' ');
    static const std::array byKind{match, match, finding + context,
                                   finding + u"required unique one_of matches"_s.split(u' '), all + context};
    return byKind.at(static_cast<std::size_t>(kind));
}

class OwnRuleReader {
public:
    OwnRuleReader(const YamlNode& node, const QString& file)
        : m_node(node), m_rule{.id = node.key.toUpper(), .file = file, .line = node.line}
    {
    }

    Result<OwnRule> read()
    {
        if (readKind()) {
            readTest();
            readReach();
            readTexts();
        }
        if (m_error)
            return tl::unexpected(*m_error);
        return m_rule;
    }

private:
    void refuse(const YamlNode& node, const Message& cause)
    {
        m_error = m_error.value_or(Error{cause, m_rule.file, node.line});
    }

    bool readKind()
    {
        const auto namesKind = [](const YamlNode& child) { return ruleKindNames.valueOf(child.key).has_value(); };
        if (std::ranges::count_if(m_node.children, namesKind) != 1) {
            refuse(m_node, Message{"own.needsKind", {m_rule.id}});
            return false;
        }
        const QString name = std::ranges::find_if(m_node.children, namesKind)->key;
        m_rule.kind = ruleKindNames.valueOf(name).value_or(RuleKind::Words);
        const QStringList& known = keysFor(m_rule.kind);
        for (const YamlNode& child : m_node.children) {
            if (child.key == name || known.contains(child.key))
                continue;
            const QString nearest = nearestTo(child.key, known);
            refuse(child, nearest.isEmpty() ? Message{"own.unknownKey", {child.key, name, known.join(u", ")}}
                                            : Message{"own.mistyped", {child.key, nearest}});
        }
        return true;
    }

    static QString composedText(const YamlNode& node)
    {
        return node.text.normalized(QString::NormalizationForm_C).trimmed();
    }

    QString scalar(const YamlNode& node)
    {
        if (!node.children.empty())
            refuse(node, Message{"own.needsQuotes"});
        return composedText(node);
    }

    RuleEntries entries(const YamlNode& node)
    {
        RuleEntries all;
        if (node.kind == YamlNode::Kind::List) {
            for (const YamlNode& child : node.children)
                all.append({scalar(child), {}, child.line});
        } else {
            all.append({scalar(node), {}, node.line});
        }
        all.removeIf([](const RuleEntry& entry) { return entry.text.isEmpty(); });
        return all;
    }

    QStringList texts(const YamlNode& node)
    {
        QStringList all;
        for (const RuleEntry& entry : entries(node))
            all << entry.text;
        return all;
    }

    std::optional<QString> textOrNothing(const YamlNode& node)
    {
        return node.isNull() ? std::nullopt : std::optional(scalar(node));
    }

    // A list of words, a map from each to its replacement, or a list that mixes the two.
    RuleEntries words(const YamlNode& node)
    {
        if (node.children.empty())
            return entries(node);
        RuleEntries all;
        for (const YamlNode& child : node.children) {
            if (node.kind == YamlNode::Kind::List && child.kind == YamlNode::Kind::Map) {
                for (const YamlNode& pair : child.children)
                    all << wordWithReplacement(pair);
            } else {
                all += node.kind == YamlNode::Kind::Map ? RuleEntries{wordWithReplacement(child)} : entries(child);
            }
        }
        return all;
    }

    RuleEntry wordWithReplacement(const YamlNode& pair)
    {
        return {pair.key.normalized(QString::NormalizationForm_C).trimmed(), textOrNothing(pair), pair.line};
    }

    bool flag(QStringView key, bool otherwise)
    {
        const YamlNode& node = m_node[key];
        const qsizetype index = QStringList{u"false"_s, u"true"_s, u"no"_s, u"yes"_s}.indexOf(node.text.toLower());
        if (index < 0 && !node.isNull())
            refuse(node, Message{"config.badValue", {node.key, node.text, u"true, false"_s}});
        return index < 0 ? otherwise : index % 2 == 1;
    }

    // What is given in one language stands for both.
    Bilingual inBoth(QStringView key)
    {
        const YamlNode& node = m_node[key];
        const auto isLanguage = [](const YamlNode& child) { return child.key == u"en" || child.key == u"ko"; };
        if (node.kind != YamlNode::Kind::Map || !std::ranges::all_of(node.children, isLanguage))
            return {scalar(node), scalar(node)};
        const QString english = scalar(node[u"en"]);
        const QString korean = scalar(node[u"ko"]);
        return {english.isEmpty() ? korean : english, korean.isEmpty() ? english : korean};
    }

    void readTest()
    {
        const YamlNode& main = m_node[ruleKindNames.nameOf(m_rule.kind)];
        if (m_rule.kind == RuleKind::Question)
            m_rule.question = inBoth(u"question");
        else if (m_rule.kind == RuleKind::Field && main.kind == YamlNode::Kind::List)
            refuse(main, Message{"own.oneField"});
        else
            m_rule.sought = m_rule.kind == RuleKind::Words ? words(main) : entries(main);
        if (m_rule.sought.isEmpty() && m_rule.question.english.isEmpty())
            refuse(main, Message{"config.needsText", {main.key}});
        m_rule.replacement = textOrNothing(m_node[u"replace"]);
        m_rule.changesMeaning = flag(u"changes_meaning", false);
        m_rule.except = entries(m_node[u"except"]);
        m_rule.onlyIf = entries(m_node[u"only_if"]);
        m_rule.unless = entries(m_node[u"unless"]);
        m_rule.isRequired = flag(u"required", true);
        m_rule.isUnique = flag(u"unique", false);
        m_rule.allowedValues = texts(m_node[u"one_of"]);
        m_rule.expression = {scalar(m_node[u"matches"]), {}, m_node[u"matches"].line};
    }

    void readReach()
    {
        const YamlNode& language = m_node[u"language"];
        if (language.text == u"en" || language.text == u"ko")
            m_rule.language = languageFromCode(language.text);
        else if (!language.isNull())
            refuse(language, Message{"config.badValue", {language.key, language.text, u"en, ko"_s}});
        m_rule.types = texts(m_node[u"types"]);
        const YamlNode& when = m_node[u"when"];
        if (!when.isNull() && when.kind != YamlNode::Kind::Map)
            refuse(when, Message{"config.needsMap", {when.key}});
        for (const YamlNode& field : when.children)
            m_rule.when.insert(field.key.normalized(QString::NormalizationForm_C), texts(field));
    }

    void readTexts()
    {
        const YamlNode& severity = m_node[u"severity"];
        if (const auto named = severityNames.valueOf(severity.text.toLower()))
            m_rule.severity = *named;
        else if (!severity.isNull())
            refuse(severity,
                   Message{"config.badValue", {severity.key, severity.text, u"blocker, major, minor, note"_s}});
        m_rule.criteria = texts(m_node[u"criteria"]);
        m_rule.title = inBoth(u"title");
        m_rule.message = inBoth(u"message");
        m_rule.why = inBoth(u"why");
        m_rule.how = inBoth(u"how");
        m_rule.bad = entries(m_node[u"bad"]);
        m_rule.good = entries(m_node[u"good"]);
    }

    const YamlNode& m_node;
    OwnRule m_rule;
    std::optional<Error> m_error;
};

// One text stands by itself, and none is left out.
YamlNode yamlOfTexts(const QStringList& texts)
{
    if (texts.isEmpty())
        return {};
    return texts.size() == 1 ? YamlNode::scalar(texts.first()) : YamlNode::list(texts);
}

YamlNode yamlOfEntries(const RuleEntries& entries)
{
    QStringList texts;
    YamlNode pairs;
    for (const RuleEntry& entry : entries) {
        texts << entry.text;
        pairs.add(entry.text, entry.replacement ? YamlNode::scalar(*entry.replacement) : YamlNode());
    }
    return std::ranges::all_of(pairs.children, &YamlNode::isNull) ? yamlOfTexts(texts) : pairs;
}

YamlNode yamlOfBoth(const Bilingual& text)
{
    if (text.english == text.korean || text.english.isEmpty() || text.korean.isEmpty()) {
        const QString& only = text.english.isEmpty() ? text.korean : text.english;
        return only.isEmpty() ? YamlNode() : YamlNode::scalar(only);
    }
    YamlNode both;
    both.add(u"en"_s, YamlNode::scalar(text.english));
    both.add(u"ko"_s, YamlNode::scalar(text.korean));
    return both;
}

} // namespace

YamlNode OwnRule::toYaml() const
{
    const auto onlyWhere = [](bool isStated, const QString& text) {
        return isStated ? YamlNode::scalar(text) : YamlNode();
    };
    YamlNode conditions;
    for (auto field = when.cbegin(); field != when.cend(); ++field)
        conditions.add(field.key(), YamlNode::list(*field));
    const std::vector<std::pair<QString, YamlNode>> members{
        {u"replace"_s, onlyWhere(replacement.has_value(), replacement.value_or(QString()))},
        {u"changes_meaning"_s, onlyWhere(changesMeaning, u"true"_s)},
        {u"except"_s, yamlOfEntries(except)},
        {u"only_if"_s, yamlOfEntries(onlyIf)},
        {u"unless"_s, yamlOfEntries(unless)},
        {u"required"_s, onlyWhere(!isRequired, u"false"_s)},
        {u"unique"_s, onlyWhere(isUnique, u"true"_s)},
        {u"one_of"_s, yamlOfTexts(allowedValues)},
        {u"matches"_s, onlyWhere(!expression.text.isEmpty(), expression.text)},
        {u"language"_s, onlyWhere(language.has_value(), codeOf(language.value_or(Language::English)))},
        {u"types"_s, yamlOfTexts(types)},
        {u"when"_s, conditions},
        {u"severity"_s, YamlNode::scalar(severityNames.nameOf(severity))},
        {u"criteria"_s, yamlOfTexts(criteria)},
        {u"title"_s, yamlOfBoth(title)},
        {u"message"_s, yamlOfBoth(message)},
        {u"why"_s, yamlOfBoth(why)},
        {u"how"_s, yamlOfBoth(how)},
        {u"bad"_s, yamlOfEntries(bad)},
        {u"good"_s, yamlOfEntries(good)}};
    YamlNode rule;
    rule.add(ruleKindNames.nameOf(kind), kind == RuleKind::Question ? yamlOfBoth(question) : yamlOfEntries(sought));
    for (const auto& [key, value] : members) {
        if (!value.isNull() && keysFor(kind).contains(key))
            rule.add(key, value);
    }
    return rule;
}

bool OwnRule::operator==(const OwnRule& other) const
{
    return id == other.id && profile == other.profile && inFlowStyle(toYaml()) == inFlowStyle(other.toYaml());
}

Result<OwnRule> readOwnRule(const YamlNode& node, const QString& file)
{
    return OwnRuleReader(node, file).read();
}

} // namespace shallot
