#include "core/language/claims/claim.h"

#include "core/language/claims/gist.h"
#include "core/language/en/english_words.h"

#include <QVarLengthArray>

namespace shallot {

namespace {

std::size_t hashOf(QStringList parts)
{
    parts.sort();
    return qHash(parts.join(u'\n'));
}

QStringList clausesIn(const Reading& reading, TokenRange range)
{
    return reading.sentence.isKorean() ? koreanClauses(reading, range) : englishClauses(reading, range);
}

// "after 30 s" delays the action, and is no condition of it.
bool isDelay(const Reading& reading, const Condition& condition)
{
    const Measure* measure = reading.measureAt(condition.range.first);
    return measure && measure->timing == Timing::Delay;
}

// "Upon receipt of a command" does not say which, so two such occasions need not be one.
bool hasUnnamedOccasion(const Sentence& sentence)
{
    static constexpr WordList occasions{"unnamed-occasions"};
    static constexpr WordList arrivals{"arrival-words"};
    const auto isInSubject = [&](const Token& token) { return sentence.has(token.folded, sentence.subject); };
    const auto namesNothing = [&](const Token& token) {
        return token.kind == TokenKind::Sign || token.is(occasions) || token.is(arrivals) || token.is(en::functionWords)
               || isInSubject(token);
    };
    const auto isUnnamed = [&](TokenRange range) {
        const auto words = std::span(sentence.tokens).subspan(range.first, range.length());
        return sentence.has(occasions, range) && std::ranges::all_of(words, namesNothing);
    };
    // "On request," has no word that marks a condition.
    return (!sentence.subject.isEmpty() && isUnnamed({0, sentence.subject.first}))
           || std::ranges::any_of(sentence.conditions,
                                  [&](const Condition& condition) { return isUnnamed(condition.range); });
}

bool leansOnPlace(const Sentence& sentence)
{
    static constexpr WordList pointers{"pointing-words"};
    const bool isBare = sentence.modality == Modality::None || sentence.modality == Modality::Imperative;
    return isBare || sentence.subject.isEmpty() || sentence.has(pointers);
}

struct Surroundings {
    QStringList conditions;
    QList<qsizetype> rest;
};

Surroundings surroundingsOf(const Reading& reading, const Action& action)
{
    const Sentence& sentence = reading.sentence;
    const auto isOwn = [&](const Condition& condition) { return action.range.contains(condition.range.first); };
    const auto isOthers = [&](qsizetype at) {
        return std::ranges::any_of(sentence.actions, [&](const Action& other) {
            return other.joiner.contains(at) ? !sentence.isKorean() || !action.range.contains(at)
                                             : &other != &action && other.range.contains(at);
        });
    };
    const bool hasOwn = std::ranges::any_of(sentence.conditions, isOwn);
    Surroundings around;
    around.rest.reserve(sentence.size());
    QVarLengthArray<TokenRange, 8> taken{sentence.subject, action.subject};
    if (!sentence.isKorean())
        taken << sentence.modal << action.modal;
    for (const Condition& condition : sentence.conditions) {
        if (isDelay(reading, condition))
            continue;
        taken << condition.range;
        if (!hasOwn || !isOthers(condition.range.first))
            around.conditions += clausesIn(reading, condition.range);
    }
    for (qsizetype at = 0; at < sentence.wordsEnd(); ++at) {
        if (std::ranges::none_of(taken, [at](TokenRange range) { return range.contains(at); }) && !isOthers(at))
            around.rest.append(at);
    }
    return around;
}

class ClaimMaker {
public:
    ClaimMaker(const Reading& reading, Gist gist) : m_reading(reading), m_gist(std::move(gist)) {}

    Claim make(QStringList topic, bool isConditional)
    {
        static constexpr WordList inclusive{"inclusive-verbs"};
        const Lexicon& lexicon = m_reading.lexicon;
        m_claim.stance = m_gist.isNegated ? Claim::Stance::Forbids : Claim::Stance::Demands;
        if (!m_gist.isNegated
            && (m_gist.isAbility || m_reading.sentence[m_reading.sentence.modal.first].isAnyOf({u"may", u"can"})))
            m_claim.stance = Claim::Stance::Allows;
        m_claim.valuesExclude = !lexicon.contains(inclusive, m_gist.verb.text);
        static constexpr WordList keeping{"keeping-verbs"};
        m_claim.keeps = lexicon.contains(keeping, m_gist.verb.text);
        takeState();
        placeVerb(isConditional);
        topic << u"who:"_s + joined(m_gist.subject);
        for (const Phrase& phrase : std::as_const(m_gist.phrases)) {
            if (const QString text = withoutValues(phrase); !text.isEmpty())
                topic << text;
        }
        turnIntoLimit();
        m_claim.topic = hashOf(topic);
        QStringList values;
        for (const ClaimedValue& value : std::as_const(m_claim.values))
            values << QString::number(value.role) + value.values.key();
        const bool isForbidden = m_claim.stance == Claim::Stance::Forbids;
        m_claim.whole = qHashMulti(m_claim.topic, m_claim.verb, m_claim.state, isForbidden, hashOf(values));
        m_claim.values.squeeze();
        m_claim.sides.squeeze();
        return m_claim;
    }

private:
    bool isCopula() const { return m_gist.verb.text.isEmpty(); }

