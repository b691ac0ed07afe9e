#include "core/rules/scenario/scenario_check.h"

#include "core/rules/scenario/empty_outcome.h"

namespace shallot {

namespace {

constexpr std::array weaknessVariants{"", "existence", "echo", "already", "unstated", "unvalued", "implied"};

// Of the first row, if it is an outline's.
StepWords asItRuns(const ScenarioCheck& check, const ScenarioReading& scenario, const ReadStep& step)
{
    const Examples block = scenario.scenario->examples.value(0);
    return wordsOfStep(filledIn(step.text(), block.header, block.rows.value(0)), check.lexicon);
}

// What the step says is not there.
StepTerm deniedThingOf(const ReadStep& then)
{
    const auto value = std::find_if(then.terms().rbegin(), then.terms().rend(), std::mem_fn(&StepTerm::isValue));
    if (value != then.terms().rend())
        return *value;
    const StepTerm head = headOf(then, thingOf(then));
    return head.token < 0 ? then.verb() : head;
}

// Nothing sets the thing up or takes it away, and the input is no edge case for which "none" is the answer.
bool isNeverInPlay(const ScenarioReading& scenario, const ReadStep& then)
{
    static constexpr WordList presence{"scn-presence-words"};
    static constexpr WordList removals{"scn-removing-verbs"};
    static constexpr WordList threats{"scn-threats"};
    const QString thing = deniedThingOf(then).stem;
    const auto bears = [&](const ReadStep& step) {
        return step.content().contains(thing) || step.text().contains(thing) || step.step->argument.contains(thing)
               || step.isNegative() || step.isRejection() || step.has(removals) || step.has(threats);
    };
    // "The output does not contain "x"", "the buzzer does not sound"
    const bool isPlain = then.verb().is(presence)
                             ? deniedThingOf(then).isValue
                             : then.frame().object.isEmpty() && then.frame().verb + 2 >= then.sentence().wordsEnd();
    return isPlain && std::ranges::none_of(scenario.setup(), bears);
}

bool reportNonEvent(ScenarioCheck& check, const ScenarioReading& scenario)
{
    static constexpr WordList notices{"scn-notices"};
    static constexpr WordList failures{"scn-rejections"};
    static constexpr WordList events{"scn-event-verbs"};
    const auto isEvent = [](const ReadStep& then) {
        return then.verb().is(events) || headOf(then, thingOf(then)).is(notices);
    };
    const auto isIdle = [&](const ReadStep& then) {
        return then.frame().isDenied && then.step->argument.isEmpty() && clausesOf(then).size() == 1
               && (isEvent(then) || isNeverInPlay(scenario, then));
    };
    if (!std::ranges::all_of(scenario.thens, isIdle))
        return false;
    const ReadStep& first = scenario.thens.first();
    // That nothing fails may be all that a regression test is there for.
    const bool isCertain = std::ranges::all_of(scenario.thens, isEvent) && !firstWith(scenario.thens, failures);
    const char* variant = isCertain ? "non-event" : "absence";
    Diagnosis& finding = check.atWords("SCN-VACUOUS", variant, scenario, first, first.all());
    for (const ReadStep& then : scenario.thens)
        check.unlessAnswersDiffer(finding, check.questions.onThing(then, deniedThingOf(then)));
    return true;
}

bool isFlag(const StepWords& then)
{
    static constexpr WordList flags{"scn-flag-values"};
    return std::ranges::any_of(then.terms(), [&](const StepTerm& term) {
        const bool isQuotedFlag = term.stem.compare(u"true", Qt::CaseInsensitive) == 0
                                  || term.stem.compare(u"false", Qt::CaseInsensitive) == 0;
        return (term.is(flags) || isQuotedFlag) && !then.frame().subject.contains(term.token);
    });
}

// "Compare the report with the database" has a result of its own in each row.
bool isOpaque(const StepWords& then)
{
    const bool isOrder = !then.isKorean() && then.frame().subject.isEmpty() && then.verb().base != u"be";
    return (isOrder && !isFlag(then)) || then.sentence().has(u"expected", then.sentence().all());
}

// A Given has the flag the other way, or sets it: the scenario itself shows both values.
bool isTurnedBy(const ScenarioReading& scenario, const StepWords& then)
{
    return isFlag(then) && std::ranges::any_of(scenario.givens, [&](const ReadStep& given) {
               return isFlag(given) && given.stems().intersects(then.stems());
           });
}

// The variant that says how a constant would pass; null if none would.
const char* constancyOf(const ScenarioCheck& check, const ScenarioReading& scenario)
{
    bool isFlagged = true;
    bool hasColumn = false;
    for (const ReadStep& then : scenario.thens) {
        const QStringList rows = scenario.scenario->filled(*then.step);
        const StepWords words = asItRuns(check, scenario, then);
        if (rows.count(rows.value(0)) != rows.size() || words.isRejection()
            || wordsOfStep(rows.value(0), check.lexicon).isRejection() || isOpaque(words)
            || isTurnedBy(scenario, words))
            return nullptr;
        isFlagged = isFlagged && isFlag(words);
        const auto isOnlyExpected = [&](const QString& value) {
            return value.contains(u'<') && !contentOf(scenario.setup()).contains(value);
        };
        hasColumn = hasColumn || std::ranges::any_of(then.values(), isOnlyExpected);
    }
    if (scenario.scenario->rowCount() > 1)
        return hasColumn || isFlagged ? "constant" : "same-outcome";
    return isFlagged ? "flag" : nullptr;
}

} // namespace

bool checkVacuous(ScenarioCheck& check, const ScenarioReading& scenario)
{
    // The scenario proves as much as the best of its outcomes.
    const ReadStep* best = nullptr;
    Weakness mildest = Weakness::NoClaim;
    const ReadSteps outcomes = scenario.outcomes();
    for (const ReadStep& then : outcomes) {
        auto weakness = emptinessOf(scenario, then);
        if (!weakness || weakness > Weakness::Already)
            weakness = std::min(weakness, restatementIn(scenario, then, check.lexicon),
                                [](auto one, auto other) { return one && (!other || one < other); });
        if (!weakness)
            return false;
        if (!best || (weakness > Weakness::Already && mildest <= Weakness::Already))
            std::tie(best, mildest) = std::pair(&then, *weakness);
    }
    if (!best)
        return false;
    Diagnosis& finding = check.atWords("SCN-VACUOUS", weaknessVariants.at(static_cast<std::size_t>(mildest)), scenario,
                                       *best, best->all());
    finding.slot = {ScenarioRewriter::reword(*best->step, say("slot.outcome", scenario.scenario->language))};
    if (mildest == Weakness::Already || mildest == Weakness::Implied)
        check.unlessAnswersDiffer(finding,
                                  check.questions.onSameAction(scenario.whens.last(), *best, best->step->argument));
    return true;
}

void checkConstant(ScenarioCheck& check, const ScenarioReading& scenario)
{
    if (scenario.thens.isEmpty() || scenario.whens.isEmpty() || scenario.isRejection || reportNonEvent(check, scenario))
        return;
    const char* variant = constancyOf(check, scenario);
    if (!variant)
        return;
    Diagnosis& finding =
        check.atWords("SCN-VACUOUS", variant, scenario, scenario.thens.first(), scenario.thens.first().all());
    const Examples block = scenario.scenario->examples.value(0);
    for (const ReadStep& then : scenario.thens)
        check.unlessAnswersDiffer(
            finding,
            check.questions.onOutcome(asItRuns(check, scenario, scenario.whens.last()), asItRuns(check, scenario, then),
                                      filledIn(then.step->argument, block.header, block.rows.value(0))));
}

} // namespace shallot
