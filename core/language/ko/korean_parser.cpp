#include "core/language/ko/korean_parser.h"

#include "core/language/ko/conjugation.h"
#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"
#include "core/text/char_set.h"

namespace shallot::ko {

namespace {

bool endsWord(const Sentence& sentence, qsizetype at)
{
    const Token& next = sentence[at + 1];
    return sentence[at].kind == TokenKind::Hangul && sentence[at].depth == 0 && (!next.isJoined || next.is(u","));
}

// 은 or 는 as a particle, and not as the ending of 수신되는 or 높은.
bool isTopic(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static const WordList lookAlikes{"ko-no-topic"};
    const QStringView word = sentence[at].text;
    if (!endsWord(sentence, at) || (word.back() != u'은' && word.back() != u'는'))
        return false;
    if (word.size() == 1)
        return isLoneParticle(sentence, at);
    // After 의 comes a noun: 기둥의 높이는.
    const bool isOwned = sentence[at - 1].text.endsWith(u'의') && word.endsWith(u"이는");
    return isOwned || (!sentence[at].is(lookAlikes) && !isVerbStem(word.chopped(1), lexicon));
}

bool isNominative(const Sentence& sentence, qsizetype at)
{
    static const WordList lookAlikes{"ko-no-nominative"};
    const QStringView word = sentence[at].text;
    if (!endsWord(sentence, at) || (word.back() != u'이' && word.back() != u'가'))
        return false;
    return word.size() == 1 ? isLoneParticle(sentence, at) : !sentence[at].is(lookAlikes);
}

bool isSolidCondition(QStringView word, const Lexicon& lexicon)
{
    static const WordList actionNouns{"ko-action-nouns"};
    static const WordList eventNouns{"ko-event-nouns"};
    static const WordList faultNouns{"ko-mishaps"};
    static const WordList intransitive{"ko-happenings"};
    static const WordList lookAlikes{"ko-nouns-in-si"};
    const qsizetype marker = bareMarkerOf(word).size();
    if (marker == 0 || word.size() == marker)
        return false;
    const QStringView noun = word.chopped(marker);
    const QStringView positive = noun.startsWith(u'미') ? noun.sliced(1) : noun;
    return !lexicon.contains(lookAlikes, word.first(noun.size() + 1))
           && (lexicon.contains(actionNouns, positive) || lexicon.contains(eventNouns, noun)
               || lexicon.contains(faultNouns, noun) || !lexicon.counterpart(intransitive, noun).isEmpty()
               || noun.endsWith(u'할') || noun.endsWith(u'될'));
}

std::optional<ConditionKind> conditionEndingAt(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static const WordList events{"ko-condition-event"};
    static const WordList states{"ko-condition-state"};
    static const WordList stateForms{"ko-state-forms"};
    static const WordList lookAlikes{"no-condition"};
    static const WordList escapes{"escapes"};
    static const WordList absolutes{"absolutes"};
    static const WordList bounds{"ko-bound-nouns"};
    const Token& token = sentence[at];
    if (!endsWord(sentence, at) || sentence.isWithin(at, lookAlikes) || sentence.isWithin(at, escapes)
        || sentence.isWithin(at, absolutes))
        return std::nullopt;
    const auto isQuantity = [at](const Quantity& q) { return q.range.contains(at) || q.range.end == at; };
    if ((token.is(u"동안") || token.text.front() == u'시') && std::ranges::any_of(sentence.quantities, isQuantity))
        return std::nullopt;
    // "세 가지 경우" counts cases.
    if (sentence[at - 1].text.endsWith(u"가지") && token.text.startsWith(u"경우"))
        return std::nullopt;
    if (token.is(states))
        return ConditionKind::State;
    if (token.is(events) || isSolidCondition(token.text, lexicon))
        return sentence[at - 1].is(stateForms) ? ConditionKind::State : ConditionKind::Event;
    if (token.text.size() > 1 && token.text.back() == u'면') {
        const QStringView stem = token.text.chopped(1);
        if (stem.back() == u'이' || stem.back() == u'으' || stem.back() == u'라' || isVerbStem(stem, lexicon)
            || lexicon.contains(bounds, stem))
            return ConditionKind::Event;
    }
    return std::nullopt;
}

ConditionKind refinedKind(const Sentence& sentence, const Condition& condition)
{
    static const WordList features{"feature-words"};
    static const WordList faults{"fault-words"};
    static const WordList states{"ko-condition-state"};
    if (sentence.has(features, condition.range))
        return ConditionKind::Optional;
    // A prohibition during a state (주행 중에) is no answer to a case (만료된 상태일 때).
    const bool isCase = !sentence[condition.range.end - 1].is(states);
    const bool isUnwanted = (sentence.isNegated && isCase)
                            || (condition.kind == ConditionKind::Event && sentence.has(faults, condition.range));
    return isUnwanted ? ConditionKind::Unwanted : condition.kind;
}

// In "충돌 시 승리한다는 규칙" and "시동 시 받은 값" the condition may belong to the next verb, and not to the main
// one.
bool mayBeInner(const Sentence& sentence, const Condition& condition)
{
    static const WordList innerEndings{"ko-inner-endings"};
    const qsizetype end = condition.range.end;
    if (sentence[end].isAnyOf({u",", u"then"}) || sentence[end - 1].is(u"then") || sentence.subject.first == end)
        return false;
    for (qsizetype at = end; at < sentence.modal.first && !sentence[at].is(u",") && !sentence[at + 1].is(u"수"); ++at) {
        const QStringView word = sentence[at].text;
        if (sentence[at].is(innerEndings) || word.endsWith(u"다는") || word.endsWith(u"도록") || word.endsWith(u"는지")
            || word.endsWith(u"함을") || word.endsWith(u"됨을")
            || ((word.endsWith(u'할') || word.endsWith(u'될')) && !sentence.isInCondition(at)))
            return true;
    }
    return false;
}

// Korean puts every marker last, so one pass from the left closes a condition or an action at each marker.
class ClauseCutter {
public:
    ClauseCutter(Sentence& sentence, const Lexicon& lexicon) : m_sentence(sentence), m_lexicon(lexicon) {}

