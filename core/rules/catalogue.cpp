#include "core/rules/catalogue.h"

#include "core/base/yaml.h"
#include "core/rules/own/rule_test.h"

namespace shallot {

namespace {

Bilingual bothOf(const YamlNode& node, QStringView key, const Bilingual& otherwise = {})
{
    return node[u"en"][key].isNull() ? otherwise : Bilingual{node[u"en"][key].text, node[u"ko"][key].text};
}

// A variant adds its criteria to the rule's, and takes from the rule whatever it does not say itself.
RuleVariant variantOf(const YamlNode& node, const RuleVariant& usual)
{
    const auto stated = severityNames.valueOf(node[u"severity"].text);
    return {stated.value_or(usual.severity),
            usual.criteria + node[u"criteria"].strings(),
            bothOf(node, u"message", usual.message),
            bothOf(node, u"how", usual.how),
            severityNames.valueOf(node[u"follow"].text).value_or(stated.value_or(usual.severityWhenFollowing)),
            node[u"habit"].isNull() ? usual.habit : node[u"habit"].text,
            bothOf(node, u"bad", usual.bad),
            bothOf(node, u"good", usual.good),
            node[u"replaces"].isNull() ? usual.replaces : node[u"replaces"].text};
}

std::shared_ptr<const RuleTest> testOf(YamlNode finds)
{
    if (finds.isNull())
        return nullptr;
    finds.key.clear();
    const auto test = readOwnRule(finds, {}).and_then(RuleTest::of);
    if (!test)
        qFatal("line %d of the catalogue: %s", test.error().line, qPrintable(test.error().in(Language::English)));
    return std::make_shared<const RuleTest>(*test);
}

Rule ruleOf(const YamlNode& node)
{
    Rule rule{.id = node[u"id"].text,
              .name = node[u"name"].text,
              .scope = ruleScopeNames.valueOf(node[u"scope"].text).value_or(RuleScope::Sentence),
              .fix = safetyNames.valueOf(node[u"fix"].text),
              .priority = node[u"priority"].isNull() ? lastRulePriority : node[u"priority"].text.toInt(),
              .isAboutTerm = node[u"term"].text == u"true",
              .isReportedOnce = node[u"once"].text == u"true",
              .isMutual = node[u"mutual"].text == u"true",
              .givesWay = node[u"gives_way"].text == u"true",
              .test = testOf(node[u"finds"]),
              .title = bothOf(node, u"title"),
              .why = bothOf(node, u"why"),
              .bad = bothOf(node, u"bad"),
              .good = bothOf(node, u"good"),
              .changed = bothOf(node, u"changed")};
    const RuleVariant usual = variantOf(node, {});
    rule.variants.insert({}, usual);
    for (const YamlNode& variant : node[u"variants"].children)
        rule.variants.insert(variant.key, variantOf(variant, usual));
    return rule;
}

Criterion criterionOf(const YamlNode& node)
{
    static const Rule noRule;
    const Rule* sameNamed = findRule(node.key);
    const Rule& rule = sameNamed ? *sameNamed : noRule;
    return {.id = node.key,
            .judge = judgeNames.valueOf(node[u"judge"].text).value_or(Judge::Rules),
            .name = bothOf(node, u"name"),
            .why = bothOf(node, u"why", rule.why),
            .bad = bothOf(node, u"bad", rule.bad),
            .good = bothOf(node, u"good", rule.good),
            .question = bothOf(node, u"question")};
}

template<class Entry>
const Entry* findEntry(const QList<Entry>& entries, QStringView id)
{
    const auto found = std::ranges::find_if(
        entries, [id](const Entry& entry) { return id.compare(entry.id, Qt::CaseInsensitive) == 0; });
    return found == entries.end() ? nullptr : &*found;
}

} // namespace

const RuleVariant& Rule::variant(const QString& variantName) const
{
    const auto found = variants.constFind(variantName);
    return found == variants.cend() ? variants.first() : *found;
}

const QList<Rule>& allRules()
{
    static const QList<Rule> rules = [] {
        QList<Rule> all;
        for (const YamlNode& file : bundledYaml(u":/catalogue/rules"_s)) {
            for (const YamlNode& node : file.children)
                all.append(ruleOf(node));
        }
        return all;
    }();
    return rules;
}

const Rule* findRule(QStringView id)
{
    return findEntry(allRules(), id);
}

QList<const Rule*> rulesOf(const Config& config)
{
    QList<const Rule*> rules;
    for (const Rule& rule : allRules())
        rules << &rule;
    return rules + config.compiledRules;
}

const Rule* findRule(QStringView id, const Config& config)
{
    const auto own = std::ranges::find_if(
        config.compiledRules, [id](const Rule* rule) { return id.compare(rule->id, Qt::CaseInsensitive) == 0; });
    return own == config.compiledRules.end() ? findRule(id) : *own;
}

const Rule& ruleNamed(const char* id)
{
    const Rule* rule = findRule(QString::fromLatin1(id));
    if (!rule)
        qFatal("the catalogue has no rule %s", id);
    return *rule;
}

const QList<Criterion>& allCriteria()
{
    static const QList<Criterion> criteria = [] {
        QList<Criterion> all;
        for (const YamlNode& file : bundledYaml(u":/catalogue"_s)) {
            for (const YamlNode& node : file.children)
                all.append(criterionOf(node));
        }
        return all;
    }();
    return criteria;
}

const Criterion* findCriterion(QStringView id)
{
    return findEntry(allCriteria(), id);
}

QStringList rulesFailing(const Criterion& criterion)
{
    QStringList ids;
    for (const Rule& rule : allRules()) {
        if (std::ranges::any_of(rule.variants, [&](const RuleVariant& v) { return v.criteria.contains(criterion.id); }))
            ids << rule.id;
    }
    return ids;
}

std::optional<Severity> severityIn(const Config& config, const Rule& rule, const QString& variant)
{
    const RuleVariant& fault = rule.variant(variant);
    return config.rules.value(rule.id, config.style == Style::Strict ? fault.severity : fault.severityWhenFollowing);
}

} // namespace shallot
