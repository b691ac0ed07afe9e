#include "core/scoring/shown_verdicts.h"

#include "core/project/need_conventions.h"

namespace shallot {

namespace {

bool isAboutWording(const Finding& finding)
{
    return (finding.location().isInStatement() && !finding.rule()->isMutual) || finding.rule()->id == u"ITEM-EMPTY";
}

bool isAboutTests(const Finding& finding)
{
    return finding.rule()->id == u"NEED-VERIFICATION" || finding.rule()->id == u"SAFE-VERIFICATION";
}

bool isAboutLinks(const Finding& finding)
{
    return finding.rule()->id.startsWith(u"LINK-") || isAboutTests(finding);
}

bool isAboutFields(const Finding& finding)
{
    return finding.rule()->id == u"NEED-FIELD" || finding.rule()->id == u"LINK-ORPHAN"
           || finding.rule()->id == u"ITEM-EMPTY";
}

bool isAboutContradiction(const Finding& finding)
{
    return finding.rule()->id == u"ITEM-CONTRADICTION";
}

struct Shown {
    Grade grade = Grade::Pass;
    QStringList rules;
};

Shown shownOf(const Evidence& evidence, bool (*isMeant)(const Finding&))
{
    Shown shown;
    for (const Finding& finding : evidence.findings) {
        if (!evidence.counts(finding) || !isMeant(finding))
            continue;
        shown.grade = std::min(shown.grade, finding.severity == Severity::Minor ? Grade::NeedsWork : Grade::Fail);
        if (!shown.rules.contains(finding.rule()->id))
            shown.rules << finding.rule()->id;
    }
    return shown;
}

void groundAxis(AxisScore& axis, const Shown& shown)
{
    if (axis.score != 0)
        return;
    if (shown.rules.isEmpty())
        axis = {.reasons = axis.reasons << Message{"score.noFinding"}};
    else
        axis.reasons << Message{"score.seeFinding", {shown.rules.join(u", ")}};
}

void gradeLinks(const Evidence& evidence, Scorecard& card)
{
    if (!evidence.gaps) {
        card.traceReasons = {Message{"score.noLinks"}};
        return;
    }
    const Shown shown = shownOf(evidence, isAboutLinks);
    for (const auto& [isGap, reason] : {std::pair{evidence.gaps->parent, MessageId("score.noParent")},
                                        {evidence.gaps->child, MessageId("score.noChild")},
                                        {evidence.gaps->test, MessageId("score.noTest")}}) {
        if (isGap)
            card.traceReasons << Message{reason};
    }
    card.traceability = std::min(shown.grade, card.traceReasons.isEmpty() ? Grade::Pass : Grade::NeedsWork);
    if (!shown.rules.isEmpty())
        card.traceReasons << Message{"score.seeFinding", {shown.rules.join(u", ")}};
}

} // namespace

void groundInFindings(const Evidence& evidence, Scorecard& card)
{
    const Shown wording = shownOf(evidence, isAboutWording);
    const bool isStub = !evidence.item.text().contains(u' ');
    const bool isForeign = evidence.facts.language == Language::Other;
    const bool isSentence = !isForeign && !isFragment(evidence) && isDemand(evidence.item.role);
    const bool verifiesByLinks =
        evidence.item.hasNeedType() && !conventionsOf(evidence.project.settings()).verifiesByWording;

    groundAxis(card[Axis::InternalConsistency], shownOf(evidence, isAboutContradiction));
    groundAxis(card[Axis::Schema], shownOf(evidence, isAboutFields));
    if (isStub && !isForeign) {
        // No link makes one word verifiable.
        card[Axis::Verifiability] = card[Axis::Unambiguity];
        for (const Axis axis : {Axis::Verifiability, Axis::Unambiguity, Axis::Comprehensibility, Axis::Feasibility})
            groundAxis(card[axis], wording);
    } else if (verifiesByLinks) {
        groundAxis(card[Axis::Verifiability], shownOf(evidence, isAboutTests));
    }
    // The sentence rules had no demand to work on, so their silence earns nothing.
    for (const Axis axis : {Axis::Verifiability, Axis::Unambiguity, Axis::Comprehensibility, Axis::Feasibility}) {
        const bool isByWording = axis != Axis::Verifiability || !verifiesByLinks;
        if (!isSentence && isByWording && card[axis].score == highestScoreOf(axis))
            card[axis] = {
                .reasons = {Message{isFragment(evidence) ? MessageId("score.fragment") : "score.demandsNothing"}}};
    }
    card.wordingByFindings = isSentence || wording.grade != Grade::Pass ? wording.grade : Grade::NotChecked;
    gradeLinks(evidence, card);
}

} // namespace shallot
