#include "core/language/ko/conditions.h"

#include "core/language/ko/korean_words.h"

namespace shallot::ko {

namespace {

constexpr WordList stateMarkers{"ko-condition-state"};

ConditionKind refinedKind(const Sentence& sentence, const Condition& condition)
{
    static constexpr WordList features{"feature-words"};
    static constexpr WordList faults{"fault-words"};
    if (sentence.has(features, condition.range))
        return ConditionKind::Optional;
    // A prohibition during a state (주행 중에) is no answer to a case (만료된 상태일 때).
    const bool isCase = !sentence[condition.range.end - 1].is(stateMarkers);
    const bool isUnwanted = (sentence.isNegated && isCase)
                            || (condition.kind == ConditionKind::Event && sentence.has(faults, condition.range));
    return isUnwanted ? ConditionKind::Unwanted : condition.kind;
}

// What a function does, or what is built "so that" it happens, takes the conditions before it along.
bool describesBehaviour(const Sentence& sentence, const Condition& condition)
{
    static constexpr WordList building{"ko-implementing-verbs"};
    const Action& action = sentence.actions.last();
    const qsizetype head = action.object.isEmpty() ? action.verb : action.object.end - 1;
    static constexpr WordList placing{"ko-placing-verbs"};
    const bool isFunction = nounOf(sentence[head]).endsWith(u"기능") || sentence[action.verb].is(placing);
    for (qsizetype at = condition.range.end; at <= head; ++at) {
        if (isFunction && (endsIn(sentence[at], Tag::AdnominalEnding) || sentence.modality == Modality::None))
            return true;
    }
    return sentence[action.verb].is(building) && sentence[action.verb - 1].text.endsWith(u"도록");
}

// In "충돌 시 승리한다는 규칙" and "시동 시 받은 값" the condition may belong to the next verb, and not to the main
// one.
bool mayBeInner(const Sentence& sentence, const Condition& condition)
{
    static constexpr WordList gestures{"ko-gestures"};
    const qsizetype end = condition.range.end;
    if (sentence[end - 1].is(u"then") || sentence[end].is(u"then") || sentence.subject.first == end)
        return false;
    if (describesBehaviour(sentence, condition))
        return true;
    // A click starts something, and says nothing of a thing.
    if (sentence[end].is(u",") || sentence.has(gestures, condition.range))
        return false;
    if (qualifiesPlan(sentence, condition))
        return true;
    const bool isIf = endsIn(sentence[end - 1], Tag::Ending);
    for (qsizetype at = end; at < sentence.predicate.first && !sentence[at].is(u","); ++at) {
        const Token& word = sentence[at];
        const bool modifies = endsIn(word, Tag::AdnominalEnding) && !isPostposition(word) && !sentence.isInCondition(at)
                              && (!isIf || word.text.endsWith(u'는'))
                              && (!hasMorpheme(word, Tag::Adjective) || word.text.endsWith(u'는'))
                              && (!hasMorpheme(word, Tag::AdjectiveSuffix) || nounOf(word).endsWith(u"가능"))
                              && !hasMorpheme(word, Tag::Copula);
        const bool isClause =
            endsIn(word, Tag::Ending, {u"도록", u"는지"})
            || (hasMorpheme(word, Tag::NominalEnding) && hasObjectParticle(word) && !nounOf(word).isEmpty());
        if (word.depth == 0 && (modifies || isClause))
            return true;
    }
    return false;
}

} // namespace

std::optional<ConditionKind> conditionEndingAt(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList events{"ko-condition-event"};
    static constexpr WordList stateForms{"ko-state-forms"};
    static constexpr WordList lookAlikes{"no-condition"};
    static constexpr WordList escapes{"escapes"};
    static constexpr WordList absolutes{"absolutes"};
    const Token& word = sentence[at];
    const Token& before = sentence[at - 1];
    if (sentence.isWithin(at, lookAlikes) || sentence.isWithin(at, escapes) || sentence.isWithin(at, absolutes))
        return std::nullopt;
    const auto isQuantity = [at](const Quantity& q) { return q.range.contains(at) || q.range.end == at; };
    if ((word.is(u"동안") || word.text.front() == u'시') && std::ranges::any_of(sentence.quantities, isQuantity))
        return std::nullopt;
    // "세 가지 경우" counts cases.
    if (before.text.endsWith(u"가지") && word.text.startsWith(u"경우"))
        return std::nullopt;
    if (word.is(stateMarkers))
        return ConditionKind::State;
    // 클릭할때 and 없는경우 lack their space.
    const QStringView particles = particlesOf(word);
    const QStringView head = word.text.chopped(particles.size());
    const bool isSolid = hasMorpheme(word, Tag::AdnominalEnding) && (head.endsWith(u'때') || head.endsWith(u"경우"))
                         && (particles.isEmpty() || particles.startsWith(u'에') || particles == u"마다");
    if (word.is(events) || isSolid || !bareMarkerOf(word, lexicon).isEmpty())
        return before.is(stateForms) ? ConditionKind::State : ConditionKind::Event;
    if (endsIn(word, Tag::Ending) && lastMorpheme(word).form.endsWith(u'면')
        && !lastMorpheme(word).form.endsWith(u"려면"))
        return ConditionKind::Event;
    return std::nullopt;
}

bool mayHoldDuty(const Sentence& sentence, const Condition& condition)
{
    const bool isIf = endsIn(sentence[condition.range.end - 1], Tag::Ending);
    bool hasSubject = false;
    for (qsizetype at = condition.range.first; at + 1 < condition.range.end; ++at) {
        const Token& word = sentence[at];
        hasSubject = hasSubject || endsIn(word, Tag::SubjectParticle);
        const bool joinsDeed = isConnective(word) && !hasMorpheme(word, Tag::Copula) && !word.text.endsWith(u"거나");
        if (word.depth == 0 && joinsDeed && (word.text.endsWith(u'며') || !(hasSubject || isIf)))
            return true;
    }
    return false;
}

bool hasTrigger(const Sentence& sentence)
{
    return !std::ranges::all_of(sentence.conditions, &Condition::isInner);
}

bool qualifiesPlan(const Sentence& sentence, const Condition& condition)
{
    static constexpr WordList plans{"ko-plan-nouns"};
    static constexpr WordList planning{"ko-planning-verbs"};
    const qsizetype verb = sentence.actions.last().verb;
    return !sentence[condition.range.end].is(u",") && sentence.has(plans, {condition.range.end, verb + 1})
           && (sentence[verb].is(planning) || sentence.modality == Modality::None);
}

void refineConditions(Sentence& sentence)
{
    for (Condition& condition : sentence.conditions) {
        condition.kind = refinedKind(sentence, condition);
        condition.isInner = mayBeInner(sentence, condition);
    }
    // A build option beside a trigger only narrows the scope.
    for (Condition& condition : sentence.conditions) {
        if (condition.kind == ConditionKind::Optional && sentence.conditions.size() > 1)
            condition.kind = ConditionKind::Qualification;
    }
}

} // namespace shallot::ko
