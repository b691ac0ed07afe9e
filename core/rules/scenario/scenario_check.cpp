#include "core/rules/scenario/scenario_check.h"

#include "core/kinds/scenario/feature.h"

namespace shallot {

ScenarioCheck::ScenarioCheck(const Document& checked, const Settings& projectSettings)
    : document(checked), feature(*featureOf(checked)), settings(projectSettings), lexicon(settings.lexicon()),
      scenarios(readScenarios(feature, lexicon)), questions(checked.file, lexicon), m_stepTexts(stepTextsOf(checked))
{
}

Diagnosis& ScenarioCheck::add(const char* rule, const char* variant, const QString& key, const QString& excerpt,
                              Span place)
{
    const QString name = QString::fromLatin1(variant);
    const int use = m_uses[key + QLatin1String(rule) + name + excerpt]++;
    Diagnosis& finding = m_reporter.report({key, {}, FaultLocation::inSource(place)},
                                           {ruleNamed(rule), name, excerpt, name + QString::number(use)});
    if (settings.isAuthoring)
        finding.severity = std::max(finding.severity, Severity::Minor);
    return finding;
}

Diagnosis& ScenarioCheck::atWords(const char* rule, const char* variant, const ScenarioReading& scenario,
                                  const ReadStep& step, Span words)
{
    const Span bare = trimmed(words, step.text());
    return atScenario(rule, variant, scenario, bare.of(step.text()).toString(), step.step->words.toSource(bare));
}

Diagnosis& ScenarioCheck::atScenario(const char* rule, const char* variant, const ScenarioReading& scenario,
                                     const QString& excerpt, Span place)
{
    Diagnosis& finding = add(rule, variant, document.items[scenario.index].key, excerpt, place);
    finding.where.item = scenario.index;
    return finding;
}

Diagnosis& ScenarioCheck::atGroup(const char* rule, const char* variant, const Titled& group, const QString& excerpt,
                                  Span place)
{
    Diagnosis& finding = add(rule, variant, document.file, excerpt, place);
    finding.marker = markerSlotFor(feature, group, document.source().text());
    return finding;
}

StepWords ScenarioCheck::surroundingsOf(const ScenarioReading& scenario) const
{
    QStringList lines;
    for (const Titled* titled :
         std::initializer_list<const Titled*>{&feature, feature.ruleOf(*scenario.scenario), scenario.scenario}) {
        if (!titled)
            continue;
        lines << titled->name;
        for (const Span line : titled->description)
            lines << line.of(document.source().text()).toString();
    }
    return {lines.join(u". "), lexicon};
}

void ScenarioCheck::propose(Diagnosis& finding, const TextEdits& edits, MeaningChange change)
{
    if (!edits.isEmpty())
        finding.fix = Fix{.repair = edits, .meaningChange = change};
}

void ScenarioCheck::unlessAnswersDiffer(Diagnosis& finding, const QList<StepClaim>& claims)
{
    finding.setDetail(NeedsSiblings());
    for (const StepClaim& claim : claims)
        provisos[finding.id].fallsIfAnswersDiffer << claim.question;
}

void ScenarioCheck::ifSuiteHasWording(const Diagnosis& finding, const QString& step)
{
    provisos[finding.id].neededWordings << stepKey(wordingKeyOf(wordsOfStep(step, lexicon)), suiteKeyOf(document.file));
}

} // namespace shallot
