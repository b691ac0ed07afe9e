#include "core/rules/scenario/feature_index.h"

#include "core/rules/scenario/given_states.h"

namespace shallot {

namespace {

struct FilledStep {
    const ScenarioStep* step;
    StepWords words;
    QString argument;
};

using Run = QList<FilledStep>;

// The scenario as it runs: once, or once for each row.
QList<Run> runsOf(const ScenarioReading& reading, const Lexicon& lexicon)
{
    constexpr qsizetype mostRows = 50;
    const auto runWith = [&](const QStringList& header, const QStringList& row) {
        Run run;
        for (const ReadStep& step : reading.background)
            run.append({step.step, step, step.step->argument});
        for (const ScenarioStep& step : reading.scenario->steps)
            run.append({&step, wordsOfStep(filledIn(step.words.text(), header, row), lexicon),
                        filledIn(step.argument, header, row)});
        return run;
    };
    QList<Run> runs;
    for (const Examples& block : reading.scenario->examples) {
        for (const QStringList& row : block.rows.mid(0, mostRows))
            runs << runWith(block.header, row);
    }
    return reading.scenario->isOutline || !runs.isEmpty() ? runs : QList<Run>{runWith({}, {})};
}

// A tag that names a ticket, a rule or a kind of scenario changes nothing about how it runs.
bool mayBringHook(const Tag& tag)
{
    static const QRegularExpression label(
        uR"([\d.]|^(?:rejection|demo|wip|smoke|sanity|regression|acceptance|positive|negative|javascript)$)"_s);
    return !label.match(tag.name).hasMatch();
}

// States hold in any order, and deeds do not.
StepKey situationKeyOf(const Run& steps, StepKey seed)
{
    QList<StepKey> keys;
    qsizetype states = 0;
    for (const FilledStep& step : steps) {
        const bool isState = step.step->kind == Keyword::Given && !acts(step.words);
        states += int{isState && states == keys.size()};
        keys << meaningKeyOf(step.words, step.argument);
    }
    std::sort(keys.begin(), keys.begin() + states);
    return stepKey(keys, seed);
}

// Whether the action goes through is a claim of all the outcomes together.
void addVerdict(QList<ExpectedCase::Outcome>& outcomes, const Run& thens)
{
    static constexpr WordList unchanged{"scn-invariant-words"};
    constexpr StepKey stated = 1;
    constexpr StepKey implied = 2;
    const auto indexWhere = [&thens](auto suits) {
        return std::ranges::find_if(thens, suits, &FilledStep::words) - thens.begin();
    };
    const qsizetype refusal = indexWhere(std::mem_fn(&StepWords::isRefusal));
    const qsizetype success = indexWhere(isSuccess);
    const qsizetype guarded = indexWhere(
        [](const StepWords& then) { return then.isNegative() || then.isRejection() || then.has(unchanged); });
    const bool isRefused = refusal < thens.size();
    if (isRefused != (success < thens.size()))
        outcomes[std::min(refusal, success)].certain.append({stated, StepKey{isRefused}});
    if (isRefused ? success == thens.size() : guarded == thens.size())
        outcomes[isRefused ? refusal : 0].likely.append({implied, StepKey{isRefused}});
}

class Indexer {
public:
    Indexer(const QString& file, const Feature& feature, const Lexicon& lexicon)
        : m_feature(feature), m_lexicon(lexicon), m_questions(file, lexicon), m_index{.suite = suiteKeyOf(file)}
    {
    }

    void add(const ScenarioReading& scenario)
    {
        m_index.scenarios << scenarioKeyOf(scenario, m_index.suite);
        m_index.withoutThen += int{scenario.thens.isEmpty() && !scenario.scenario->steps.isEmpty()};
        for (const ReadStep& step : scenario.background + scenario.steps()) {
            m_index.wordings << stepKey(wordingKeyOf(step), m_index.suite);
            if (step.step->kind == Keyword::Given && isLastingState(step))
                m_index.states.insert(stateKeyOf(step, *step.step, m_index.suite), step.text());
        }
        if (scenario.scenario->language == Language::Other)
            return;
        for (const Run& run : runsOf(scenario, m_lexicon)) {
            addCases(scenario, run);
            addAnswersOf(run);
        }
    }

