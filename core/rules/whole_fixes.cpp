#include "core/rules/whole_fixes.h"

namespace shallot {

namespace {

void takeAlong(Fix& fix, const Fix& ending)
{
    // Where the two collide the fix rewrites the ending itself, or that part of a split is left out.
    const auto add = [&ending](TextEdits& edits) {
        const Span predicate = ending.edits.last().span;
        const bool keepsEnding = std::ranges::none_of(edits, [predicate](const TextEdit& candidate) {
            return !candidate.span.isEmpty() && candidate.span.overlaps(predicate);
        });
        for (const TextEdit& edit : ending.edits) {
            const bool isLeftOut = std::ranges::any_of(edits, [&edit](const TextEdit& other) {
                return other.span.overlaps(edit.span)
                       || (other.span.begin < edit.span.begin && edit.span.begin < other.span.end);
            });
            if (keepsEnding && !isLeftOut)
                edits.append(edit);
        }
    };
    add(fix.edits);
    std::ranges::for_each(fix.newParts, add);
    fix.declareAlso(ending);
}

} // namespace

void makeKoreanFixesWhole(QList<Diagnosis>& findings, const Analysis& analysis)
{
    static const Rule& endingRule = ruleNamed("KO-ENDING");
    for (const Sentence* sentence : analysis.obligations()) {
        const Span whole = sentence->spanOf(sentence->all());
        const auto isInside = [whole](Span place) { return whole.contains(place); };
        const auto ending = std::ranges::find_if(std::as_const(findings), [&](const Diagnosis& finding) {
            return finding.rule == &endingRule && std::ranges::any_of(finding.location.spans, isInside);
        });
        if (ending == findings.cend() || sentence->modality == Modality::Shall)
            continue;
        std::optional<Fix> endingFix =
            ending->fix && !ending->fix->changesMeaning() ? ending->fix.copy() : std::nullopt;
        if (endingFix)
            endingFix->edits.removeIf(
                [whole](const TextEdit& edit) { return edit.span.begin < whole.begin || edit.span.end > whole.end; });
        for (Diagnosis& finding : findings) {
            if (finding.rule == &endingRule || !finding.fix || finding.fix->safety == Safety::Safe
                || std::ranges::none_of(finding.location.spans, isInside))
                continue;
            if (endingFix && !endingFix->edits.isEmpty())
                takeAlong(*finding.fix, *endingFix);
            else if (!finding.fix->changes.testFlag(Aspect::Force))
                finding.fix.reset();
        }
    }
}

} // namespace shallot
