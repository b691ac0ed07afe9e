#include "models/rules_draft.h"

#include "core/project/profile.h"
#include "core/rules/own/own_rules.h"

namespace shallot {

namespace {

Result<Config> configOfProfiles(const YamlNode& extends, const QString& path)
{
    return parseConfig(u"extends: "_s + inFlowStyle(extends), path).and_then(withProfiles);
}

} // namespace

RulesDraft::RulesDraft(const Settings& settings)
    : m_original(withoutProfiles(settings.config)), m_path(settings.configPath()),
      m_originalExtends(extendedBy(parseYaml(m_original.text).value_or(YamlNode()))),
      m_ofProfiles(parseConfig({}, m_path, settings.config.profiles).value_or(Config())), m_rules(m_original.ownRules)
{
    m_extends.children = m_originalExtends;
    listRules();
}

void RulesDraft::listRules()
{
    m_rules.removeIf([](const OwnRule& rule) { return !rule.profile.isEmpty(); });
    for (const OwnRule& shared : std::as_const(m_ofProfiles.ownRules)) {
        if (std::ranges::count(std::as_const(m_rules), shared.id, &OwnRule::id) == 0)
            m_rules << shared;
    }
}

void RulesDraft::setRule(qsizetype index, OwnRule rule)
{
    rule.profile.clear();
    m_rules[index] = std::move(rule);
}

qsizetype RulesDraft::addRule(OwnRule rule)
{
    int number = 0;
    do
        rule.id = u"OWN-%1"_s.arg(++number);
    while (std::ranges::count(std::as_const(m_rules), rule.id, &OwnRule::id) > 0);
    rule.profile.clear();
    m_rules << rule;
    listRules();
    return m_rules.indexOf(rule);
}

void RulesDraft::removeRule(qsizetype index)
{
    m_rules.removeAt(index);
    listRules();
}

QStringList RulesDraft::extended() const
{
    return m_extends.strings();
}

Result<void> RulesDraft::setExtended(const QString& reference, bool isExtended)
{
    YamlNode extends = m_extends;
    std::erase_if(extends.children, [&](const YamlNode& entry) { return entry.text == reference; });
    if (isExtended)
        extends.children.push_back(YamlNode::scalar(reference));
    return configOfProfiles(extends, m_path).and_then(withCompiledRules).map([&](const Config& config) {
        m_extends = extends;
        m_ofProfiles = config;
        listRules();
    });
}

Result<OwnRule> RulesDraft::readBack(qsizetype index) const
{
    const OwnRule& rule = m_rules[index];
    if (std::ranges::count(m_rules, rule.id, &OwnRule::id) > 1)
        return failure(Message{"own.repeatedId", {rule.id}});
    YamlNode written = rule.toYaml();
    written.key = rule.id;
    return readOwnRule(written, {});
}

QList<ConfigEntry> RulesDraft::entries() const
{
    Config edited = m_original;
    edited.ownRules = m_rules;
    edited.ownRules.removeIf([](const OwnRule& rule) { return !rule.profile.isEmpty(); });
    QList<ConfigEntry> all = entriesChanging(m_original, edited);
    if (!std::ranges::equal(m_originalExtends, m_extends.children, {}, inFlowStyle, inFlowStyle))
        all.prepend({u"extends"_s, {}, m_extends.children.empty() ? QString() : inFlowStyle(m_extends)});
    return all;
}

Result<QString> RulesDraft::profileText(const QString& name, const QString& version) const
{
    return withEntries(m_original.text, entries())
        .and_then([this](const QString& yaml) { return parseConfig(yaml, m_path, profiles()); })
        .map([&](const Config& config) { return profileTextOf(config, name, version); });
}

} // namespace shallot
