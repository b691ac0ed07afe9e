#include "core/assess/question.h"

#include "core/assess/remarks.h"

namespace shallot {

QString Question::subject() const
{
    if (const auto* atGate = std::get_if<GateQuestion>(&asked))
        return atGate->subject;
    if (const auto* line = std::get_if<ChecklistQuestion>(&asked))
        return line->checklistFile;
    return std::get<CriterionQuestion>(asked).criterion;
}

const Criterion* Question::criterion() const
{
    return std::holds_alternative<CriterionQuestion>(asked) ? findCriterion(subject()) : nullptr;
}

QString Question::text(Language language) const
{
    if (const auto* atGate = std::get_if<GateQuestion>(&asked))
        return sayKey(u"gate.ask."_s + atGate->lens, language, {atGate->subject});
    if (const auto* line = std::get_if<ChecklistQuestion>(&asked))
        return language == Language::Korean ? line->korean.value_or(line->text) : line->text;
    return criterion() ? CriterionOutcome{criterion(), Outcome::NeedsJudgement}.question(language)
                       : sayKey(u"ask."_s + subject(), language);
}

Grade Question::grade() const
{
    if (!answer)
        return Grade::NotChecked;
    return isDenied() ? Grade::Fail : Grade::Pass;
}

Question withAnswer(Question question, const Review& review)
{
    const DecisionPtr answer = review.decisionOn(question.id);
    if (!answer || !answer->is<Answer>()
        || (!question.evidenceHash.isEmpty() && answer->textHash != question.evidenceHash))
        return question;
    const bool holds = !question.item.isValid()
                       || fitsAttributesOf(review.project().item(question.item), *answer, review.settings().lexicon());
    (holds ? question.answer : question.reopened) = answer;
    return question;
}

Step answersTo(const Review& review, const QList<Question>& questions, std::optional<Response> response,
               const QString& remark, const QString& reviewer)
{
    Step step;
    for (const Question& question : questions) {
        Decision decision =
            statementOn(review, question.item, answerOrWithdrawal(question.asked, response), remark, reviewer);
        decision.subjectId = question.id;
        if (!question.item.isValid()) {
            decision.file = question.file;
            decision.textHash = question.evidenceHash;
        } else if (auto* answer = std::get_if<Answer>(&decision.payload)) {
            answer->safetyAttributes =
                safetyAttributesOf(review.project().item(question.item), review.settings().lexicon());
        }
        step.decisions.append(decision);
    }
    return step;
}

} // namespace shallot