    void cut()
    {
        const qsizetype mainVerb = m_sentence.modal.first;
        static const WordList connectors{"ko-connectors"};
        while (m_start < mainVerb
               && (m_sentence[m_start].depth > 0 || m_sentence.isWithin(m_start, connectors)
                   || (m_sentence[m_start].isAnyOf({u",", u"—", u"-"}) && !m_sentence[m_start + 1].isJoined)))
            ++m_start;
        for (qsizetype at = m_start; at < mainVerb; ++at) {
            if (endsLabel(at)) {
                m_start = at + 1;
            } else if (const auto kind = conditionEndingAt(m_sentence, at, m_lexicon)) {
                m_sentence.conditions.append({{m_start, at + 1}, *kind});
                m_start = afterComma(at);
            } else if (m_sentence[at].is(u"then") && at > m_start) {
                m_sentence.conditions.append({{m_start, at}, ConditionKind::Event});
                m_start = at + 1;
            } else if (m_action.subject.isEmpty() && isTopic(m_sentence, at, m_lexicon)) {
                m_action.subject = phraseEndingAt(m_sentence, at, m_start);
                m_start = afterComma(at);
            } else if (const Joint joint = jointAt(at); joint != Joint::None) {
                closeAction(at, at + 1);
                m_start = afterComma(at);
                m_action = {.range = {m_start, m_start}, .joiner = {at, m_start}, .joint = joint};
            }
        }
        closeAction(mainVerb, m_sentence.modal.end);
    }

private:
    // "기준: …", but not "clean: true".
    bool endsLabel(qsizetype at) const
    {
        const Token& next = m_sentence[at + 1];
        const bool isSetting =
            m_sentence[at - 1].kind != TokenKind::Hangul && next.kind != TokenKind::Hangul && !next.isCapitalised();
        return m_sentence[at].is(u":") && m_sentence[at].depth == 0 && !next.isJoined && !isSetting
               && m_sentence.conditions.isEmpty() && m_sentence.actions.isEmpty() && m_action.subject.isEmpty();
    }

    // Some authors put English keywords around their Korean clauses.
    qsizetype afterComma(qsizetype at) const
    {
        do
            ++at;
        while (m_sentence[at].is(u",") || m_sentence[at].is(u"then"));
        return at;
    }