    FeatureIndex take() { return std::move(m_index); }

private:
    void addCases(const ScenarioReading& scenario, const Run& run)
    {
        // What a hook sets up, no step says. So each surface, and each set of other tags, is a situation of its own.
        StepKey tagged = m_index.suite;
        for (const Tag& tag : m_feature.tagsOf(*scenario.scenario))
            tagged += tag.name.startsWith(u"surface.") || mayBringHook(tag) ? stepKey(tag.name) : 0;
        Run before;
        for (qsizetype at = 0; at < run.size();) {
            Run thens;
            // A step under Then that acts, such as clearing up, changes the situation like any other.
            while (at < run.size() && run[at].step->kind == Keyword::Then && !actsUnderThen(run[at].words))
                thens << run[at++];
            const auto has = [&before](Keyword kind) {
                return std::ranges::any_of(before,
                                           [kind](const FilledStep& filled) { return filled.step->kind == kind; });
            };
            if (!thens.isEmpty() && (has(Keyword::When) || has(Keyword::Given)))
                m_index.cases.append(
                    {situationKeyOf(before, tagged), has(Keyword::Given), scenario.index, outcomesOf(thens)});

            if (at < run.size())
                before << run[at++];
        }
    }

    QList<ExpectedCase::Outcome> outcomesOf(const Run& thens) const
    {
        QList<ExpectedCase::Outcome> outcomes;
        for (const FilledStep& then : thens)
            outcomes.append({then.words.text(), then.step->words.sourceSpan(),
                             exclusiveClaimsOf(then.words, then.argument, m_lexicon),
                             printedFiguresOf(then.words, then.argument)});
        addVerdict(outcomes, thens);
        return outcomes;
    }

    void addAnswersOf(const Run& run)
    {
        const FilledStep* when = nullptr;
        for (const FilledStep& step : run) {
            when = step.step->kind == Keyword::Then ? when : &step;
            if (!when || when == &step)
                continue;
            QList<StepClaim> claims = m_questions.onOutcome(when->words, step.words, step.argument)
                                      + m_questions.onSameAction(when->words, step.words, step.argument);
            for (const StepTerm& term : step.words.terms())
                claims += m_questions.onThing(step.words, term);
            for (const StepClaim& claim : std::as_const(claims))
                addAnswers(m_index.answers, claim.question, {claim.answer});
        }
    }

    const Feature& m_feature;
    const Lexicon& m_lexicon;
    Questions m_questions;
    FeatureIndex m_index;
};

QList<StepClaim> within(StepKey scope, QList<StepClaim> claims)
{
    for (StepClaim& claim : claims)
        claim.question = stepKey(claim.question, scope);
    return claims;
}

} // namespace

void addAnswers(QHash<StepKey, Answers>& all, StepKey question, Answers answers)
{
    const auto known = all.find(question);
    if (known == all.end())
        all.insert(question, answers);
    else
        known->differ = known->differ || answers.differ || known->first != answers.first;
}

StepKey suiteKeyOf(const QString& file)
{
    const qsizetype folder = (u'/' + file).lastIndexOf(u"/features/", Qt::CaseInsensitive);
    return stepKey(QStringView(file).first(std::max<qsizetype>(0, folder)));
}

StepKey scenarioKeyOf(const ScenarioReading& scenario, StepKey suite)
{
    StepKey key = suite;
    for (const ReadStep& step : scenario.background)
        key = stepKey(key, step.text(), step.step->argument);
    for (const ScenarioStep& step : scenario.scenario->steps)
        key = stepKey(key, step.words.text(), step.argument);
    for (const Examples& block : scenario.scenario->examples)
        key = stepKey(key, block.header, block.rows);
    return scenario.whens.isEmpty() ? 0 : key;
}

FeatureIndex indexOf(const QString& file, const Feature& feature, const QList<ScenarioReading>& scenarios,
                     const Lexicon& lexicon)
{
    Indexer indexer(file, feature, lexicon);
    for (const ScenarioReading& scenario : scenarios)
        indexer.add(scenario);
    return indexer.take();
}

Questions::Questions(const QString& file, const Lexicon& lexicon)
    : m_file(stepKey(file)), m_suite(suiteKeyOf(file)), m_lexicon(lexicon)
{
}

QList<StepClaim> Questions::onOutcome(const StepWords& when, const StepWords& then, const QString& argument) const
{
    const QList<StepClaim> claims = distinctiveClaimsOf(then, argument, m_lexicon);
    const StepClaim verdict{0, StepKey{then.isRefusal()}};
    const StepKey action = stepKey(wordingKeyOf(when), m_suite);
    return within(m_file, claims) + within(action, claims + QList{verdict});
}

QList<StepClaim> Questions::onSameAction(const StepWords& when, const StepWords& then, const QString& argument) const
{
    return within(stepKey(meaningKeyOf(when, {}), m_suite), exclusiveClaimsOf(then, argument, m_lexicon));
}

QList<StepClaim> Questions::onThing(const StepWords& then, const StepTerm& thing) const
{
    const StepKey answer{then.frame().isDenied};
    return {{stepKey(thing.stem, m_file), answer}, {stepKey(m_suite, thing.stem, then.verb().stem), answer}};
}

} // namespace shallot
