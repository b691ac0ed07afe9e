#include "core/review/rule_trial.h"

#include "core/base/parallel.h"
#include "core/rules/own/own_rules.h"
#include "core/rules/own/rule_test.h"
#include "core/rules/set/set_rules.h"

namespace shallot {

namespace {

// The examples of a rule on a field are lines such as "status: draft".
bool isValueFaulted(const RuleTest& test, const QString& example)
{
    const QString& field = test.written().sought.first().text;
    const bool namesField = example.section(u':', 0, 0).trimmed().compare(field, Qt::CaseInsensitive) == 0;
    return test.faultOfValue(namesField ? example.section(u':', 1).simplified() : example.simplified()) != nullptr;
}

bool isExampleFaulted(const Rule& rule, const QString& example, const SentenceChecker& checker)
{
    if (rule.test->kind() == RuleKind::Field)
        return isValueFaulted(*rule.test, example);
    const Analysis analysis = checker.analyse(passageOf(example));
    if (rule.test->kind() == RuleKind::Question)
        return rule.test->asksAbout(analysis);
    return !checker.checkOnly(rule, analysis).isEmpty();
}

// It would be found but for the rule's own exceptions and conditions.
bool isExcused(OwnRule written, const QString& example, const SentenceChecker& checker)
{
    if (written.kind == RuleKind::Question)
        return false;
    written.except = written.onlyIf = written.unless = {};
    const auto plain = compileRule(written);
    return plain && isExampleFaulted(*plain, example, checker);
}

ExampleTrial tryExample(const OwnRule& written, const Rule& rule, const RuleEntry& example, bool isBad,
                        const SentenceChecker& checker)
{
    ExampleTrial trial;
    const Analysis analysis = checker.analyse(passageOf(example.text));
    if (isExampleFaulted(rule, example.text, checker) != isBad) {
        MessageId cause = "own.faultsExample";
        if (isBad)
            cause = isExcused(written, example.text, checker) ? MessageId("own.excusesExample")
                                                              : MessageId("own.missesExample");
        trial.failure = {Message{cause, {rule.id, example.text}}, written.file, example.line};
        for (const Sentence& sentence : written.kind == RuleKind::Field ? QList<Sentence>() : analysis.sentences)
            trial.reading += readingOf(sentence);
    } else if (isBad && rule.test->readsSentences()) {
        if (const Diagnosis found = checker.checkOnly(rule, analysis).first(); found.fix)
            trial.afterwards = applied(analysis.text(), found.fix->edits);
    }
    return trial;
}

RuleHit hitOf(const Diagnosis& found, ItemRef item, const Item& written)
{
    return {item,
            found.location.isInStatement() ? found.location.spans.first() : Span(),
            {found.message(Language::English), found.message(Language::Korean)},
            found.fix ? applied(written.text(), found.fix->edits) : QString()};
}

QList<RuleHit> hitsAt(ItemRef ref, const Rule& rule, const Review& review)
{
    const Item& item = review.project().item(ref);
    const SentenceChecker checker = review.checkerFor(ref.document).forItem(item);
    const Analysis analysis = checker.analyse(item.statement().passage());
    QList<RuleHit> hits;
    if (rule.test->kind() == RuleKind::Question) {
        if (!rule.test->dependsOnWording() || rule.test->asksAbout(analysis))
            hits.append({ref, {}, rule.test->written().question});
    } else if (isDemand(item.role)) {
        for (const Diagnosis& found : checker.checkOnly(rule, analysis))
            hits << hitOf(found, ref, item);
    }
    return hits;
}

} // namespace

QList<ExampleTrial> tryExamples(const OwnRule& written, const Rule& rule, const Settings& settings)
{
    Settings withRuleOn = settings;
    withRuleOn.config.rules.remove(rule.id);
    withRuleOn.config.allowedWords.remove(rule.id);
    const SentenceChecker checker(withRuleOn, {});
    QList<ExampleTrial> trials;
    for (const RuleEntry& example : written.bad + written.good)
        trials << tryExample(written, rule, example, trials.size() < written.bad.size(), checker);
    return trials;
}

QList<Error> failedExamplesOf(const OwnRule& written, const Rule& rule, const Settings& settings)
{
    QList<Error> failures;
    for (const ExampleTrial& trial : tryExamples(written, rule, settings)) {
        if (trial.failure)
            failures << *trial.failure;
    }
    return failures;
}

RuleTrial tryRule(const Rule& rule, const Review& review, qsizetype mostHits)
{
    const Project& project = review.project();
    QList<ItemRef> covered;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if ((item.kind == ItemKind::Requirement || rule.test->kind() == RuleKind::Field)
            && rule.test->covers(item, review.settings().lexicon(), &project))
            covered << ref;
    });
    QList<RuleHit> hits;
    if (rule.test->kind() == RuleKind::Field) {
        QList<Diagnosis> faults;
        SetCheck check(project, rule, faults);
        checkOwnField(project, *rule.test, check);
        for (const Diagnosis& found : std::as_const(faults))
            hits << hitOf(found, found.where, project.item(found.where));
    } else {
        std::vector<QList<RuleHit>> byItem(covered.size());
        parallelFor(covered.size(), [&](qsizetype i) { byItem[i] = hitsAt(covered.at(i), rule, review); });
        for (const QList<RuleHit>& ofItem : byItem)
            hits += ofItem;
    }
    return {hits.mid(0, mostHits), hits.size(), covered.size()};
}

} // namespace shallot
