#include "core/language/ko/korean_parser.h"

#include "core/language/ko/conditions.h"
#include "core/language/ko/doer.h"
#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"

namespace shallot::ko {

namespace {

bool endsWord(const Sentence& sentence, qsizetype at)
{
    const Token& next = sentence[at + 1];
    return sentence[at].kind == TokenKind::Hangul && sentence[at].depth == 0 && (!next.isJoined || next.is(u","));
}

// The word is a noun and just one particle, or the particle of the name before it.
bool hasOnlyParticle(const Sentence& sentence, qsizetype at, std::initializer_list<QStringView> particles)
{
    const Token& word = sentence[at];
    const auto isWanted = [&](QStringView particle) {
        return std::ranges::find(particles, particle) != particles.end();
    };
    if (!endsWord(sentence, at))
        return false;
    if (isWanted(word.text))
        return isLoneParticle(sentence, at);
    const Morpheme& before =
        word.morphemes.size() > 1 ? word.morphemes[word.morphemes.size() - 2] : firstMorpheme(word);
    return isWanted(particlesOf(word)) && (before.isNominal() || before.is(Tag::NominalEnding));
}

bool isTopic(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList times{"ko-times-as-topics"};
    // In 관리자만 and 회원도 the particle stands for the subject's.
    const bool isFocused =
        hasOnlyParticle(sentence, at, {u"만", u"도", u"만이"}) && namesPerson(sentence[at], sentence.lexicon());
    return isFocused || (hasOnlyParticle(sentence, at, {u"은", u"는"}) && !sentence[at].is(times));
}

// The word closes a clause within the main one, to which a subject or a connective before it may belong.
bool closesInnerClause(const Token& word)
{
    const bool isEmbedded = endsIn(word, Tag::AdnominalEnding) || hasMorpheme(word, Tag::NominalEnding)
                            || endsIn(word, Tag::Ending, {u"도록", u"토록", u"게끔", u"는지", u"ㄴ지", u"은지"});
    return isEmbedded && word.depth == 0 && !isPostposition(word);
}

bool describes(const Token& word)
{
    const Morpheme& predicate = predicateOf(word);
    return predicate.is(Tag::Adjective) || predicate.is(Tag::AdjectiveSuffix) || predicate.is(Tag::Copula);
}

// 저장되어야, 표시된다, 이루어진다; but "상태가 된다" has 되 as a word of its own.
bool isPassive(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList passives{"ko-passives"};
    static constexpr WordList notPassive{"ko-no-passives"};
    const Token& verb = sentence[at];
    const auto isBecoming = [](const Morpheme& part) {
        return part.isPredicate() && part.form.endsWith(u'되') && part.begin + part.form.size() > 1;
    };
    const bool isApart = isBareNoun(verb) && firstMorpheme(sentence[at + 1]).form == u"되";
    return (verb.is(passives) || isApart || std::ranges::any_of(verb.morphemes, isBecoming)) && !verb.is(notPassive);
}

// Korean puts every marker last, so one pass from the left closes a condition or an action at each marker.
class ClauseCutter {
public:
    ClauseCutter(Sentence& sentence, const Lexicon& lexicon) : m_sentence(sentence), m_lexicon(lexicon) {}

    void cut(qsizetype mainVerb)
    {
        static constexpr WordList connectors{"ko-connectors"};
        while (m_start < mainVerb
               && (m_sentence[m_start].depth > 0 || m_sentence.isWithin(m_start, connectors)
                   || (m_sentence[m_start].isAnyOf({u",", u"—", u"-"}) && !m_sentence[m_start + 1].isJoined)))
            ++m_start;
        for (qsizetype at = m_start; at < mainVerb; ++at) {
            if (endsLabel(at)) {
                m_start = at + 1;
            } else if (const auto kind = conditionAt(at)) {
                m_sentence.conditions.append({{m_start, at + 1}, *kind});
                m_start = afterComma(at);
            } else if (m_sentence[at].is(u"then") && at > m_start) {
                m_sentence.conditions.append({{m_start, at}, ConditionKind::Event});
                m_start = at + 1;
            } else if (m_action.subject.isEmpty() && isTopic(m_sentence, at)) {
                m_action.subject = phraseEndingAt(m_sentence, at, m_start);
                m_start = afterComma(at);
            } else if (const Joint joint = jointAt(at); joint != Joint::None) {
                closeAction(verbOfConnective(at), at + 1);
                m_start = afterComma(at);
                m_action = {.range = {m_start, m_start}, .joiner = {at, m_start}, .joint = joint};
            }
        }
        closeAction(mainVerb, m_sentence.modal.end);
    }

private:
    std::optional<ConditionKind> conditionAt(qsizetype at) const
    {
        return endsWord(m_sentence, at) ? conditionEndingAt(m_sentence, at, m_lexicon) : std::nullopt;
    }

