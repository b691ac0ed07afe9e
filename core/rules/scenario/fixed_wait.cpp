#include "core/rules/scenario/scenario_check.h"

namespace shallot {

namespace {

// "The job has been waiting for 5 minutes" is a state, and "it tells me to wait 30 seconds" a message.
bool onlySpeaksOfWaiting(const ReadStep& step, Span wait)
{
    const bool isInfinitive = QStringView(step.masked()).first(wait.begin).endsWith(u" to ");
    return step.step->kind == Keyword::Given ? step.frame().form == VerbForm::Ongoing || isInfinitive
                                             : step.step->kind == Keyword::Then && isInfinitive;
}

// The next outcome waits by itself, or says that something has not happened, for which no condition could be awaited.
bool leadsToPatientCheck(const ScenarioReading& scenario, const ReadStep& wait)
{
    static const StepPattern bounded{"bounded-wait"};
    const auto next = std::ranges::find_if(scenario.thens, [&](const ReadStep& then) { return then.step > wait.step; });
    return next != scenario.thens.end() && wait.step->kind != Keyword::Then
           && (next->has(bounded) || next->frame().isDenied || next->sentence().has(u"still", next->sentence().all()));
}

} // namespace

void checkTime(ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern fixedWait{"fixed-wait"};
    static const StepPattern awaited{"awaited"};
    static const StepPattern timePasses{"time-passes"};
    static const StepPattern realTime{"real-time"};
    static constexpr WordList timed{"scn-timed-words"};
    static const StepPattern bounded{"bounded-wait"};
    static const StepPattern clock{"controlled-clock"};
    static const StepPattern setting{"about-a-setting"};
    for (const ReadStep& step : scenario.steps()) {
        const Span wait = step.find(fixedWait);
        const bool mayPass = step.step->kind != Keyword::Given && !step.has(setting);
        const Span words = wait.isEmpty() && mayPass ? step.find(timePasses) : wait;
        // After the last outcome, a wait is only slow.
        const bool precedesOutcome =
            !scenario.thens.isEmpty() && (step.step < scenario.thens.last().step || !actsUnderThen(step));
        if (words.isEmpty() || step.has(bounded) || onlySpeaksOfWaiting(step, words) || !precedesOutcome)
            continue;
        const char* variant = step.has(awaited) ? "awaited" : "";
        if (leadsToPatientCheck(scenario, step))
            variant = "settling";
        if (StepWords(scenario.scenario->name, check.lexicon).has(timed))
            variant = "timed";
        if (wait.isEmpty())
            variant = step.has(realTime) ? "passing" : "untold-clock";
        if (!firstWith(scenario.setup(), clock))
            check.atWords("SCN-TIME", variant, scenario, step, words);
        return;
    }
}

} // namespace shallot
