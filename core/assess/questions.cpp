#include "core/assess/questions.h"

#include "core/base/hash.h"
#include "core/review/item_verdicts.h"
#include "core/rules/own/rule_test.h"
#include "core/rules/safety/safety_rules.h"

namespace shallot {

namespace {

// The id is made from the criterion's id or from the checklist's words.
Question questionOn(const Review& review, ItemRef item, const AskedQuestion& asked, const QString& words)
{
    const QString id = item.isValid() ? statementId(review.project().item(item), words) : shortHash({u"set", words});
    return withAnswer({.id = id, .asked = asked, .item = item}, review);
}

Question questionAbout(const Review& review, ItemRef item, const QString& topic,
                       const std::optional<Message>& evidence = {})
{
    Question question = questionOn(review, item, CriterionQuestion{topic}, topic);
    if (evidence)
        question.remarks << *evidence;
    return question;
}

// Each is reported where it is first used.
std::optional<Message> namesNotedBy(const Review& review, const char* ruleId, MessageId evidence)
{
    constexpr qsizetype mostNames = 40;
    const Rule* rule = &ruleNamed(ruleId);
    QStringList names;
    for (const Finding& finding : review.findings()) {
        if (finding.rule() == rule && finding.stands())
            names << finding.excerpt();
    }
    names.removeDuplicates();
    if (names.isEmpty())
        return std::nullopt;
    return Message{evidence, {names.mid(0, mostNames).join(u", ") + (names.size() > mostNames ? u", …"_s : QString())}};
}

QList<Question> questionsOfOrganisation(const Review& review)
{
    const QList<ItemRef> requirements = requirementsOf(review.project());
    QList<Question> questions{questionAbout(review, {}, u"R39"_s), questionAbout(review, {}, u"R29"_s),
                              questionAbout(review, {}, u"R4"_s, namesNotedBy(review, "R4", "ask.undefinedNames"))};
    if (const auto acronyms = namesNotedBy(review, "R37", "ask.undefinedAcronyms"))
        questions << questionAbout(review, {}, u"R37"_s, acronyms);
    if (std::ranges::any_of(requirements,
                            [&](ItemRef ref) { return review.factsOf(ref).language == Language::Korean; }))
        questions << questionAbout(review, {}, u"R13"_s, Message{"criterion.koreanSpelling"});
    if (const auto unlinked =
            std::ranges::count_if(requirements, [&](ItemRef ref) { return parentsOf(review, ref).isEmpty(); });
        unlinked > 0)
        questions << questionAbout(
            review, {}, u"C15"_s,
            Message{"ask.unlinked", {QString::number(unlinked), QString::number(requirements.size())}});
    if (hasSafetyAttributes(review.project()))
        questions << questionAbout(review, {}, u"safe-notation"_s) << questionAbout(review, {}, u"safe-management"_s);
    return questions;
}

QList<Question> checklistQuestionsOf(const Review& review, ItemRef item)
{
    QList<Question> questions;
    QStringList lines;
    for (const ProjectChecklist& checklist : review.settings().tailoring.checklists) {
        const bool applies = checklist.types.isEmpty() || checklist.types.contains(review.project().item(item).type);
        for (const QString& line : applies ? checklist.questions : QStringList()) {
            if (!lines.contains(line))
                questions << questionOn(review, item, ChecklistQuestion{checklist.file, line}, line);
            lines << line;
        }
    }
    return questions;
}

// One that depends on the wording is put at each requirement, and any other once for its document.
QList<Question> ownQuestionsOf(const Review& review, ItemRef ref, Reach reach)
{
    const Item& item = review.project().item(ref);
    QList<Question> questions;
    for (const Rule* rule : review.settings().config.compiledRules) {
        const RuleTest& test = *rule->test;
        if (test.kind() != RuleKind::Question
            || reach != (test.dependsOnWording() ? Reach::Requirement : Reach::Document)
            || !severityIn(review.settings().config, *rule)
            || !test.covers(item, review.settings().lexicon(), &review.project())
            || (test.dependsOnWording()
                && !test.asksAbout(review.checkerFor(ref.document).analyse(item.statement().passage()))))
            continue;
        const auto& [english, korean] = test.written().question;
        questions << questionOn(
            review, ref, ChecklistQuestion{rule->id, english, korean == english ? std::nullopt : std::optional(korean)},
            english);
    }
    return questions;
}

Message evidenceOfAttribute(const Review& review, ItemRef item, SafetyAttribute attribute, MessageId lacking)
{
    const auto [holder, field] = inheritedField(review.project(), review.graph(), item, attribute);
    if (!field)
        return Message{lacking};
    return Message{"ask.attribute", {field->name, field->value.simplified(), review.project().item(holder).id}};
}

QList<Question> safetyQuestionsOf(const Review& review, ItemRef item, Reach reach)
{
    const Integrity integrity =
        integrityOf(review.project().item(item), review.settings().lexicon()).value_or(Integrity());
    if (!integrity.isSafetyRelated())
        return {};
    if (reach == Reach::Document)
        return {questionAbout(review, item, u"safe-verification"_s)};
    if (reach == Reach::Group)
        return integrity.isDecomposed ? QList{questionAbout(review, item, u"safe-independence"_s)} : QList<Question>();
    QList<Question> questions;
    if (const FaultHandling* handling = review.factsOf(item).faultHandling.get(); handling && handling->reacts) {
        questions << questionAbout(review, item, u"safe-reaction"_s,
                                   evidenceOfAttribute(review, item, SafetyAttribute::SafeState, "ask.noSafeState"));
        questions.last().remarks << evidenceOfAttribute(review, item, SafetyAttribute::ToleranceTime,
                                                        "ask.noToleranceTime");
    }
    if (const QStringList children = review.graph().idsOf(item, Relation::Kind::Child);
        std::ranges::any_of(review.graph().relationsOf(item), [&](const Relation& relation) {
            return relation.kind == Relation::Kind::Child && relation.item.isValid()
                   && review.graph().seriesOf(relation.item);
        }))
        questions << questionAbout(review, item, u"safe-children"_s, Message{"ask.children", {children.join(u", ")}});
    return questions;
}

// Nearly every criterion needs judgement then, and one question stands for them.
bool isUnjudged(const Review& review, ItemRef item)
{
    const ItemFacts& facts = review.factsOf(item);
    return facts.language == Language::Other || !facts.hasVerb || !isDemand(review.project().item(item).role);
}

// Only where the wording gives cause to ask.
QList<Question> questionsRaisedByWording(const Review& review, ItemRef item, const QStringList& criteria)
{
    QList<Question> questions;
    for (const auto& [criterion, outcome, reason] :
         isUnjudged(review, item) ? QList<CriterionOutcome>() : criteriaOf(review, item)) {
        if (outcome == Outcome::NeedsJudgement && criteria.contains(criterion->id) && reason
            && reason->id != MessageId("criterion.ruleOff"))
            questions << questionAbout(review, item, criterion->id, reason);
    }
    return questions;
}

QList<Question> questionsOnSource(const Review& review, ItemRef item)
{
    QList<Message> evidence;
    for (const Relation& relation : review.graph().relationsOf(item)) {
        if (const Item* parent = otherEndOf(relation, review.project()); relation.kind == Relation::Kind::Parent)
            evidence << (parent ? Message{"ask.parent",
                                          {relation.id, parent->text().isEmpty() ? parent->title : parent->text()}}
                                : Message{"ask.parentElsewhere", {relation.id}});
    }
    if (const DecisionPtr justification = review.record().justificationOf(review.project().item(item)))
        evidence << Message{"ask.justified", {justification->reason}};
    Question necessary = questionAbout(review, item, u"C1"_s);
    necessary.remarks = evidence.isEmpty() ? QList{Message{"criterion.noLinks"}} : evidence;
    return {necessary, questionAbout(review, item, u"C8"_s)};
}

} // namespace

QList<Question> questionsOfSet(const Review& review)
{
    QList<Question> questions;
    for (const Criterion& criterion : allCriteria()) {
        if (criterion.judge == Judge::SetReviewer)
            questions << questionAbout(review, {}, criterion.id);
    }
    return questions + questionsOfOrganisation(review);
}

QList<Question> questionsOf(const Review& review, ItemRef item, Reach reach)
{
    if (review.project().item(item).kind != ItemKind::Requirement || reach == Reach::Project)
        return {};
    QList<Question> questions;
    if (reach == Reach::Document)
        questions << questionAbout(review, item, u"C2"_s) << checklistQuestionsOf(review, item);
    else if (reach == Reach::Group)
        questions << questionAbout(review, item, u"C6"_s) << questionsRaisedByWording(review, item, {u"P5"_s, u"P7"_s});
    else
        questions << questionsOnSource(review, item) << questionsRaisedByWording(review, item, {u"R23"_s, u"R31"_s});
    if (reach == Reach::Requirement && isUnjudged(review, item))
        questions << questionAbout(review, item, wordingTopic, Message{"ask.unjudged"});
    return questions + safetyQuestionsOf(review, item, reach) + ownQuestionsOf(review, item, reach);
}

QList<Question> questionsOf(const Review& review, ItemRef item)
{
    if (!item.isValid())
        return questionsOfSet(review);
    if (review.project().item(item).kind != ItemKind::Requirement)
        return {};
    QList<Question> questions;
    for (const auto& [criterion, outcome, reason] : criteriaOf(review, item)) {
        if (outcome == Outcome::NeedsJudgement && criterion->judge != Judge::SetReviewer)
            questions << questionAbout(review, item, criterion->id, reason);
    }
    for (const Reach reach : {Reach::Requirement, Reach::Group, Reach::Document}) {
        for (const Question& question : questionsOf(review, item, reach)) {
            if (std::ranges::count(std::as_const(questions), question.id, &Question::id) == 0)
                questions << question;
        }
    }
    return questions;
}

QList<ItemRef> requirementsOf(const Project& project)
{
    QList<ItemRef> refs;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (item.kind == ItemKind::Requirement)
            refs << ref;
    });
    return refs;
}

} // namespace shallot
