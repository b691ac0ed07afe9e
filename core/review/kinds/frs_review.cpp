#include "core/formats/frs/open_questions.h"
#include "core/kinds/frs/frs_inputs.h"
#include "core/review/kinds/review_kind.h"
#include "core/rules/frs/frs_rules.h"

#include <QDir>

namespace shallot {

namespace {

class FrsReview : public ReviewKind {
public:
    bool reviews(const Document& document) const override { return frsOf(document) != nullptr; }

    Result<void> loadInputs(Settings& settings) const override
    {
        const QDir folder = QFileInfo(settings.configPath()).dir();
        const FrsConfig& config = settings.config.frs;
        const auto profiles = loadFrsProfiles(config.profile, folder.path());
        if (!profiles)
            return failureOf(profiles);
        for (const QString& id : profiles->last()->rules) {
            if (!findRule(id))
                return failure(Message{"frs.unknownInProfile", {id}}, folder.filePath(config.profile));
        }
        FrsInputs inputs{*profiles};
        const QString baseline =
            folder.filePath(config.baseline.isEmpty() ? u"frs-platform-baseline.md"_s : config.baseline);
        if (const auto source = readSource(baseline))
            inputs.baseline = source->text();
        else if (!config.baseline.isEmpty())
            settings.warnings.append(source.error());
        if (const auto issues = FetchedIssues::read(settings.root))
            inputs.issues = *issues;
        else
            settings.warnings.append(issues.error());
        settings.frsInputs = std::make_shared<const FrsInputs>(std::move(inputs));
        return {};
    }

    bool mayReadOtherwise(const Document& document, const Settings& before, const Settings& now) const override
    {
        const auto areSame = [](const FrsProfilePtr& one, const FrsProfilePtr& other) { return *one == *other; };
        return isForcedFrs(before, document.file) != isForcedFrs(now, document.file)
               || !std::ranges::equal(frsInputsOf(before).profiles, frsInputsOf(now).profiles, areSame);
    }

    void check(CheckedDocument& checked, const Settings& settings) const override
    {
        checkFrs(*checked.document, settings, checked.findings);
    }

    QList<Diagnosis> checkTogether(const Project& project, const QList<CheckedPtr>& /*checked*/) const override
    {
        return checkFrsIds(project);
    }

    TextEdits questionFor(const Document& document, const Marker& marker, const Rule& rule) const override
    {
        return questionInsertion(document, marker, rule.title.in(frsOf(document)->language));
    }
};

} // namespace

const ReviewKind& frsReview()
{
    static const FrsReview kind;
    return kind;
}

} // namespace shallot