    Joint jointAt(qsizetype at) const
    {
        static const WordList auxiliaries{"ko-after-connective"};
        const QStringView word = m_sentence[at].text;
        if (!endsWord(m_sentence, at) || m_sentence[at + 1].is(auxiliaries))
            return Joint::None;
        const bool isChoice = word.endsWith(u"거나");
        if (!isChoice && stemOfConnective(word, m_lexicon).isEmpty())
            return Joint::None;
        if (!m_sentence[at - 1].text.endsWith(u'야') && continuesIntoInnerClause(at))
            return Joint::None;
        return isChoice ? Joint::Or : Joint::And;
    }

    // In "On이고 차속이 0일 때" and "직관적이고 빠른 화면" the connective belongs to what follows.
    bool continuesIntoInnerClause(qsizetype connective) const
    {
        static const WordList innerEndings{"ko-inner-endings"};
        const bool hasComma = m_sentence[connective + 1].is(u",");
        if (hasComma && !m_sentence.conditions.isEmpty() && !m_action.subject.isEmpty())
            return false;
        // After THEN the conditions are over, so a later one is the next action's.
        const bool followsThen = m_sentence.has(u"then", {0, connective});
        if (m_sentence[connective].text.endsWith(u"적이고"))
            return true;
        for (qsizetype at = connective + 1; at < m_sentence.modal.first; ++at) {
            if (conditionEndingAt(m_sentence, at, m_lexicon))
                return !followsThen && (!hasComma || m_action.subject.isEmpty());
            if (!hasComma && m_sentence[at].is(innerEndings))
                return true;
        }
        return false;
    }

    void closeAction(qsizetype verb, qsizetype end)
    {
        static const WordList passives{"ko-passives"};
        static const WordList notPassive{"ko-no-passives"};
        // In "검출해야 하며" the verb is the word before.
        if (m_sentence[verb - 1].text.endsWith(u'야') && verb != m_sentence.modal.first) {
            m_action.modal = {verb - 1, end};
            --verb;
        }
        // In "송신하지 않아야" too.
        const bool isNegation = m_sentence[verb].text.startsWith(u'않') || m_sentence[verb].text.startsWith(u'말');
        m_action.verb = isNegation && verb > 0 ? verb - 1 : verb;
        m_action.range = {m_sentence.actions.isEmpty() ? std::min(m_start, verb) : m_action.range.first, end};
        const Token& word = m_sentence[m_action.verb];
        m_action.isPassive = (word.is(passives) || containsPassive(word.text)) && !word.is(notPassive);
        for (qsizetype at = verb - 1; at >= m_start; --at) {
            if (m_action.object.isEmpty() && hasObjectParticle(m_sentence[at]))
                m_action.object = phraseEndingAt(m_sentence, at, m_start);
        }
        if (m_action.subject.isEmpty() && (m_sentence.actions.isEmpty() || m_action.object.isEmpty()))
            m_action.subject = nominativeBefore(verb);
        if (m_sentence.actions.isEmpty())
            m_sentence.subject = std::exchange(m_action.subject, {});
        m_sentence.actions.append(m_action);
    }

    // 저장되어야, 표시된다; but "상태가 된다" has 되 as a word of its own.
    static bool containsPassive(QStringView verb)
    {
        return std::ranges::any_of(verb.sliced(std::min<qsizetype>(1, verb.size())),
                                   [](QChar c) { return CharSet(u"되된됨됩될돼").contains(c); });
    }

    // A word in 이 or 가 is the subject unless an inner verb comes before the main one.
    TokenRange nominativeBefore(qsizetype verb) const
    {
        static const WordList innerEndings{"ko-inner-endings"};
        TokenRange found;
        for (qsizetype at = m_start; at < verb; ++at) {
            if (found.isEmpty() && isNominative(m_sentence, at))
                found = phraseEndingAt(m_sentence, at, m_start);
            else if (m_sentence[at].is(innerEndings))
                found = {};
        }
        return found;
    }

    Sentence& m_sentence;
    const Lexicon& m_lexicon;
    Action m_action;
    qsizetype m_start = 0;
};

} // namespace

void parse(Sentence& sentence, const Lexicon& lexicon)
{
    static const WordList negations{"ko-negations"};
    const Ending ending = endingOf(sentence, lexicon);
    const bool isActionNoun = ending.modality == Modality::None && !ending.toObligation.isEmpty();
    sentence.modality = isActionNoun ? Modality::Descriptive : ending.modality;
    sentence.modal = ending.range;
    sentence.isNegated = sentence.has(negations, ending.range);
    ClauseCutter(sentence, lexicon).cut();
    sentence.clause = {sentence.actions.first().range.first, ending.range.end};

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