    // "기준: …", but not "clean: true".
    bool endsLabel(qsizetype at) const
    {
        const Token& next = m_sentence[at + 1];
        const bool isSetting =
            m_sentence[at - 1].kind != TokenKind::Hangul && next.kind != TokenKind::Hangul && !next.isCapitalised();
        const bool isApart = !next.isJoined || next.kind == TokenKind::Hangul;
        return m_sentence[at].is(u":") && m_sentence[at].depth == 0 && isApart && !isSetting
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

    bool bindsItself(qsizetype connective) const
    {
        const auto isMust = [](const Morpheme& part) { return part.isEnding() && part.form.endsWith(u'야'); };
        return isMust(lastMorpheme(m_sentence[connective - 1]))
               || std::ranges::any_of(m_sentence[connective].morphemes, isMust);
    }

    Joint jointAt(qsizetype at) const
    {
        const Token& word = m_sentence[at];
        const Morpheme& next = firstMorpheme(m_sentence[at + 1]);
        const bool hasAuxiliary =
            next.isPredicate() && (next.form == u"있" || next.form == u"싶" || next.form == u"나");
        // "…하지 않고" says how the next thing is done.
        if (!endsWord(m_sentence, at) || !isConnective(word) || hasAuxiliary || word.is(u"않고")
            || isPostposition(word))
            return Joint::None;
        if (!bindsItself(at) && continuesIntoInnerClause(at))
            return Joint::None;
        return lastMorpheme(word).form == u"거나" ? Joint::Or : Joint::And;
    }

    // In "On이고 차속이 0일 때" and "직관적이고 빠른 화면" the connective belongs to what follows.
    bool continuesIntoInnerClause(qsizetype connective) const
    {
        const bool hasComma = m_sentence[connective + 1].is(u",");
        const bool endsInFunction = m_sentence[m_sentence.predicate.first].text.startsWith(u"기능");
        if (hasComma && !m_sentence.conditions.isEmpty() && !m_action.subject.isEmpty())
            return false;
        // After THEN the conditions are over, so a later one is the next action's.
        const bool followsThen = m_sentence.has(u"then", {0, connective});
        for (qsizetype at = connective + 1; at < m_sentence.predicate.first; ++at) {
            if (conditionAt(at))
                return !followsThen && (!hasComma || m_action.subject.isEmpty());
            // A deed is not joined to an adjective, nor to the 저장된 of "읽고 저장된 값을".
            const bool isAlike =
                describes(m_sentence[connective])
                || (!describes(m_sentence[at]) && isPassive(m_sentence, at) == isPassive(m_sentence, connective));
            if ((!hasComma || endsInFunction) && isAlike && closesInnerClause(m_sentence[at]))
                return true;
        }
        return false;
    }

    // In "검출해야 하며", "송신하지 않으며" and "볼 수 있고" the verb is an earlier word.
    qsizetype verbOfConnective(qsizetype at)
    {
        qsizetype verb = at;
        if (bindsItself(at)) {
            verb -= endsIn(m_sentence[at - 1], Tag::Ending) && m_sentence[at - 1].text.endsWith(u'야') ? 1 : 0;
            m_action.modal = {verb, at + 1};
        }
        if (firstMorpheme(m_sentence[verb]).form == u"않" && verb > m_start)
            return verb - 1;
        return m_sentence[verb - 1].is(u"수") && verb > m_start + 1 ? verb - 2 : verb;
    }

    void closeAction(qsizetype verb, qsizetype end)
    {
        m_action.verb = verb;
        m_action.range = {m_sentence.actions.isEmpty() ? std::min(m_start, verb) : m_action.range.first, end};
        m_action.isPassive = isPassive(m_sentence, verb);
        m_action.object = objectBefore(verb);
        if (m_action.subject.isEmpty() && (m_sentence.actions.isEmpty() || m_action.object.isEmpty()))
            m_action.subject = nominativeBefore(verb);
        if (m_sentence.actions.isEmpty())
            m_sentence.subject = std::exchange(m_action.subject, {});
        m_sentence.actions.append(m_action);
    }

    // Not the object of 통해, 위해 or 기준으로, nor of a verb that modifies a noun.
    TokenRange objectBefore(qsizetype verb) const
    {
        for (qsizetype at = verb - 1; at >= m_start; --at) {
            const Token& next = m_sentence[at + 1];
            const bool isTaken = at + 1 < verb && (isPostposition(next) || endsIn(next, Tag::AdnominalEnding));
            if (m_sentence[at].depth == 0 && hasObjectParticle(m_sentence[at]) && !isTaken)
                return phraseEndingAt(m_sentence, at, m_start);
        }
        return {};
    }

    // In "사용자가 고칠 것인지 선택할 수 있다" nobody else is there to be able.
    bool isAble(TokenRange nominative, qsizetype verb) const
    {
        return nominative.first == 0 && !nominative.isEmpty() && namesPerson(m_sentence[nominative.end - 1], m_lexicon)
               && m_sentence[verb + 1].is(u"수") && !endsIn(m_sentence[nominative.end], Tag::AdnominalEnding);
    }

    // A word in 이 or 가 is the subject unless an inner verb comes before the main one.
    TokenRange nominativeBefore(qsizetype verb) const
    {
        TokenRange found;
        for (qsizetype at = m_start; at < verb; ++at) {
            if (found.isEmpty() && hasOnlyParticle(m_sentence, at, {u"이", u"가", u"께서"}))
                found = phraseEndingAt(m_sentence, at, m_start);
            else if (closesInnerClause(m_sentence[at]) && !isAble(found, verb)
                     && !(describes(m_sentence[at]) && found.end < at))
                found = {};
        }
        return found;
    }

    Sentence& m_sentence;
    const Lexicon& m_lexicon;
    Action m_action;
    qsizetype m_start = 0;
};

// "출력 전류는 제한한다": the verb needs an object, has none, and the word in 는 does not act.
bool isObjectInDisguise(const Sentence& sentence, const Ending& ending, const Lexicon& lexicon)
{
    static constexpr WordList objectless{"ko-verbs-without-object"};
    static constexpr WordList nativeVerbs{"ko-transitive-stems"};
    static constexpr WordList data{"ko-data-acronyms"};
    const Action& action = sentence.actions.first();
    const Token& verb = sentence[action.verb];
    const TokenRange subject = sentence.subject;
    if (subject.isEmpty() || !isTopic(sentence, subject.end - 1) || !action.object.isEmpty() || action.isPassive
        || ending.isAbility || (namesActor(sentence, subject) && !sentence[subject.first].is(data)))
        return false;
    for (qsizetype at = subject.end; at < action.verb; ++at) {
        const bool namesDoer = endsIn(sentence[at], Tag::SubjectParticle) && namesActor(sentence, {at, at + 1});
        if (namesDoer || (isPassive(sentence, at) && endsIn(sentence[at], Tag::Ending))
            || endsIn(sentence[at], Tag::Ending, {u"도록", u"는지", u"ㄴ지", u"은지"}))
            return false;
    }
    const QStringView noun = nounOf(verb);
    if (noun.isEmpty())
        return lexicon.contains(nativeVerbs, firstMorpheme(verb).form);
    // In an outline the object stands before the verb with no particle.
    const bool hasBareObject = ending.form != EndingForm::Verb && ending.form != EndingForm::Obligation
                               && action.verb > subject.end && canTakeParticle(sentence[action.verb - 1], lexicon);
    return isActionNoun(noun, lexicon) && !describes(verb) && !lexicon.contains(objectless, noun) && !hasBareObject;
}

// What a product's user can do is one of its functions, and no permission that somebody may withhold.
bool isUsersAbility(const Sentence& sentence)
{
    static constexpr WordList mishaps{"mishap-words"};
    if (speaksOfProject(sentence) || sentence.actions.last().isPassive || sentence.has(mishaps, sentence.predicate))
        return false;
    const TokenRange subject = sentence.subject;
    if (subject.isEmpty() || namesPerson(sentence[subject.end - 1], sentence.lexicon()))
        return true;
    // "비밀번호는 바꿀 수 없다"
    return isTopic(sentence, subject.end - 1) && !namesActor(sentence, subject)
           && sentence.actions.last().object.isEmpty() && !describes(sentence[sentence.actions.last().verb]);
}

} // namespace

void parse(Sentence& sentence, const Lexicon& lexicon)
{
    const Ending ending = endingOf(sentence, lexicon);
    sentence.modality = ending.modality;
    sentence.modal = ending.range;
    sentence.predicate = ending.predicate;
    sentence.isNegated = ending.isNegated;
    ClauseCutter(sentence, lexicon).cut(ending.verb);
    sentence.clause = {sentence.actions.first().range.first, ending.range.end};
    if (sentence.modality == Modality::Weak && isUsersAbility(sentence))
        sentence.modality = Modality::Descriptive;
    if (isObjectInDisguise(sentence, ending, lexicon))
        sentence.actions.first().object = sentence.topic = std::exchange(sentence.subject, {});
    refineConditions(sentence);
}

} // namespace shallot::ko
