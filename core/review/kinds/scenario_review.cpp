#include "core/review/kinds/scenario_review.h"

#include "core/formats/gherkin/dialects.h"
#include "core/kinds/scenario/scenario_inputs.h"
#include "core/review/kinds/review_kind.h"
#include "core/rules/scenario/scenario_rules.h"
#include "core/rules/scenario/suite.h"

#include <QDir>

namespace shallot {

namespace {

QList<FeatureIndexPtr> featureIndexesOf(const QList<CheckedPtr>& checked)
{
    QList<FeatureIndexPtr> indexes;
    for (const CheckedPtr& one : checked)
        indexes.append(one->featureIndex);
    return indexes;
}

class ScenarioReview : public ReviewKind {
public:
    bool reviews(const Document& document) const override { return featureOf(document) != nullptr; }

    Result<void> loadInputs(Settings& settings) const override
    {
        const QString& languages = settings.config.scenarios.languages;
        if (languages.isEmpty())
            return {};
        return readDialects(QFileInfo(settings.configPath()).dir().filePath(languages))
            .map([&](const Dialects& dialects) {
                settings.scenarioInputs = std::make_shared<const ScenarioInputs>(ScenarioInputs{dialects});
            });
    }

    std::optional<ItemFacts> factsOfOwnItem(const Document& document, qsizetype item) const override
    {
        return ItemFacts{.language = featureOf(document)->scenarios[item].language};
    }

    void check(CheckedDocument& checked, const Settings& settings) const override
    {
        const CheckedFeature feature = checkFeature(*checked.document, settings);
        checked.findings += feature.findings;
        checked.featureIndex = feature.index;
    }

    QList<Diagnosis> checkTogether(const Project& project, const QList<CheckedPtr>& checked) const override
    {
        return checkScenarioPairs(project, featureIndexesOf(checked));
    }

    DiagnosisPtr amongOthers(DiagnosisPtr diagnosis, const CheckedDocument& checked, const Suite& suite,
                             const Settings& settings) const override
    {
        const FeatureIndex* feature = checked.featureIndex.get();
        if (!feature || !feature->provisos.contains(diagnosis->id))
            return diagnosis;
        if (suite.clears(*diagnosis, *feature))
            return nullptr;
        auto settled = std::make_shared<Diagnosis>(*diagnosis);
        suite.settleProposal(*settled, *feature, settings.lexicon());
        suite.weighHabit(*settled, *feature, settings.config);
        return settled;
    }

    std::optional<QString> itemAfter(const Document& document, const Item& item, const TextEdits& edits) const override
    {
        return rewrittenScenario(document.source().text(), item.source, edits);
    }
};

} // namespace

std::shared_ptr<const Suite> suiteOf(const QList<CheckedPtr>& checked)
{
    return std::make_shared<const Suite>(featureIndexesOf(checked));
}

const ReviewKind& scenarioReview()
{
    static const ScenarioReview kind;
    return kind;
}

} // namespace shallot