    void placeVerb(bool isConditional)
    {
        static constexpr WordList opposites{"opposite-actions"};
        static constexpr WordList exclusive{"exclusive-actions"};
        static constexpr WordList alarmVerbs{"alarm-verbs"};
        static constexpr WordList alarms{"alarm-nouns"};
        const Lexicon& lexicon = m_reading.lexicon;
        const auto isAlarm = [&](const Phrase& p) {
            return p.role.isEmpty() && !p.terms.isEmpty() && lexicon.contains(alarms, p.terms.last().text);
        };
        const bool givesAlarm =
            lexicon.contains(alarmVerbs, m_gist.verb.text) && std::ranges::any_of(m_gist.phrases, isAlarm);
        const QString verb = givesAlarm ? u"activate"_s : m_gist.verb.text;
        m_claim.verb = qHash(verb);
        m_claim.verbSpan = m_gist.verb.span;
        for (const Sense& sense : lexicon.sensesOf(opposites, verb))
            m_claim.sides.append({qHash(sense.group), qHash(sense.head), isConditional || m_gist.phrases.size() > 1});
        for (const Sense& sense : lexicon.sensesOf(exclusive, verb))
            m_claim.sides.append({qHash(sense.group, 1), qHash(sense.head), true});
        if (isConditional)
            m_claim.sides.append({qHash(withoutReversal(verb), 2), m_claim.verb, true});
    }

    // "unlatch" and 비동기화 are opposites that no list needs to have.
    static QStringView withoutReversal(QStringView verb)
    {
        for (const auto& [prefix, shortest] :
             {std::pair<QStringView, int>{u"un", 3}, {u"dis", 7}, {u"de", 6}, {u"비", 3}}) {
            if (verb.startsWith(prefix) && verb.size() - prefix.size() >= shortest)
                return verb.sliced(prefix.size());
        }
        return verb;
    }

    // They still tell two claims apart, but do not keep them from being compared.
    void setAsideValues()
    {
        m_gist.phrases.removeIf([this](const Phrase& phrase) {
            const Measure* measure = phrase.terms.size() == 1 ? phrase.terms.first().measure : nullptr;
            if (measure)
                m_claim.values.append(
                    {qHash(measure->dimension), measure->values, phrase.terms.first().span, Timing::Deadline});
            return measure != nullptr;
        });
    }

    // The word that something is set to, or must be.
    void takeState()
    {
        static constexpr WordList states{"exclusive-states"};
        static constexpr WordList setters{"state-setters"};
        if (!isCopula() && !m_reading.lexicon.contains(setters, m_gist.verb.text))
            return;
        const bool isSet = m_gist.verb.text == u"set" || m_gist.verb.text == u"설정";
        const bool hasDefault = m_gist.subject.value(0).text == u"default" || m_gist.subject.value(0).text == u"기본";
        for (Phrase& phrase : m_gist.phrases) {
            if (phrase.terms.isEmpty() || phrase.isInner
                || (!phrase.role.isEmpty() && phrase.role != u"to" && phrase.role != u"as"))
                continue;
            // "in the locked state"
            if (phrase.terms.size() == 2
                && (phrase.terms.last().text == u"state" || phrase.terms.last().text == u"상태"))
                phrase.terms.removeLast();
            const Term word = phrase.terms.last();
            const bool isAlone = phrase.terms.size() == 1 && (isCopula() || !phrase.role.isEmpty());
            const Sense* state = m_reading.lexicon.senseOf(states, word.text);
            const bool isSetName = isAlone && !word.measure && (isCopula() ? hasDefault : word.isName && isSet);
            if (!isSetName && (!state || (!isAlone && (m_reading.sentence.isKorean() || phrase.terms.size() == 1))))
                continue;
            m_claim.state = qHash(state ? state->head : word.text);
            m_claim.stateSpan = word.span;
            phrase.terms.removeLast();
            if (isAlone)
                phrase.role.clear();
            // At whatever value it is fixed, it is not configurable.
            if (state && state->group == u"configurable")
                setAsideValues();
            m_gist.phrases.append({u"state"_s, {{state ? state->group : u"name"_s}}});
            return;
        }
    }

