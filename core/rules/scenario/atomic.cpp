#include "core/rules/scenario/scenario_check.h"

namespace shallot {

namespace {

using Actions = QList<const ReadStep*>;

// Waiting is none, nor is an assertion that stands under When.
bool isAction(const ReadStep& when)
{
    static constexpr WordList waiting{"scn-waiting-verbs"};
    static const StepPattern fixedWait{"fixed-wait"};
    static const StepPattern timePasses{"time-passes"};
    return !when.verb().is(waiting) && !when.has(fixedWait) && !when.has(timePasses) && !isAssertion(when);
}

// What happens at the same time is no second action.
Actions actionsOf(const ScenarioReading& scenario)
{
    static const StepPattern concurrent{"concurrent"};
    Actions actions;
    for (const ReadStep& when : scenario.whens) {
        if (actions.isEmpty() || when.step->keyword == Keyword::When || (isAction(when) && !when.has(concurrent)))
            actions << &when;
    }
    return actions;
}

// What the step acts on or with, apart from who acts.
QSet<QString> thingsOf(const ReadStep& action)
{
    QSet<QString> things;
    for (const StepTerm& term : action.terms()) {
        if (term.token != action.frame().verb
            && (action.frame().isPassive || !action.frame().subject.contains(term.token)))
            things << term.stem;
    }
    return things;
}

// A Then takes up words that only this action has, and none that only the other has.
bool hasOwnOutcome(const ScenarioReading& scenario, const ReadStep& action, const ReadStep& other)
{
    const QSet<QString> ownStems = action.stems() - other.stems();
    const QSet<QString> others = other.stems() - action.stems();
    return std::ranges::any_of(scenario.thens, [&](const ReadStep& then) {
        return then.stems().intersects(ownStems) && !then.stems().intersects(others) && !actsUnderThen(then);
    });
}

// Two command lines are two deeds, though one step definition runs both.
bool repeats(const ReadStep& deed, const ReadStep& before)
{
    const bool isCommand = deed.verb().base == u"run" || deed.verb().base == u"execute";
    return isCommand ? deed.text() == before.text() : wordingKeyOf(deed) == wordingKeyOf(before);
}

// Opening, filling in and submitting are one act, and so is the same deed on several things. True if it reported.
bool checkDeeds(ScenarioCheck& check, const ScenarioReading& scenario, const Actions& actions)
{
    Actions deeds;
    for (const ReadStep* action : actions) {
        if (isDeed(*action) && (deeds.isEmpty() || !repeats(*action, *deeds.last())))
            deeds << action;
    }
    if (deeds.size() < 2 || scenario.scenario->language == Language::Other)
        return false;
    for (qsizetype at = 1; at < deeds.size(); ++at) {
        const ReadStep& before = *deeds[at - 1];
        const ReadStep& deed = *deeds[at];
        // A deed on the same thing only prepares the next.
        if (!thingsOf(before).intersects(thingsOf(deed)) && hasOwnOutcome(scenario, before, deed)
            && hasOwnOutcome(scenario, deed, before)) {
            check.atWords("SCN-ATOMIC", "own-outcome", scenario, deed, deed.all()).arguments = {before.text()};
            return true;
        }
    }
    Diagnosis& finding = check.atWords("SCN-ATOMIC", "chain", scenario, *deeds[1], deeds[1]->all());
    if (deeds.size() == actions.size())
        ScenarioCheck::propose(finding, check.rewriter(scenario).splitAtWhens(true));
    return true;
}

// A run of Whens, and the first Then after it.
struct Round {
    ReadSteps whens;
    const ScenarioStep* then = nullptr;
};

// Whens after the last Then only clear up, and those that only wait belong to the round before.
QList<Round> roundsOf(const ScenarioReading& scenario)
{
    QList<Round> rounds;
    ReadSteps whens;
    for (const ReadStep& when : scenario.whens) {
        if (isAction(when))
            whens << when;
        if (!whens.isEmpty() && when.step != &scenario.scenario->steps.last() && (when.step + 1)->kind == Keyword::Then)
            rounds.append({std::exchange(whens, {}), when.step + 1});
    }
    return rounds;
}

// The variant for a scenario with two Whens. It is a Must Fix unless they are the steps of one act, or one act twice.
const char* kindOfSecondWhen(const ScenarioReading& scenario)
{
    static constexpr WordList confirming{"scn-confirming-words"};
    const QList<Round> rounds = roundsOf(scenario);
    if (rounds.size() < 2)
        return std::ranges::count_if(rounds.isEmpty() ? scenario.whens : rounds.first().whens, isDeed) < 2 ? "one-act"
                                                                                                           : "";
    const auto isLikeFirst = [&](const Round& round) {
        return round.whens.last().text() == rounds.first().whens.last().text()
               && round.then->words.text() == rounds.first().then->words.text();
    };
    if (std::ranges::all_of(rounds, isLikeFirst) && scenario.thens.size() <= 2 * rounds.size())
        return "repeated";
    const auto changes = [](const Round& round) {
        return std::ranges::any_of(round.whens, [](const ReadStep& when) {
            return !onlyLooks(when) && (isDeed(when) || !when.has(confirming));
        });
    };
    return rounds.size() == 2 && std::ranges::count_if(rounds, changes) < 2 ? "one-act" : "";
}

// True if it reported.
bool checkActions(ScenarioCheck& check, const ScenarioReading& scenario)
{
    const std::optional<bool> andIsWhen = check.settings.config.scenarios.andIsWhen;
    const bool isLiteral = andIsWhen.value_or(false);
    const bool isLenient =
        !isLiteral && check.settings.config.style != Style::Strict && scenario.scenario->language != Language::Other;
    const Actions actions = actionsOf(scenario);
    Actions later = actions.mid(1);
    // The finding is best shown at a step that does something.
    std::stable_partition(later.begin(), later.end(), [](const ReadStep* when) { return isAction(*when); });
    for (const ReadStep* action : std::as_const(later)) {
        const bool isWhen = action->step->keyword == Keyword::When;
        if (isWhen || isLiteral) {
            const char* second = isLenient ? kindOfSecondWhen(scenario) : "";
            Diagnosis& finding = check.atWords("SCN-ATOMIC", isWhen ? second : "and", scenario, *action, action->all());
            ScenarioCheck::propose(finding, check.rewriter(scenario).splitAtWhens(isLiteral));
            return true;
        }
    }
    return !andIsWhen && checkDeeds(check, scenario, actions);
}

// What one sees or does next belongs to the same screen, and "it" to the step before.
bool isFromViewer(const ReadStep& then)
{
    return actsUnderThen(then) || then.termsIn(then.frame().subject).isEmpty() || then.verb().base == u"see"
           || then.sentence().has(u"visible", then.sentence().all());
}

// Outcomes with several words of their own, and none in common with the rest of the scenario.
QList<const ReadStep*> strayOutcomesOf(const ScenarioCheck& check, const ScenarioReading& scenario)
{
    static constexpr WordList people{"people"};
    constexpr qsizetype fewestWords = 3;
    QList<const ReadStep*> strays;
    for (qsizetype at = 1; at < scenario.thens.size(); ++at) {
        ReadSteps others = scenario.thens;
        QSet<QString> ownStems = others.takeAt(at).stems();
        for (const StepTerm& term : scenario.thens[at].terms()) {
            if (term.is(people) || scenario.thens[at].sentence()[term.token].folded.endsWith(u"'s"))
                ownStems.remove(term.stem);
        }
        if (ownStems.size() >= fewestWords && !scenario.thens[at].isNegative() && !isFromViewer(scenario.thens[at])
            && !ownStems.intersects(contentOf(scenario.setup() + others)
                                    + StepWords(scenario.scenario->name, check.lexicon).stems()))
            strays << &scenario.thens[at];
    }
    return strays;
}

} // namespace

void checkAtomic(ScenarioCheck& check, const ScenarioReading& scenario)
{
    if (checkActions(check, scenario) || scenario.thens.size() <= 2)
        return;
    if (const auto strays = strayOutcomesOf(check, scenario); strays.size() > 1)
        check.atWords("SCN-ATOMIC", "effects", scenario, *strays.first(), strays.first()->all());
}

} // namespace shallot
