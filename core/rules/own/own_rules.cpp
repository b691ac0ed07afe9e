#include "core/rules/own/own_rules.h"

#include "core/rules/own/rule_test.h"
#include "core/text/hangul.h"

#include <QMutex>
#include <map>

namespace shallot {

namespace {

// With its places for arguments still in it.
Bilingual givenOr(const Bilingual& given, MessageId otherwise)
{
    const QString id = QString::fromLatin1(otherwise.name().data(), std::ssize(otherwise.name()));
    return given.english.isEmpty() ? allMessages().value(id) : given;
}

Bilingual saidInBoth(MessageId id, const QString& argument)
{
    return {say(id, Language::English, {argument}), say(id, Language::Korean, {argument})};
}

Bilingual defaultReasonOf(const OwnRule& rule)
{
    return rule.profile.isEmpty() ? saidInBoth("own.why.project", {}) : saidInBoth("own.why.profile", rule.profile);
}

// One in each language, where there is one.
Bilingual exampleOf(const RuleEntries& examples)
{
    const auto firstIn = [&](bool isKorean) {
        const auto found = std::ranges::find_if(examples, [isKorean](const RuleEntry& example) {
            return std::ranges::any_of(example.text, isSyllable) == isKorean;
        });
        return found == examples.end() ? examples.value(0).text : found->text;
    };
    return {firstIn(false), firstIn(true)};
}

struct DefaultTexts {
    const char* variant;
    MessageId message;
    MessageId how;
};

std::vector<DefaultTexts> defaultTextsOf(RuleKind kind)
{
    switch (kind) {
    case RuleKind::Template:
        return {{"", "own.say.template", "own.how.template"}};
    case RuleKind::Field:
        return {{"", "own.say.missing", "own.how.missing"},
                {"value", "own.say.value", "own.how.value"},
                {"form", "own.say.form", "own.how.form"},
                {"repeated", "own.say.repeated", "own.how.repeated"}};
    case RuleKind::Question:
        return {{"", "own.how.question", "own.how.question"}};
    default:
        return {{"", "own.say.forbidden", "own.how.forbidden"},
                {"replace", "own.say.replace", "own.how.replace"},
                {"delete", "own.say.delete", "own.how.delete"}};
    }
}

Bilingual defaultTitleOf(const OwnRule& rule)
{
    constexpr qsizetype mostNamed = 3;
    constexpr std::array<MessageId, 4> titles{"own.title.words", "own.title.pattern", "own.title.template",
                                              "own.title.field"};
    if (rule.kind == RuleKind::Question)
        return rule.question;
    // A pattern says nothing to the reader of a report, and its message does.
    if (rule.kind != RuleKind::Words && rule.kind != RuleKind::Field && !rule.message.english.isEmpty())
        return {fillIn(rule.message.english, {u"…"_s, u"…"_s}), fillIn(rule.message.korean, {u"…"_s, u"…"_s})};
    QStringList named;
    for (const RuleEntry& entry : rule.sought.mid(0, mostNamed))
        named << entry.text;
    if (rule.sought.size() > mostNamed)
        named << u"…"_s;
    return saidInBoth(titles.at(static_cast<std::size_t>(rule.kind)), named.join(u", "));
}

// A later release may add rules under its own prefixes, and must not take a project's id.
Result<void> checkIdOf(const OwnRule& rule)
{
    static const QRegularExpression shape(uR"(^[A-Z][A-Z0-9]*(-[A-Z0-9]+)+\z)"_s);
    if (!rule.id.contains(shape))
        return failure(Message{"own.badId", {rule.id}}, rule.file, rule.line);
    const QString prefix = rule.id.section(u'-', 0, 0) + u'-';
    if (std::ranges::any_of(allRules(), [&](const Rule& builtIn) { return builtIn.id.startsWith(prefix); }))
        return failure(Message{"own.takenId", {prefix}}, rule.file, rule.line);
    return {};
}

} // namespace

Result<Rule> compileRule(const OwnRule& written)
{
    const auto test = checkIdOf(written).and_then([&] { return RuleTest::of(written); });
    if (!test)
        return failureOf(test);
    // Where a rule names no criterion, it is about conforming to the organisation's guide.
    QStringList criteria = written.criteria.isEmpty() ? QStringList{u"C9"_s} : written.criteria;
    for (QString& id : criteria) {
        if (!findCriterion(id))
            return failure(Message{"config.badValue", {u"criteria"_s, id, u"C1–C15, P1–P7, R1–R42"_s}}, written.file,
                           written.line);
        id = id.toUpper();
    }
    Rule rule{.id = written.id,
              .name = written.id.toLower(),
              .scope = written.kind == RuleKind::Field ? RuleScope::Project : RuleScope::Sentence,
              .fix = test->offersFix() ? std::optional(Safety::Review) : std::nullopt,
              .priority = lastRulePriority,
              .isOwn = true,
              .test = std::make_shared<const RuleTest>(*test),
              .title = written.title.english.isEmpty() ? defaultTitleOf(written) : written.title,
              .why = written.why.english.isEmpty() ? defaultReasonOf(written) : written.why,
              .bad = exampleOf(written.bad),
              .good = exampleOf(written.good)};
    for (const DefaultTexts& texts : defaultTextsOf(written.kind))
        rule.variants.insert(QString::fromLatin1(texts.variant), {.severity = written.severity,
                                                                  .criteria = criteria,
                                                                  .message = givenOr(written.message, texts.message),
                                                                  .how = givenOr(written.how, texts.how),
                                                                  .severityWhenFollowing = written.severity,
                                                                  .bad = rule.bad,
                                                                  .good = rule.good});
    return rule;
}

Result<Config> withCompiledRules(Config config)
{
    static QMutex mutex;
    static std::map<QString, Rule> kept;
    const QMutexLocker alone(&mutex);
    config.compiledRules.clear();
    for (const OwnRule& written : std::as_const(config.ownRules)) {
        const QString wording = QStringList{written.id, written.profile, inFlowStyle(written.toYaml())}.join(u'\n');
        if (!kept.contains(wording)) {
            const auto rule = compileRule(written);
            if (!rule)
                return failureOf(rule);
            kept.emplace(wording, *rule);
        }
        config.compiledRules << &kept.at(wording);
    }
    return config;
}

} // namespace shallot
