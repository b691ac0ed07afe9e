#include "core/frs/outcomes.h"

#include "core/formats/frs/open_questions.h"
#include "core/rules/document/document_rules.h"

namespace shallot {

namespace {

FrsOutcome outcomeByState(const Finding& finding, const Document& document)
{
    if (finding.state == State::Open)
        return FrsOutcome::Open;
    if (finding.state == State::Rejected)
        return finding.severity == Severity::Blocker ? FrsOutcome::Waived : FrsOutcome::Rejected;
    if (finding.state == State::Accepted) {
        const TextChange* change = textChangeOf(finding);
        return change && change->origin == ChangeOrigin::OwnText ? FrsOutcome::Edited : FrsOutcome::Fixed;
    }
    const Marker* marker = markerOf(finding.diagnosis(), document);
    const auto isIt = [marker](const Marker& question) { return marker && question.line == marker->line; };
    return frsOf(document) && std::ranges::any_of(deferredQuestionsOf(*frsOf(document)), isIt) ? FrsOutcome::Question
                                                                                               : FrsOutcome::Deferred;
}

} // namespace

FindingOutcome outcomeOf(const Finding& finding, const Review& review)
{
    const Item* item = review.itemOf(finding);
    const QString name = item && item->hasOwnId ? item->id + u": "_s : QString();
    return {finding.rule()->id,
            finding.severity,
            {name + finding.message(Language::English), name + finding.message(Language::Korean)},
            outcomeByState(finding, *review.documentOf(finding)),
            finding.decision ? finding.decision->reason : QString()};
}

} // namespace shallot