    // "files above 10 MB" says which files are meant; "to 10 A" and "at a rate of 2 Hz" set a value.
    bool setsValue(const Phrase& phrase, qsizetype at) const
    {
        static constexpr WordList roles{"value-roles"};
        static constexpr WordList quantities{"quantity-nouns"};
        const Measure& measure = *phrase.terms[at].measure;
        if (phrase.isInner)
            return false;
        if (measure.timing != Timing::None)
            return true;
        if (!phrase.role.isEmpty() && !m_reading.lexicon.contains(roles, phrase.role))
            return false;
        const Sentence& sentence = m_reading.sentence;
        const bool isNamed = m_reading.lexicon.contains(quantities, phrase.terms.value(at - 1).text)
                             || m_reading.lexicon.contains(quantities, phrase.terms.value(at + 1).text);
        const bool isCount = at == 0 && measure.dimension.isEmpty() && !sentence.isKorean() && phrase.role != u"at";
        const bool isTimes = at == phrase.terms.size() - 1 && measure.dimension == u"times";
        const bool isLabel =
            sentence[measure.range.first - 1].isCapitalised() && measure.range.first > 1 && measure.dimension.isEmpty();
        return !isLabel
               && (phrase.terms.size() == 1 || isCount || isTimes || (isNamed && !measure.dimension.isEmpty()));
    }

    QString withoutValues(const Phrase& phrase)
    {
        Terms terms = phrase.terms;
        for (qsizetype at = 0; at < terms.size(); ++at) {
            if (!terms[at].measure || !setsValue(phrase, at))
                continue;
            const Measure& measure = *terms[at].measure;
            const Timing timing = isCopula() ? Timing::None : measure.timing;
            const QString name = timing == Timing::None ? u'#' + measure.dimension : QString();
            const QString role = timing == Timing::None && !isCopula() ? phrase.role : QString();
            m_claim.values.append({qHashMulti(0, static_cast<int>(timing), measure.dimension, role), measure.values,
                                   terms[at].span, timing});
            terms[at].text = name;
        }
        const QString text = joined(terms);
        const bool isOnlyValue = isCopula() && text.startsWith(u'#');
        return text.isEmpty() && (!terms.isEmpty() || phrase.role.isEmpty())
                   ? QString()
                   : (isOnlyValue ? QString() : phrase.role) + u':' + text;
    }

    // "shall not draw more than 2 mA"
    void turnIntoLimit()
    {
        if (m_claim.stance != Claim::Stance::Forbids || m_claim.values.size() != 1
            || !m_claim.values.first().values.isOneSided())
            return;
        m_claim.stance = Claim::Stance::Limits;
        m_claim.values.first().values = m_claim.values.first().values.complement();
    }

