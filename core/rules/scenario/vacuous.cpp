#include "core/rules/scenario/scenario_check.h"

#include "core/rewrite/step_tense.h"

namespace shallot {

namespace {

qsizetype progressivesIn(const StepWords& step)
{
    return std::ranges::count_if(step.tokens(), [](const Token& token) { return token.folded.endsWith(u"ing"); });
}

// A later Given about the same thing may have undone it.
bool holdsAlready(const ScenarioCheck& check, const ScenarioReading& scenario, const ReadStep& then)
{
    static const StepPattern attempt{"attempt"};
    if (then.content().size() < 2 || scenario.whens.size() != 1 || scenario.isRejection
        || firstWith(scenario.whens, attempt))
        return false;
    for (ReadSteps givens = scenario.background + scenario.givens; !givens.isEmpty();) {
        const ReadStep given = givens.takeLast();
        const bool saysIt =
            given.content() == then.content()
            || (then.values().size() < 2 && std::ranges::is_permutation(given.content(), then.content()))
            || (then.content().size() > 2 && given.content().mid(0, then.content().size()) == then.content());
        if (saysIt)
            return given.isNegative() == then.isNegative() && progressivesIn(given) == progressivesIn(then);
        if (given.content().contains(then.content().first()) || !actionVerbOf(given, check.lexicon).isEmpty())
            return false;
    }
    return false;
}

// With a value that the Then leaves out, the read has to choose.
bool echoes(const ScenarioCheck& check, const ScenarioReading& scenario, const ReadStep& then)
{
    static const StepPattern reading{"reading"};
    static const WordList echoWords{"scn-echo-words"};
    if (scenario.whens.size() != 1 || !firstWith(scenario.whens, reading) || then.values().isEmpty()
        || then.isNegative())
        return false;
    const QSet<QString> stored = contentOf(scenario.givens);
    const QSet<QString> known = stored + contentOf(scenario.whens);
    const QSet<QString> asked = contentOf(scenario.whens + scenario.thens);
    QSet<QString> added = then.stems() - known;
    for (const Token& token : then.tokens()) {
        if (token.is(echoWords))
            added.remove(roughStem(token.folded, check.lexicon));
    }
    const auto isAllAsked = [&](const ReadStep& given) {
        return given.step->argument.isEmpty() && actionVerbOf(given, check.lexicon).isEmpty()
               && !given.values().isEmpty()
               && std::ranges::all_of(given.values(), [&](const QString& value) { return asked.contains(value); });
    };
    return added.isEmpty() && std::ranges::all_of(scenario.givens, isAllAsked)
           && std::ranges::all_of(then.values(), [&](const QString& value) { return stored.contains(value); });
}

// The variant that says why the step proves nothing; null if it proves something.
const char* weaknessOf(const ScenarioCheck& check, const ScenarioReading& scenario, const ReadStep& then)
{
    static const StepPattern nonClaim{"non-claim"};
    static const StepPattern existence{"existence"};
    if (!then.step->argument.isEmpty())
        return nullptr;
    if (then.values().isEmpty() && then.has(nonClaim))
        return "";
    if (then.values().isEmpty() && then.has(existence) && !then.isRejection())
        return "existence";
    if (echoes(check, scenario, then))
        return "echo";
    return holdsAlready(check, scenario, then) ? "already" : nullptr;
}

// Another scenario that the same constant would fail.
bool hasCounterpart(const ScenarioCheck& check, const ScenarioReading& scenario)
{
    const QSet<QString> outcome = contentOf(scenario.thens);
    const QSet<QString> action = contentOf(scenario.whens);
    const auto argumentOf = [](const ReadStep& then) { return then.step->argument; };
    return std::ranges::any_of(check.scenarios, [&](const ScenarioReading& other) {
        const QSet<QString> otherOutcome = contentOf(other.thens);
        const bool isAlike = 2 * (contentOf(other.whens) & action).size() > action.size()
                             || 2 * (otherOutcome & outcome).size() > outcome.size();
        const bool endsOtherwise = otherOutcome != outcome
                                   || !std::ranges::equal(other.thens, scenario.thens, {}, argumentOf, argumentOf)
                                   || std::ranges::none_of(other.thens, &StepWords::isNegative);
        return &other != &scenario && isAlike && endsOtherwise;
    });
}

} // namespace

bool checkVacuous(ScenarioCheck& check, const ScenarioReading& scenario)
{
    const auto isWeak = [&](const ReadStep& then) { return weaknessOf(check, scenario, then) != nullptr; };
    if (scenario.thens.isEmpty() || !std::ranges::all_of(scenario.thens, isWeak))
        return false;
    const ReadStep& then = scenario.thens.first();
    Finding& finding = check.atWords("SCN-VACUOUS", weaknessOf(check, scenario, then), scenario, then, then.all());
    finding.slot = {ScenarioRewriter::reword(*then.step, say("slot.outcome", scenario.scenario->language))};
    return true;
}

void checkConstant(ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern nonEvent{"non-event"};
    static const WordList rejections{"scn-rejections"};
    if (scenario.thens.isEmpty() || scenario.isRejection)
        return;
    const auto isConstant = [&](const ReadStep& then) {
        const QStringList rows = scenario.scenario->filled(*then.step);
        return rows.size() > 1 && rows.count(rows.first()) == rows.size()
               && !check.lexicon.mentions(rejections, rows.first())
               && !StepWords(rows.first(), check.lexicon).isRejection();
    };
    const bool isConstantOutline = std::ranges::all_of(scenario.thens, isConstant);
    const bool isNonEvent =
        std::ranges::all_of(scenario.thens, [](const ReadStep& then) { return then.has(nonEvent); });
    if ((isConstantOutline || isNonEvent) && !hasCounterpart(check, scenario))
        check.atWords("SCN-VACUOUS", isNonEvent ? "non-event" : "constant", scenario, scenario.thens.first(),
                      scenario.thens.first().all());
}

} // namespace shallot
