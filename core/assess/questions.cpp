#include "core/assess/questions.h"

#include "core/assess/remarks.h"
#include "core/base/hash.h"
#include "core/review/item_verdicts.h"

#include <QMutex>

namespace shallot {

namespace {

OpenPoint withAnswer(OpenPoint point, const Review& review)
{
    const QString question = point.ownWords.isEmpty() ? point.subject : point.ownWords;
    point.id =
        point.item.isValid() ? statementId(review.project().item(point.item), question) : shortHash({u"set", question});
    if (const DecisionPtr answer = review.decisionOn(point.id); answer && answer->is<Answer>())
        point.answer = answer;
    return point;
}

AskedQuestion askedIn(const OpenPoint& point)
{
    if (point.ownWords.isEmpty())
        return CriterionQuestion{point.subject};
    return ChecklistQuestion{point.subject, point.ownWords};
}

} // namespace

QString OpenPoint::text(Language language) const
{
    return ownWords.isEmpty() ? outcome.question(language) : ownWords;
}

QString OpenPoint::evidence(Language language) const
{
    return outcome.reason ? outcome.reason->in(language) : QString();
}

bool isAboutSet(const Criterion& criterion)
{
    return criterion.judge == Judge::SetReviewer;
}

QList<OpenPoint> pointsOfSet(const Review& review)
{
    QList<OpenPoint> points;
    for (const Criterion& criterion : allCriteria()) {
        if (isAboutSet(criterion))
            points << withAnswer({.subject = criterion.id, .outcome = {&criterion, Outcome::NeedsJudgement}}, review);
    }
    return points;
}

QList<OpenPoint> pointsOf(const Review& review, ItemRef item, const QList<CriterionOutcome>& criteria)
{
    QList<OpenPoint> points;
    for (const CriterionOutcome& judged : criteria) {
        if (judged.outcome == Outcome::NeedsJudgement && !isAboutSet(*judged.criterion))
            points << withAnswer({.subject = judged.criterion->id, .outcome = judged, .item = item}, review);
    }
    for (const ProjectChecklist& checklist : review.settings().tailoring.checklists) {
        const bool applies = checklist.types.isEmpty() || checklist.types.contains(review.project().item(item).type);
        for (const QString& question : applies ? checklist.questions : QStringList()) {
            if (std::ranges::count(points, question, &OpenPoint::ownWords) == 0)
                points << withAnswer({.subject = checklist.file, .ownWords = question, .item = item}, review);
        }
    }
    return points;
}

QList<OpenPoint> pointsOf(const Review& review, ItemRef item)
{
    if (!item.isValid())
        return pointsOfSet(review);
    return review.project().item(item).kind == ItemKind::Requirement ? pointsOf(review, item, criteriaOf(review, item))
                                                                     : QList<OpenPoint>();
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

Step answersTo(const Review& review, const QList<OpenPoint>& points, std::optional<Response> response,
               const QString& remark, const QString& reviewer)
{
    Step step;
    for (const OpenPoint& point : points) {
        const Payload answer = answerOrWithdrawal(askedIn(point), response);
        step.decisions.append(statementOn(review, point.item, answer, remark, reviewer));
        step.decisions.last().subjectId = point.id;
    }
    return step;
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
            const QList<OpenPoint> points = pointsOf(review, items.at(i));
            const QMutexLocker alone(&counting);
            questions += points.size();
            unanswered += std::ranges::count(points, nullptr, &OpenPoint::answer);
            denied += std::ranges::count_if(
                points, [](const OpenPoint& point) { return point.answer && point.answer->answersNo(); });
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
