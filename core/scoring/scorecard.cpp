#include "core/scoring/scorecard.h"

#include "core/project/need_conventions.h"
#include "core/project/traceability.h"
#include "core/scoring/shown_verdicts.h"

namespace shallot {

namespace {

AxisScore verifiabilityByWording(const Evidence& evidence)
{
    if (evidence.facts.language == Language::Other)
        return {.reasons = {whyUnchecked(evidence.item.text())}};
    if (!evidence.item.text().contains(u' '))
        return {0, false, {Message{"score.empty"}}, Message{"action.writeStatement"}};
    const auto [cited, count] = citedFindings(evidence, {u"C7"});
    if (count == 0 && isFragment(evidence))
        return {.reasons = {Message{"score.fragment"}}};
    if (count == 0)
        return {1, false, {Message{"score.verifiableWording"}}};
    return {0, false, {Message{"score.unverifiableWording", {cited}}}, Message{"action.makeMeasurable", {cited}}};
}

AxisScore verifiabilityByLinks(const Evidence& evidence)
{
    using Status = Verification::Status;
    const auto [status, field, target] = verificationOf(evidence.project, evidence.item);
    const QStringList named{field, target};
    switch (status) {
    case Status::Linked:
        return {1, false, {Message{"score.linked", named}}};
    case Status::TestedBy:
        return {1, false, {Message{"score.testedBy", named}}};
    case Status::Computed:
        return {1, false, {Message{"score.computedLink", named}}};
    case Status::Placeholder:
        return {0.5, false, {Message{"score.placeholder", named}}, Message{"action.placeholder"}};
    case Status::StalePlaceholder:
        return {0, false, {Message{"score.stalePlaceholder", named}}, Message{"action.linkTest", named}};
    case Status::Dangling:
        return {0, false, {Message{"score.dangling", named}}, Message{"action.linkTest", named}};
    case Status::Missing:
        break;
    }
    return {0, false, {Message{"score.unlinked", named}}, Message{"action.addLink", named}};
}

AxisScore schemaScore(const Evidence& evidence)
{
    const Item& item = evidence.item;
    const Settings& settings = evidence.project.settings();
    if (!item.hasNeedType())
        return item.hasOwnId ? AxisScore{1, false, {Message{"score.hasId"}}}
                             : AxisScore{0, false, {Message{"score.noId"}}, Message{"action.addId"}};
    const QString missing = missingFields(evidence.project, item).join(u", ");
    AxisScore axis{1, false, {Message{"score.fieldsPresent", {requiredFieldsOf(settings, item.type).join(u", ")}}}};
    if (!missing.isEmpty())
        axis = {0, false, {Message{"score.fieldsMissing", {missing}}}, Message{"action.addFields", {missing}}};
    if (!declaredFieldsOf(settings, item.type))
        axis.reasons.append(
            Message{conventionsOf(settings).requiredFields ? MessageId("score.ownFields") : "score.fallbackProfile",
                    {item.type}});
    return axis;
}

constexpr std::array wordingAxes{Axis::Atomicity, Axis::InternalConsistency, Axis::Unambiguity, Axis::Comprehensibility,
                                 Axis::Feasibility};
constexpr std::array traceAxes{Axis::Verifiability, Axis::Schema};

Grade gradeOfAxis(const Scorecard& card, Axis axis)
{
    const auto score = card[axis].score;
    if (!score)
        return Grade::NotChecked;
    if (highestScoreOf(axis) == 1)
        return *score < 0.5 ? Grade::Fail : Grade::Pass;
    return *score < 2 ? Grade::NeedsWork : Grade::Pass;
}

Grade gradeOf(const Scorecard& card, std::span<const Axis> axes)
{
    Grade grade = Grade::Pass;
    for (const Axis axis : axes) {
        // A fragment has nothing to contradict, and fails on the other axes.
        if (!card[axis].score && axis != Axis::InternalConsistency)
            return Grade::NotChecked;
        grade = std::min(grade, gradeOfAxis(card, axis));
    }
    return grade;
}

void setGradesAsShown(Scorecard& card, Grade byFindings)
{
    card.wording = byFindings;
    Grade gate = byFindings == Grade::Fail ? Grade::NeedsWork : Grade::Pass;
    for (const Axis axis : wordingAxes) {
        gate = std::min(gate, gradeOfAxis(card, axis));
        if (card[axis].isOverridden)
            card.wording = std::min(card.wording, gradeOfAxis(card, axis));
    }
    for (const Axis axis : traceAxes)
        gate = std::min(gate, gradeOfAxis(card, axis));
    card.overall = card.wording == Grade::NotChecked ? Grade::NotChecked : gate;
}

void setGradesByAxes(Scorecard& card)
{
    card.wording = std::min(gradeOf(card, wordingAxes), card.byPeople);
    card.traceability = gradeOf(card, traceAxes);
    card.overall = card.wording == Grade::NotChecked ? Grade::NotChecked : std::min(card.wording, card.traceability);
}

Grade gradeByRaisedFindings(std::span<const Finding> findings)
{
    static const Rule& raised = ruleNamed("REVIEWER");
    Grade grade = Grade::NotChecked;
    for (const Finding& finding : findings) {
        if (finding.rule() == &raised && finding.stands() && finding.severity != Severity::Note)
            grade = std::min(grade, finding.severity == Severity::Minor ? Grade::NeedsWork : Grade::Fail);
    }
    return grade;
}

} // namespace

QString AxisScore::reason(Language language) const
{
    QStringList sentences;
    for (const Message& message : reasons)
        sentences.append(message.in(language));
    return sentences.join(u' ');
}

QString AxisScore::shown(Axis axis) const
{
    return score ? QString::number(*score) + u'/' + QString::number(highestScoreOf(axis)) : u"–"_s;
}

int highestScoreOf(Axis axis)
{
    return axis >= Axis::Unambiguity ? 3 : 1;
}

QString axisTitle(Axis axis, Language language)
{
    return sayName<axisNames>("axis.", axis, language);
}

QString gradeTitle(Grade grade, Language language)
{
    return sayName<gradeNames>("grade.", grade, language);
}

QStringList Scorecard::actionItems(Language language) const
{
    QStringList items;
    for (std::size_t i = 0; i < axisCount; ++i) {
        if (const auto& action = axes.at(i).action)
            items.append(axisNames.nameOf(static_cast<Axis>(i)) + u": "_s + action->in(language));
    }
    return items;
}

Grade gradeByFindings(std::span<const Finding> findings)
{
    Grade grade = Grade::Pass;
    for (const Finding& finding : findings) {
        if (finding.stands() && finding.severity != Severity::Note)
            grade = std::min(grade, finding.severity == Severity::Blocker ? Grade::Fail : Grade::NeedsWork);
    }
    return grade;
}

void setGrades(Scorecard& card)
{
    if (card.wordingByFindings)
        setGradesAsShown(card, std::min(*card.wordingByFindings, card.byPeople));
    else
        setGradesByAxes(card);
    if (card.byPeople < Grade::Pass)
        card.overall = std::min(card.overall, card.byPeople);
}

Scorecard score(const Evidence& evidence)
{
    Scorecard card;
    if (evidence.item.kind != ItemKind::Requirement) {
        card.axes.fill({.reasons = {Message{"score.noRequirement"}}});
        if (evidence.item.kind == ItemKind::Scenario)
            card.overall = card.wording = gradeByFindings(evidence.findings);
        return card;
    }
    card.byPeople = gradeByRaisedFindings(evidence.findings);
    scoreWording(evidence, card);
    const bool hasLinks = evidence.item.hasNeedType() && !conventionsOf(evidence.project.settings()).verifiesByWording;
    card[Axis::Verifiability] = hasLinks ? verifiabilityByLinks(evidence) : verifiabilityByWording(evidence);
    card[Axis::Schema] = schemaScore(evidence);
    for (const Axis axis : {Axis::Completeness, Axis::ExternalConsistency, Axis::NoDuplication})
        card[axis] = {.isDeferred = true, .reasons = {Message{"score.setLevel"}}};
    card[Axis::Maintainability] = {.reasons = {Message{"score.chainLevel"}}};
    if (evidence.followsStyle())
        groundInFindings(evidence, card);
    setGrades(card);
    return card;
}

} // namespace shallot
