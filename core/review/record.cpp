#include "core/review/record.h"

#include "core/base/hash.h"

namespace shallot {

namespace {

bool agree(const Decision& one, const Decision& other)
{
    if (one.is<Answer>() && other.is<Answer>())
        return one.as<Answer>()->response == other.as<Answer>()->response;
    if (one.is<ScoreOverride, SamplingPlan, PairAnswer>())
        return one.payload == other.payload;
    // An entry of a thread is only ever replaced by a copy of itself.
    return one.payload.index() == other.payload.index() || one.is<ThreadEntry>() || other.is<ThreadEntry>();
}

} // namespace

QString statementId(const Item& item, const QString& subject)
{
    return shortHash({item.id, item.text(), subject});
}

bool fitsAttributesOf(const Item& item, const Decision& answer, const Lexicon& lexicon)
{
    const auto& recorded = answer.as<Answer>()->safetyAttributes;
    return !recorded || *recorded == safetyAttributesOf(item, lexicon);
}

Record::Record(const History& history, bool withProposals)
    : m_all(history.all()), m_latest(history.latest(withProposals)), m_otherFolders(history.folders()),
      m_threads(threadsIn(m_latest))
{
    const bool hasSeveral = std::ranges::any_of(
        m_all, [this](const DecisionPtr& other) { return other->reviewer != m_all.first()->reviewer; });
    for (const DecisionPtr& decision : std::as_const(m_all)) {
        if (hasSeveral)
            m_byId[decision->subjectId] << decision;
        if (!decision->finding() && !decision->itemId.isEmpty() && m_latest.value(decision->subjectId) == decision)
            m_byItemId[decision->itemId] << decision;
    }
}

QList<DecisionPtr> Record::dissentOn(const QString& id) const
{
    const DecisionPtr holding = m_byId.isEmpty() ? nullptr : m_latest.value(id);
    QMap<QString, DecisionPtr> byReviewer;
    for (const DecisionPtr& decision : holding ? m_byId.value(id) : QList<DecisionPtr>())
        byReviewer.insert(decision->reviewer, decision);
    QList<DecisionPtr> others = byReviewer.values();
    others.removeIf([&](const DecisionPtr& other) {
        return other->reviewer == holding->reviewer || other->takesBack() || other->textHash != holding->textHash
               || agree(*other, *holding);
    });
    return others;
}

QList<DecisionPtr> Record::commentsOn(const Item& item) const
{
    QList<DecisionPtr> comments = m_byItemId.value(item.id);
    comments.removeIf([&](const DecisionPtr& comment) {
        return !comment->is<Comment, ProposalReply>() || comment->textHash != textHashOf(&item);
    });
    return comments;
}

QList<DecisionPtr> Record::answersOn(const Item& item, const Lexicon& lexicon) const
{
    QList<DecisionPtr> answers = m_byItemId.value(item.id);
    const QString hash = answers.isEmpty() ? QString() : textHashOf(&item);
    answers.removeIf([&](const DecisionPtr& answer) {
        return !answer->is<Answer>() || answer->textHash != hash || !fitsAttributesOf(item, *answer, lexicon);
    });
    return answers;
}

DecisionPtr Record::justificationOf(const Item& item) const
{
    const DecisionPtr latest = speaksOf(item) ? m_latest.value(statementId(item, derivationTopic)) : nullptr;
    return latest && !latest->reason.isEmpty() ? latest : nullptr;
}

void Record::applyJudgements(const Item& item, const Lexicon& lexicon, Scorecard& card) const
{
    for (const DecisionPtr& answer : answersOn(item, lexicon)) {
        const bool approvesWording =
            answer->as<Answer>()->response == Response::Yes
            && answer->as<Answer>()->question == AskedQuestion(CriterionQuestion{wordingTopic});
        if (!answer->answersNo() && !approvesWording)
            continue;
        card.byPeople = std::min(card.byPeople, approvesWording ? Grade::Pass : Grade::Fail);
        setGrades(card);
    }
    for (const DecisionPtr& decision : m_byItemId.value(item.id)) {
        const auto* given = decision->as<ScoreOverride>();
        if (!given || decision->textHash != textHashOf(&item))
            continue;
        AxisScore& axis = card[given->axis];
        if (!axis.score || axis.isOverridden)
            continue;
        axis.reasons.prepend({"assess.overridden", {decision->reviewer, axis.shown(given->axis), decision->reason}});
        axis.score = given->score;
        axis.isOverridden = true;
        if (axis.score == highestScoreOf(given->axis))
            axis.action.reset();
        setGrades(card);
    }
}

} // namespace shallot
