#include "core/rules/scenario/scenario_check.h"

namespace shallot {

namespace {

// The words that tell two simultaneous operations apart: their values if both have some.
std::pair<QSet<QString>, QSet<QString>> rivalsIn(const ScenarioCheck& check, const ScenarioReading& scenario,
                                                 const ReadStep& step)
{
    static const StepPattern between{"between-rivals"};
    constexpr qsizetype longestName = 4;
    const bool isSecondStep = &step != &scenario.whens.first();
    const Span joint = isSecondStep ? Span() : step.find(between);
    const StepWords left(isSecondStep ? scenario.whens.first().text() : step.text().left(joint.begin), check.lexicon);
    const StepWords right(step.text().mid(joint.end), check.lexicon);
    const auto setOf = [](const QStringList& words) { return QSet<QString>(words.begin(), words.end()); };
    // In "Ann and Bob book the seat", the verb belongs to both.
    const bool sharesVerb =
        !isSecondStep && left.content().size() <= longestName && joint.of(step.masked()).trimmed().size() <= 3;
    QSet<QString> one = setOf(left.content());
    QSet<QString> other = setOf(sharesVerb ? right.content().mid(0, left.content().size()) : right.content());
    const QSet<QString> common = one & other;
    one -= common;
    other -= common;
    if (one.intersects(setOf(left.values())) && other.intersects(setOf(right.values())))
        return {one & setOf(left.values()), other & setOf(right.values())};
    return {one, other};
}

// The step as a statement of membership; nothing where its shape is not known.
std::optional<QString> asMembership(const ReadStep& step)
{
    static const std::array<std::pair<QRegularExpression, QString>, 7> shapes{{
        {QRegularExpression(uR"(^(.*?),? in (?:that|this|the following) order(:?)$)"_s), uR"(\1 in any order\2)"_s},
        {QRegularExpression(uR"(^the (?:first|second|third|fourth|last) (.+?) is (.+)$)"_s), uR"(one \1 is \2)"_s},
        {QRegularExpression(uR"(^(.+) is (?:the )?(?:first|second|third|last)(?: \w+)? (in|on|among) (.+)$)"_s),
         uR"(\1 is \2 \3)"_s},
        {QRegularExpression(uR"(^(.+) (?:comes|appears|is listed) (?:before|after|above|below) (.+)$)"_s),
         uR"(\1 and \2 are both present)"_s},
        {QRegularExpression(uR"(^the (.+) at (?:index|position) \d+ is (.+)$)"_s), uR"(one \1 is \2)"_s},
        {QRegularExpression(uR"(^(.*?)(?:(?:첫|두|세|네) ?번째|마지막) (.+?)[은는] (.+)$)"_s),
         uR"(\1\2 중 하나는 \3)"_s},
        {QRegularExpression(uR"(^(.+) 순(?:서대로|서로|으로) (.+)$)"_s), uR"(\1 모두 \2)"_s},
    }};
    for (const auto& [shape, membership] : shapes) {
        if (shape.match(step.text()).hasMatch())
            return QString(step.text()).replace(shape, membership);
    }
    return std::nullopt;
}

// "The second user" of a Given is a name, and no position.
bool assertsPosition(const ScenarioReading& scenario, const ReadStep& then)
{
    static const StepPattern position{"position"};
    static const StepPattern ordinalName{"ordinal-name"};
    static const QRegularExpression ordinal(uR"(\b(?:first|second|third|last) \w+|(?:번째|마지막) [가-힣]{2})"_s);
    // One row under its header is in no order.
    const bool isOneRow = then.step->tableRows == 1 || then.step->tableRows == 2;
    if (isOneRow || !then.has(position) || then.find(ordinalName).overlaps(then.find(position)))
        return false;
    const QString named = then.match(ordinal).captured();
    return named.isEmpty() || std::ranges::none_of(scenario.setup(), [&](const ReadStep& step) {
               return step.masked().contains(named);
           });
}

bool isOrderGuaranteed(const ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern unordered{"unordered"};
    static const StepPattern guarantee{"order-guarantee"};
    static const StepPattern orderedThing{"ordered-thing"};
    static const QRegularExpression sortKey(
        uR"(\bsorted\b|\bordered by\b|cending\b|alphabetical|chronological|est first\b|차순|정렬|(?:신|격|름|짜|간|기|도|다) ?순)"_s);
    const ReadSteps setup = scenario.setup();
    const auto namesKey = [](const ReadStep& then) { return then.match(sortKey).hasMatch(); };
    static const QRegularExpression sortClause(uR"(\b(?:order|sort)(?:ed)?[ _]?by\b|\bsort\s*[=(:]|--sort\b)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    const auto sortsInArgument = [](const ReadStep& step) {
        return step.step->argument.contains(sortClause) || step.text().contains(sortClause);
    };
    return !firstWith(setup, unordered)
           && (std::ranges::any_of(setup, sortsInArgument) || firstWith(setup, guarantee)
               || firstWith(setup + scenario.thens, orderedThing) || std::ranges::any_of(scenario.thens, namesKey)
               || check.surroundingsOf(scenario).has(guarantee));
}

} // namespace

void checkTime(ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern fixedWait{"fixed-wait"};
    static const StepPattern timePasses{"time-passes"};
    static const StepPattern bounded{"bounded-wait"};
    static const StepPattern clock{"controlled-clock"};
    static const StepPattern setting{"about-a-setting"};
    for (const ReadStep& step : scenario.steps()) {
        const bool isGiven = step.step->kind == Keyword::Given;
        const Span wait = step.find(fixedWait);
        const Span words = wait.isEmpty() && !isGiven && !step.has(setting) ? step.find(timePasses) : wait;
        // "The job has been waiting for 5 minutes" is a state.
        if (words.isEmpty() || step.has(bounded) || (isGiven && step.masked().contains(u"ing ")))
            continue;
        if (!firstWith(scenario.setup(), clock))
            check.atWords("SCN-TIME", wait.isEmpty() ? "passing" : "", scenario, step, words);
        return;
    }
}

void checkOrder(ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern position{"position"};
    ReadSteps positional = scenario.thens;
    positional.removeIf([&](const ReadStep& then) { return !assertsPosition(scenario, then); });
    if (positional.isEmpty() || isOrderGuaranteed(check, scenario))
        return;
    Finding& finding = check.atWords("SCN-ORDER", "", scenario, positional.first(), positional.first().find(position));
    TextEdits edits;
    for (const ReadStep& then : std::as_const(positional)) {
        if (const auto membership = asMembership(then))
            edits << ScenarioRewriter::reword(*then.step, *membership);
    }
    ScenarioCheck::propose(finding, edits, MeaningChange::Outcome);
}

bool checkConcurrency(ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern concurrent{"concurrent"};
    static const StepPattern ordering{"ordering-stated"};
    static const StepPattern settled{"settled"};
    static const StepPattern namesWinner{"names-winner"};
    const ReadStep* race = firstWith(scenario.whens, concurrent);
    const ScenarioGroup* rule = check.feature.ruleOf(*scenario.scenario);
    if (!race || firstWith(scenario.setup(), ordering) || (rule && StepWords(rule->name, check.lexicon).has(ordering)))
        return false;
    const auto [one, other] = rivalsIn(check, scenario, *race);
    const QSet<QString> outcome = contentOf(scenario.thens);
    // Each may get its own result, so long as neither is turned away.
    const bool servesBoth = outcome.intersects(one) && outcome.intersects(other) && scenario.thens.size() > 1
                            && scenario.thens[0].stems() - one - other == scenario.thens[1].stems() - one - other;
    for (const ReadStep& then : scenario.thens) {
        const QSet<QString> words = contentOf({then});
        const bool favoursOne =
            !one.isEmpty() && !other.isEmpty() && words.intersects(one) != words.intersects(other) && !servesBoth;
        if (!then.has(settled) && (favoursOne || then.has(namesWinner))) {
            check.atWords("SCN-CONCURRENCY", "", scenario, then, then.all());
            return true;
        }
    }
    return false;
}

} // namespace shallot
