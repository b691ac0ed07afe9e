#include "core/rules/scenario/scenario_check.h"

namespace shallot {

namespace {

using Rivals = std::pair<QSet<QString>, QSet<QString>>;

// The words that tell two simultaneous operations apart: their values if both have some.
Rivals rivalsIn(const ScenarioCheck& check, const ScenarioReading& scenario, const ReadStep& step)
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

// Two names or values that stand in like places: "Ann and Bob", "one with status A and one with status B".
QList<Rivals> parallelTermsIn(const ReadSteps& steps)
{
    struct Mention {
        QString stem;
        QString label; // the word before it
        bool isName;
        qsizetype position;
    };
    constexpr qsizetype mostMentions = 20;
    QList<Mention> mentions;
    qsizetype position = 0;
    for (const ReadStep& step : steps) {
        QString label;
        for (const StepTerm& term : step.terms()) {
            if (term.isValue || term.isName)
                mentions.append({term.stem, label, !term.isValue, position});
            label = term.stem;
            ++position;
        }
        ++position;
    }
    QList<Rivals> pairs;
    for (qsizetype later = 1; later < std::min(mentions.size(), mostMentions); ++later) {
        const Mention& other = mentions[later];
        for (const Mention& one : mentions.first(later)) {
            const bool isAlike = (one.isName && other.isName) || one.position + 1 == other.position
                                 || (one.label == other.label && !one.label.isEmpty());
            if (isAlike && one.stem != other.stem)
                pairs.append({{one.stem}, {other.stem}});
        }
    }
    return pairs;
}

// The word that follows the rival in the outcomes: its fate, or the other rival if the two are named together.
std::optional<QString> fateOf(const QSet<QString>& rival, const ReadSteps& thens)
{
    for (const ReadStep& then : thens) {
        const QStringList& words = then.content();
        const auto named = std::ranges::find_if(words, [&](const QString& word) { return rival.contains(word); });
        if (named != words.end())
            return words.value(named - words.begin() + 1);
    }
    return std::nullopt;
}

// Each may get a result of its own, so long as they fare alike.
bool favoursOne(const Rivals& rivals, const ScenarioReading& scenario)
{
    const auto one = fateOf(rivals.first, scenario.thens);
    const auto other = fateOf(rivals.second, scenario.thens);
    if (rivals.first.isEmpty() || rivals.second.isEmpty() || (!one && !other))
        return false;
    if (!one || !other)
        return true;
    const bool areTogether = rivals.second.contains(*one) || rivals.first.contains(*other);
    const bool turnsOneAway = scenario.isRejection || std::ranges::any_of(scenario.thens, &StepWords::isNegative);
    return !areTogether && (turnsOneAway || one != other);
}

} // namespace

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
    QList<Rivals> rivals = parallelTermsIn(scenario.whens);
    // "Both of them push": the Givens say who they are.
    if (rivals.isEmpty())
        rivals = parallelTermsIn(scenario.givens);
    rivals << rivalsIn(check, scenario, *race);
    // Each row of its table is one of the operations.
    const auto isOfOneRow = [race](const QString& value) {
        return race->step->tableRows > 1 && race->step->argument.count(value) == 1;
    };
    for (const ReadStep& then : scenario.thens) {
        const QSet<QString> words = contentOf({then});
        const auto decides = [&](const Rivals& pair) {
            return (words.intersects(pair.first) || words.intersects(pair.second)) && favoursOne(pair, scenario);
        };
        if (!then.has(settled)
            && (then.has(namesWinner) || std::ranges::any_of(rivals, decides)
                || (scenario.thens.size() == 1 && std::ranges::count_if(then.values(), isOfOneRow) == 1))) {
            check.atWords("SCN-CONCURRENCY", "", scenario, then, then.all());
            return true;
        }
    }
    return false;
}

} // namespace shallot