    const Reading& m_reading;
    Gist m_gist;
    Claim m_claim;
};

QString scopeOf(const Gist& gist, const Action& action, const Lexicon& lexicon, const QString& file)
{
    static constexpr WordList parts{"unnamed-parts"};
    if (gist.subject.isEmpty() && !action.isPassive)
        return file;
    return lexicon.contains(parts, gist.subject.value(0).text) ? file.section(u'/', 0, -2) : QString();
}

const ClaimedValue* valueIn(const Claim& claim, const ClaimedValue& like, const Claim& claimOfLike)
{
    // Two values of one role pair up in their order.
    const auto sameRole = [&](const ClaimedValue& value) { return value.role == like.role; };
    auto rank = std::count_if(claimOfLike.values.constData(), &like, sameRole);
    const auto found =
        std::ranges::find_if(claim.values, [&](const ClaimedValue& v) { return sameRole(v) && rank-- == 0; });
    return found == claim.values.end() ? nullptr : &*found;
}

bool isForbiddenBy(const Claim& prohibition, const Claim& claim)
{
    return prohibition.stance == Claim::Stance::Forbids
           && (claim.stance == Claim::Stance::Demands || claim.stance == Claim::Stance::Allows)
           && prohibition.verb == claim.verb && prohibition.state == claim.state
           && std::ranges::all_of(prohibition.values, [&](const ClaimedValue& value) {
                  const ClaimedValue* other = valueIn(claim, value, prohibition);
                  return other && value.values.covers(other->values);
              });
}

// Opposites at other times, or for other figures, may both be wanted.
bool agreeInValues(const Claim& first, const Claim& second)
{
    return std::ranges::all_of(first.values, [&](const ClaimedValue& value) {
        const ClaimedValue* other = valueIn(second, value, first);
        return value.timing == Timing::Deadline || (other && value.values.key() == other->values.key());
    });
}

bool areOpposites(const Claim& first, const Claim& second)
{
    return std::ranges::any_of(first.sides, [&](const VerbSide& a) {
        return std::ranges::any_of(
            second.sides, [&](const VerbSide& b) { return a.pair == b.pair && a.side != b.side && a.excludesOther; });
    });
}

// What is kept for 90 days cannot be deleted after 30.
bool endsTooSoon(const Claim& lasting, const Claim& ending)
{
    return lasting.values.size() == 1 && ending.values.size() == 1 && lasting.values.first().timing == Timing::Duration
           && ending.values.first().timing == Timing::Delay && lasting.keeps && areOpposites(lasting, ending)
           && Interval{lasting.values.first().values.low}.excludes(ending.values.first().values);
}

// With two figures apart, one of them is likely the condition of the other.
std::optional<Conflict> conflictOfValues(const Claim& first, const Claim& second)
{
    std::optional<Conflict> conflict;
    for (const ClaimedValue& value : first.values) {
        const ClaimedValue* other = valueIn(second, value, first);
        if (!other || !value.values.excludes(other->values))
            continue;
        if (conflict)
            return std::nullopt;
        conflict = {Conflict::Kind::Value, value.span, other->span};
    }
    return conflict;
}

} // namespace

Claims claimsOf(const Analysis& analysis, const Lexicon& lexicon, const QString& file)
{
    constexpr qsizetype fewestWords = 4;
    constexpr qsizetype mostActions = 16;
    Claims claims;
    QStringList wholes;
    QStringList earlierConditions;
    QString introduction;
    qsizetype words = 0;
    for (const Sentence& sentence : analysis.sentences) {
        // What is said before the first obligation may tell what that is about, and a figure counts anywhere.
        if (sentence.role == SentenceRole::Commentary && words == 0)
            wholes << (introduction += sentence.textOf(sentence.all()));
        else if (sentence.role == SentenceRole::Commentary && !sentence.quantities.isEmpty())
            wholes << sentence.textOf(sentence.all()).toString();
        if (sentence.role == SentenceRole::Commentary)
            continue;
        if (hasUnnamedOccasion(sentence))
            return {};
        if (words == 0)
            claims.leansOnPlace = leansOnPlace(sentence);
        words += sentence.wordsEnd();
        const Reading reading{sentence, lexicon, measuresOf(sentence, lexicon)};
        const bool offersChoice =
            std::ranges::any_of(sentence.actions, [](const Action& a) { return a.joint == Joint::Or; });
        if (sentence.role == SentenceRole::ListEntry || sentence.leadsList || sentence.modality == Modality::None
            || sentence.actions.isEmpty() || sentence.actions.size() > mostActions || offersChoice) {
            wholes << clausesIn(reading, sentence.all()).join(u'&');
            continue;
        }
        for (const Action& action : sentence.actions) {
            auto [topic, rest] = surroundingsOf(reading, action);
            // A later sentence often goes on under the first one's condition.
            topic = earlierConditions = topic.isEmpty() ? earlierConditions : topic;
            Gist gist = sentence.isKorean() ? koreanGist(reading, action, rest) : englishGist(reading, action, rest);
            takeVerbFromNoun(gist, lexicon);
            const bool isConditional = !topic.isEmpty();
            topic << introduction << u"in:"_s + scopeOf(gist, action, lexicon, file)
                  << (action.joint == Joint::Then ? u"then"_s : QString());
            const Claim claim = ClaimMaker(reading, gist).make(topic, isConditional);
            wholes << QString::number(claim.whole);
            // A verb with nothing after it may share the next verb's object.
            if (sentence.actions.size() == 1 || !gist.phrases.isEmpty())
                claims.all.append(claim);
        }
    }
    claims.whole = words < fewestWords ? 0 : hashOf(claims.all.isEmpty() ? wholes << file : wholes);
    claims.all.squeeze();
    return claims;
}

std::optional<Conflict> conflictBetween(const Claim& first, const Claim& second)
{
    using enum Claim::Stance;
    if (first.topic != second.topic)
        return std::nullopt;
    if (isForbiddenBy(first, second) || isForbiddenBy(second, first))
        return Conflict{Conflict::Kind::Negation, first.verbSpan, second.verbSpan};
    const auto binds = [](const Claim& claim) { return claim.stance == Demands || claim.stance == Limits; };
    if (!binds(first) || !binds(second))
        return std::nullopt;
    if (endsTooSoon(first, second) || endsTooSoon(second, first))
        return Conflict{Conflict::Kind::Value, first.values.first().span, second.values.first().span};
    const bool isSameDeed = first.verb == second.verb;
    if (isSameDeed && first.state == second.state)
        return first.valuesExclude ? conflictOfValues(first, second) : std::nullopt;
    if (first.stance == Limits || second.stance == Limits || !agreeInValues(first, second)
        || !agreeInValues(second, first))
        return std::nullopt;
    if (isSameDeed)
        return Conflict{Conflict::Kind::State, first.stateSpan, second.stateSpan};
    if (areOpposites(first, second) && first.state == second.state)
        return Conflict{Conflict::Kind::Opposite, first.verbSpan, second.verbSpan};
    return std::nullopt;
}

} // namespace shallot
