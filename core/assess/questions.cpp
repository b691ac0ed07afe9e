#include "core/assess/questions.h"

#include "core/assess/remarks.h"
#include "core/base/hash.h"
#include "core/review/item_verdicts.h"

#include <QMutex>

namespace shallot {

namespace {

// The id is made from the criterion's id or from the checklist's words.
Question questionOn(const Review& review, ItemRef item, const AskedQuestion& asked, const QString& words)
{
    const QString id = item.isValid() ? statementId(review.project().item(item), words) : shortHash({u"set", words});
    return withAnswer({.id = id, .asked = asked, .item = item}, review);
}

} // namespace

bool isAboutSet(const Criterion& criterion)
{
    return criterion.judge == Judge::SetReviewer;
}

QList<Question> questionsOfSet(const Review& review)
{
    QList<Question> questions;
    for (const Criterion& criterion : allCriteria()) {
        if (isAboutSet(criterion))
            questions << questionOn(review, {}, CriterionQuestion{criterion.id}, criterion.id);
    }
    return questions;
}

QList<Question> questionsOf(const Review& review, ItemRef item, const QList<CriterionOutcome>& criteria)
{
    QList<Question> questions;
    for (const CriterionOutcome& judged : criteria) {
        if (judged.outcome != Outcome::NeedsJudgement || isAboutSet(*judged.criterion))
            continue;
        questions << questionOn(review, item, CriterionQuestion{judged.criterion->id}, judged.criterion->id);
        if (judged.reason)
            questions.last().remarks << *judged.reason;
    }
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

QList<Question> questionsOf(const Review& review, ItemRef item)
{
    if (!item.isValid())
        return questionsOfSet(review);
    return review.project().item(item).kind == ItemKind::Requirement
               ? questionsOf(review, item, criteriaOf(review, item))
               : QList<Question>();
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

Tally::Tally(const Review& review, const Progress& progress)
{
    for (const Finding& finding : review.findings()) {
        findings += int{finding.severity != Severity::Note};
        undecided += int{finding.severity != Severity::Note && finding.state == State::Open};
        blockers += int{finding.severity == Severity::Blocker && finding.stands()};
    }
    QList<ItemRef> items = requirementsOf(review.project());
    if (!items.isEmpty())
        items << ItemRef();
    QMutex counting;
    parallelFor(
        items.size(),
        [&](qsizetype i) {
            const QList<Question> asked = questionsOf(review, items.at(i));
            const QMutexLocker alone(&counting);
            questions += asked.size();
            unanswered += std::ranges::count(asked, nullptr, &Question::answer);
            denied += std::ranges::count_if(asked, &Question::isDenied);
        },
        progress);
}

QString Tally::text(Language language) const
{
    return say("assess.tally", language,
               {QString::number(undecided), QString::number(findings), QString::number(unanswered),
                QString::number(questions), QString::number(denied)});
}

} // namespace shallot
