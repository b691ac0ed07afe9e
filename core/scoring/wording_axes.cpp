#include "core/scoring/scorecard.h"

namespace shallot {

namespace {

constexpr int longSentenceWords = 50;

QString wordsAt(const Evidence& evidence, Span span)
{
    return span.of(evidence.item.text()).toString();
}

// Whatever the binding word.
AxisScore atomicityByFindings(const Evidence& evidence)
{
    if (const auto [cited, count] = citedFindings(evidence, {u"C5"}); count > 0)
        return {0, false, {Message{"score.severalObligations", {cited}}}, Message{"action.split"}};
    if (isFragment(evidence) || !isDemand(evidence.item.role))
        return {.reasons = {Message{isFragment(evidence) ? MessageId("score.fragment") : "score.demandsNothing"}}};
    const auto notesSeveral = [](const Finding& finding) {
        return finding.stands() && finding.criteria().contains(u"C5");
    };
    if (std::ranges::any_of(evidence.findings, notesSeveral))
        return {.reasons = {Message{"criterion.onlyNoted"}}};
    return {1, false, {Message{"score.oneObligation"}}};
}

AxisScore atomicityScore(const Evidence& evidence)
{
    if (evidence.followsStyle() && !evidence.project.settings().config.literalAtomicity)
        return atomicityByFindings(evidence);
    const ItemFacts& facts = evidence.facts;
    if (facts.shallCount == 0)
        return {0, false, {Message{"score.noShall"}}, Message{"action.useShall"}};
    if (facts.shallCount > 1)
        return {
            0, false, {Message{"score.severalShalls", {QString::number(facts.shallCount)}}}, Message{"action.split"}};
    if (facts.conjunction.isEmpty())
        return {1, false, {Message{"score.atomic"}}};
    const QStringList word{wordsAt(evidence, facts.conjunction)};
    if (facts.isSanctionedPair)
        return {0, false, {Message{"score.joinsActions", word}, Message{"score.sanctioned"}}, Message{"action.split"}};
    if (facts.conjunctionJoinsActions)
        return {0, false, {Message{"score.joinsActions", word}}, Message{"action.split"}};
    return {0, false, {Message{"score.joinsNouns", word}}, Message{"action.splitOrName", word}};
}

AxisScore consistencyScore(const Evidence& evidence)
{
    if (evidence.facts.contradiction.isEmpty() && isFragment(evidence))
        return {.reasons = {Message{"score.fragment"}}};
    if (evidence.facts.contradiction.isEmpty())
        return {1, false, {Message{"score.consistent"}}};
    const QStringList words{wordsAt(evidence, evidence.facts.contradiction)};
    return {0, false, {Message{"score.contradiction", words}}, Message{"action.resolveContradiction", words}};
}

AxisScore unambiguityScore(const Evidence& evidence)
{
    constexpr qsizetype manyReadings = 3;
    if (const auto [cited, count] = citedFindings(evidence, {u"C3"}, Severity::Major); count > 0)
        return {count >= manyReadings ? 0 : 1,
                false,
                {Message{"score.ambiguous", {cited}}},
                Message{"action.makeMeasurable", {cited}}};
    if (const auto [cited, count] = citedFindings(
            evidence, {u"C3", u"P2", u"P3", u"R2", u"R10", u"R16", u"R18", u"R19", u"R22", u"R24", u"R26", u"R32"});
        count > 0)
        return {2, false, {Message{"score.phrasing", {cited}}}};
    return {3, false, {Message{"score.precise"}}};
}

AxisScore comprehensibilityScore(const Evidence& evidence)
{
    AxisScore axis;
    const auto [noActor, noActorCount] = citedFindings(evidence, {u"P1"});
    const auto [pronouns, pronounCount] = citedFindings(evidence, {u"R24"});
    if (noActorCount > 0)
        axis.reasons.append(Message{"score.noActor", {noActor}});
    if (pronounCount > 0 && pronouns != noActor)
        axis.reasons.append(Message{"score.pronouns", {pronouns}});
    if (const auto [elsewhere, count] = citedFindings(evidence, {u"R25", u"P4"}); count > 0 && elsewhere != noActor)
        axis.reasons.append(Message{"score.needsContext", {elsewhere}});
    if (const auto [slips, count] = citedFindings(evidence, {u"R12", u"R13", u"R14", u"R21", u"R38"}); count > 0)
        axis.reasons.append(Message{"score.hardToRead", {slips}});
    if (!evidence.facts.hasVerb && !evidence.followsStyle())
        axis.reasons.append(Message{"score.noVerb"});
    if (evidence.facts.longestSentence > longSentenceWords && !evidence.followsStyle())
        axis.reasons.append(Message{"score.longSentence", {QString::number(evidence.facts.longestSentence)}});
    // Not knowing who must act counts twice.
    const qsizetype score = std::max<qsizetype>(0, 3 - axis.reasons.size() - (noActorCount > 0 ? 1 : 0));
    axis.score = score;
    if (score < 2)
        axis.action = Message{"action.standAlone"};
    if (axis.reasons.isEmpty())
        axis.reasons.append(Message{"score.selfContained"});
    return axis;
}

AxisScore feasibilityScore(const Evidence& evidence)
{
    if (const auto [cited, count] = citedFindings(evidence, {u"C6"}); count > 0)
        return {0, false, {Message{"score.impossible", {cited}}}, Message{"action.correctValue", {cited}}};
    const auto [cited, count] = citedFindings(evidence, {u"R9", u"R26", u"R33", u"R34"});
    if (count == 0)
        return {3, false, {Message{"score.bounded"}}};
    if (count == 1)
        return {2, false, {Message{"score.unbounded", {cited}}}};
    return {1, false, {Message{"score.unbounded", {cited}}}, Message{"action.bound", {cited}}};
}

} // namespace

std::pair<QString, qsizetype> citedFindings(const Evidence& evidence, std::initializer_list<QStringView> criteria,
                                            Severity least)
{
    QStringList cited;
    for (const Finding& finding : evidence.findings) {
        const auto isFailed = [&](QStringView criterion) { return finding.criteria().contains(criterion); };
        if (evidence.counts(finding) && finding.location().isInStatement() && finding.severity <= least
            && std::ranges::any_of(criteria, isFailed))
            cited.append(finding.rule()->id + u" “"_s + finding.excerpt() + u'”');
    }
    return {cited.join(u", "), cited.size()};
}

bool isFragment(const Evidence& evidence)
{
    return !evidence.item.text().contains(u' ') || (evidence.facts.shallCount == 0 && !evidence.facts.hasVerb);
}

void scoreWording(const Evidence& evidence, Scorecard& card)
{
    constexpr std::array ordinal{Axis::Unambiguity, Axis::Comprehensibility, Axis::Feasibility};
    if (evidence.facts.language == Language::Other) {
        card.axes.fill({.reasons = {whyUnchecked(evidence.item.text())}});
        return;
    }
    card[Axis::Atomicity] = atomicityScore(evidence);
    card[Axis::InternalConsistency] = consistencyScore(evidence);
    // One word, such as "TBD", is a stub.
    if (!evidence.item.text().contains(u' ')) {
        for (const Axis axis : ordinal)
            card[axis] = {0, false, {Message{"score.empty"}}, Message{"action.writeStatement"}};
        return;
    }
    card[Axis::Unambiguity] = unambiguityScore(evidence);
    card[Axis::Comprehensibility] = comprehensibilityScore(evidence);
    card[Axis::Feasibility] = feasibilityScore(evidence);
    // The sentence rules were not applied, so their silence earns nothing.
    for (const Axis axis : ordinal) {
        if (!isDemand(evidence.item.role) && !card[axis].action)
            card[axis] = {.reasons = {Message{"score.demandsNothing"}}};
    }
}

} // namespace shallot
