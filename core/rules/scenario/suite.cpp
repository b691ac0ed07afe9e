#include "core/rules/scenario/suite.h"

#include "core/rewrite/scenario_rewriter.h"
#include "core/rules/scenario/given_states.h"

namespace shallot {

Suite::Suite(const QList<FeatureIndexPtr>& features)
{
    QSet<StepKey> asked;
    for (const FeatureIndexPtr& feature : features) {
        if (!feature)
            continue;
        m_counts[feature->suite].scenarios += feature->scenarios.size();
        m_counts[feature->suite].withoutThen += feature->withoutThen;
        m_scenarios.unite({feature->scenarios.begin(), feature->scenarios.end()});
        m_wordings.unite(feature->wordings);
        m_states.insert(feature->states);
        for (const Proviso& proviso : feature->provisos)
            asked.unite({proviso.fallsIfAnswersDiffer.begin(), proviso.fallsIfAnswersDiffer.end()});
    }
    for (const FeatureIndexPtr& feature : features) {
        if (!feature || asked.isEmpty())
            continue;
        for (auto answers = feature->answers.cbegin(); answers != feature->answers.cend(); ++answers) {
            if (asked.contains(answers.key()))
                addAnswers(m_answers, answers.key(), *answers);
        }
    }
}

bool Suite::clears(const Diagnosis& finding, const FeatureIndex& feature) const
{
    // The file may have been edited since the suite was read.
    return std::ranges::any_of(feature.provisos.value(finding.id).fallsIfAnswersDiffer, [&](StepKey question) {
        return feature.answers.value(question).differ || m_answers.value(question).differ;
    });
}

std::optional<Fix> Suite::statesFor(const Proviso& proviso, StepKey suite, const Lexicon& lexicon) const
{
    TextEdits edits;
    for (const ScenarioStep* given : proviso.actingGivens) {
        const StepWords action = wordsOfStep(given->words.text(), lexicon);
        const auto known = m_states.constFind(stateKeyOf(action, *given, suite));
        const auto state =
            known == m_states.cend() ? std::nullopt : asState(action, wordsOfStep(*known, lexicon), lexicon);
        if (!state)
            return std::nullopt;
        edits << ScenarioRewriter::reword(*given, *state);
    }
    return Fix{.repair = edits};
}

void Suite::settleProposal(Diagnosis& finding, const FeatureIndex& feature, const Lexicon& lexicon) const
{
    const Proviso proviso = feature.provisos.value(finding.id);
    if (!proviso.actingGivens.isEmpty())
        finding.fix = statesFor(proviso, feature.suite, lexicon);
    const auto isKnownWording = [this](StepKey wording) { return m_wordings.contains(wording); };
    const auto isKnownScenario = [this](StepKey scenario) { return m_scenarios.contains(scenario); };
    if (!std::ranges::all_of(proviso.neededWordings, isKnownWording)
        || std::ranges::any_of(proviso.newScenarios, isKnownScenario)) {
        finding.fix.reset();
        finding.slot.clear();
    }
}

void Suite::weighHabit(Diagnosis& finding, const FeatureIndex& feature, const Config& config) const
{
    constexpr qsizetype fewestCases = 10;
    const Counts counts = m_counts.value(feature.suite);
    if (config.style == Style::Strict || counts.withoutThen < fewestCases || 2 * counts.withoutThen <= counts.scenarios
        || !feature.provisos.value(finding.id).lacksThen)
        return;
    finding.variant = u"no-then-habit"_s;
    finding.severity =
        std::max(finding.severity, severityIn(config, *finding.rule, finding.variant).value_or(Severity::Note));
    finding.arguments = {QString::number(counts.withoutThen), QString::number(counts.scenarios)};
}

} // namespace shallot
