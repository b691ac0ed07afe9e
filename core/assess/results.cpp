#include "core/assess/results.h"

#include "core/assess/questions.h"
#include "core/review/item_verdicts.h"

namespace shallot {

Grade resultOf(const Review& review, ItemRef item)
{
    Grade grade = review.gradesOf(item).wording;
    const auto weigh = [&grade](const Finding& finding) {
        if (finding.stands() && finding.severity != Severity::Note)
            grade = std::min(grade, finding.severity == Severity::Minor ? Grade::NeedsWork : Grade::Fail);
    };
    std::ranges::for_each(review.findingsOf(item), weigh);
    for (const Finding* other : review.findingsAbout(item)) {
        if (isShared(*other))
            weigh(*other);
    }
    return grade;
}

AssessmentResults::AssessmentResults(const Review& review) : isByAsil(hasSafetyAttributes(review.project()))
{
    QMap<qsizetype, ResultCounts> byPlace;
    for (const ItemRef ref : requirementsOf(review.project())) {
        const auto grade = static_cast<std::size_t>(resultOf(review, ref));
        const auto integrity =
            isByAsil ? integrityOf(review.project().item(ref), review.settings().lexicon()) : std::nullopt;
        // A decomposed requirement counts with the level that it came from.
        ResultCounts& part =
            byPlace[integrity ? -1 - static_cast<int>(integrity->origin) : (isByAsil ? 0 : ref.document)];
        if (integrity)
            part.name = Integrity{.level = integrity->origin}.title();
        else if (!isByAsil)
            part.name = review.project().document(ref.document).file;
        ++part.byGrade.at(grade);
        ++all.byGrade.at(grade);
    }
    parts = byPlace.values();
    const auto isWorse = [](const ResultCounts& a, const ResultCounts& b) {
        return std::pair(a.of(Grade::Fail), a.of(Grade::NeedsWork))
               > std::pair(b.of(Grade::Fail), b.of(Grade::NeedsWork));
    };
    if (!isByAsil)
        std::stable_sort(parts.begin(), parts.end(), isWorse);
}

} // namespace shallot
