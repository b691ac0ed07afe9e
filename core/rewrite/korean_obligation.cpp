#include "core/rewrite/korean_obligation.h"

#include "core/language/ko/conditions.h"
#include "core/language/ko/conjugation.h"
#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"
#include "core/language/ko/particles.h"
#include "core/rewrite/korean_edits.h"
#include "core/rewrite/korean_fitness.h"
#include "core/rewrite/korean_outline.h"
#include "core/text/char_set.h"

namespace shallot::ko {

namespace {

const QString providesFunction = u"기능을 제공해야 한다"_s;

// The copula takes its form from the noun before it, which may be the token before.
QString stemAsObligation(const Sentence& sentence, qsizetype at, const QString& stem, bool isCopula,
                         const Lexicon& lexicon)
{
    if (!isCopula)
        return obligationForm(stem, lexicon) + u" 한다"_s;
    const QString noun = stem.chopped(1);
    const QStringView spoken = noun.isEmpty() ? sentence.textOf({wordStart(sentence, at), at}) : QStringView(noun);
    return noun + particleAfter(spoken, u"이어야", lexicon) + u" 한다"_s;
}

// 이하여야 is the noun 이하 with the copula.
QString contracted(QString verb)
{
    return verb.startsWith(u"이하여야") ? verb : verb.replace(u"하여야"_s, u"해야"_s).replace(u"줘야"_s, u"주어야"_s);
}

class Obliger {
public:
    Obliger(const Sentence& sentence, Doer doer, UsersDeed wording, const Lexicon& lexicon)
        : m_sentence(sentence), m_lexicon(lexicon), m_ending(endingOf(sentence, lexicon)),
          m_action(sentence.actions.last()), m_doer(doer), m_wording(wording)
    {
    }

    std::optional<Fix> fix() const
    {
        std::optional<Fix> fix = byForm();
        if (!fix || (!m_ending.isFinite && !moveClosingBrackets(fix->edits, m_sentence, m_lexicon)))
            return std::nullopt;
        const bool binds = m_ending.modality == Modality::Shall || m_ending.modality == Modality::Binding;
        const bool isEndingAlone = m_ending.form <= EndingForm::Verb && fix->edits.size() == 1 && !fix->changes
                                   && !m_sentence.has(u"필요가", m_ending.predicate);
        fix->edits = earlierObligations() + fix->edits;
        if (binds && isEndingAlone)
            return Fix{Safety::Safe, fix->edits};
        for (const TextEdit& edit : std::as_const(fix->edits))
            fix->tradedWords += u' ' + edit.replacement;
        return fix->changing(Aspect::Force).trading(m_sentence.textOf(m_ending.predicate));
    }

private:
    // "공급하여야 하며 … 제공하여야 함" has two endings.
    TextEdits earlierObligations() const
    {
        TextEdits edits;
        for (const Action& action : m_sentence.actions.first(m_sentence.actions.size() - 1)) {
            const Token& verb = m_sentence[action.modal.first];
            if (!action.modal.isEmpty() && contracted(verb.text.toString()) != verb.text)
                edits.append({verb.span, contracted(verb.text.toString())});
        }
        return edits;
    }

    std::optional<Fix> byForm() const
    {
        if (!isFitForEnding(m_sentence, m_ending))
            return std::nullopt;
        switch (m_ending.form) {
        case EndingForm::Obligation:
            return fromObligation();
        case EndingForm::Prohibition:
            return ending(m_ending.stem + u" 안 된다"_s);
        case EndingForm::Verb:
            if (isNameOfFunction() && m_ending.modality != Modality::Binding)
                return fromName();
            return demands() ? fromVerb() : std::nullopt;
        case EndingForm::Deed:
            return fromDeed();
        case EndingForm::Possibility:
            return fromPossibility();
        case EndingForm::Need:
            return m_ending.stem.endsWith(u"기능") ? asFunction(m_ending.stem.chopped(2)) : fromNoun(u"해야 한다"_s);
        case EndingForm::Ban:
            return fromBan();
        case EndingForm::Function:
            return m_ending.verb > m_action.range.first || m_sentence[m_ending.verb].text.size() > 2
                       ? asFunction(m_sentence[m_ending.verb].text.chopped(2).toString())
                       : std::nullopt;
        default:
            return std::nullopt;
        }
    }

    Fix ending(const QString& words) const
    {
        return {Safety::Review, {{m_sentence.spanOf(m_ending.predicate), words}}};
    }

    std::optional<Fix> asFunction(const QString& before) const
    {
        const bool isOthers =
            !m_sentence.subject.isEmpty() && namesPerson(m_sentence[m_sentence.subject.end - 1], m_lexicon);
        if (isOthers)
            return std::nullopt;
        // Not 제공하는 기능을 제공해야.
        const bool repeats = nounOf(m_sentence[m_ending.verb - 1]) == u"제공";
        return ending(before + (repeats ? u"기능을 갖추어야 한다"_s : providesFunction))
            .changing(Aspect::Action | Aspect::Ability | Aspect::Actor);
    }

    // What follows the verb's ~ㄹ.
    QString ability() const
    {
        if (m_ending.isNegated)
            return u" 수 없어야 한다"_s;
        return m_wording == UsersDeed::AsFunction ? u" 수 있는 "_s + providesFunction : u" 수 있어야 한다"_s;
    }

    Fix asAbility(const Fix& fix) const
    {
        return fix.changing(m_wording == UsersDeed::AsFunction ? Aspect::Ability | Aspect::Action
                                                               : Aspects(Aspect::Ability));
    }

    bool hasEndUserAsSubject() const
    {
        const TokenRange subject = m_action.subject.isEmpty() ? m_sentence.subject : m_action.subject;
        return !subject.isEmpty() && namesPerson(m_sentence[subject.end - 1], m_lexicon) && m_doer != Doer::Supplier
               && !speaksOfProject(m_sentence);
    }

    std::optional<Fix> fromObligation() const
    {
        const QString stem = contracted(m_ending.stem);
        if (m_wording == UsersDeed::AsAbility)
            return ending(stem + u" 한다"_s);
        const QString able = u" 수 있어야"_s;
        return stem.endsWith(able) ? std::optional(asAbility(ending(stem.chopped(able.size()) + ability())))
                                   : std::nullopt;
    }

    bool demands() const
    {
        // "고객은 계정을 만들지 않는다" excuses the customer, and forbids nothing.
        const bool excuses = m_ending.modality != Modality::Binding && m_ending.isNegated && !m_ending.isAbility
                             && hasEndUserAsSubject();
        return !excuses && statesDemand(m_sentence, m_ending, m_lexicon);
    }

    // 상세 보기 and 비밀번호 찾기 are names, unless a particle shows the verb.
    bool isNameOfFunction() const
    {
        const Token& verb = m_sentence[m_ending.verb];
        return endsIn(verb, Tag::NominalEnding, {u"기"}) && m_ending.predicate.length() == 1
               && Outline(m_sentence, {m_action.range.first, m_ending.verb}, m_lexicon).isNounPhrase();
    }

    std::optional<Fix> fromName() const
    {
        const bool isWhole = m_doer == Doer::User && m_sentence.actions.size() == 1 && m_sentence.subject.isEmpty()
                             && m_sentence.topic.isEmpty() && !hasTrigger(m_sentence);
        return isWhole ? asFunction(m_sentence[m_ending.verb].text.toString() + u' ') : std::nullopt;
    }

    // The verb already is one, but its object may still lack a particle: 이력 저장함.
    std::optional<TextEdits> objectOfVerb() const
    {
        static constexpr WordList objectless{"ko-verbs-without-object"};
        const Token& verb = m_sentence[m_ending.verb];
        const Outline outline(m_sentence, {m_action.range.first, m_ending.verb}, m_lexicon);
        if (m_ending.isFinite || m_ending.modality != Modality::Descriptive || verb.isJoined
            || !m_action.object.isEmpty() || m_ending.isCopula || m_ending.isAbility || outline.noun() < 0)
            return TextEdits();
        if (m_action.isPassive)
            return m_sentence.subject.isEmpty() ? outline.completed(u"이") : TextEdits();
        // Any other noun before it may be its subject, or the start of a name: 문 열림, 개인 보관함.
        static constexpr WordList native{"ko-transitive-stems"};
        const bool takesObject =
            (isActionNoun(nounOf(verb), m_lexicon) && !m_lexicon.contains(objectless, nounOf(verb)))
            || m_lexicon.contains(native, firstMorpheme(verb).form);
        return takesObject ? outline.completed(u"을") : std::nullopt;
    }

    std::optional<Fix> fromVerb() const
    {
        static constexpr WordList holding{"ko-stative-stems"};
        const std::optional<TextEdits> object = objectOfVerb();
        const bool isCausative = m_ending.stem.endsWith(u"록 하");
        // "시스템은 화면이 꺼지도록 한다" needs both verbs, since each has its subject.
        const auto isNominative = [](const Token& word) { return endsIn(word, Tag::SubjectParticle); };
        const bool hasTwoSubjects = isCausative && namesActor(m_sentence, m_sentence.subject)
                                    && !isNominative(m_sentence[m_sentence.subject.end - 1])
                                    && (m_action.isPassive || std::ranges::any_of(m_sentence.tokens, isNominative));
        // Whoever makes it possible is not the one who is able.
        const bool enables =
            isCausative && m_ending.isAbility
            && (m_sentence.subject.isEmpty() || m_sentence.actions.size() > 1 || !hasEndUserAsSubject());
        const bool makesAnother = isCausative && std::ranges::any_of(m_sentence.tokens, [](const Token& word) {
                                      return word.is(u"하여금") || particlesOf(word) == u"에게";
                                  });
        QString stem = m_ending.shorterStem.isEmpty() || hasTwoSubjects || enables || makesAnother
                           ? m_ending.stem
                           : m_ending.shorterStem;
        if (stem.endsWith(u" 말"))
            stem.back() = u'않';
        if (!object)
            return std::nullopt;
        Fix fix = ending(stemAsObligation(m_sentence, m_ending.verb, stem, m_ending.isCopula, m_lexicon));
        const bool isPlainDeed = m_ending.modality == Modality::Descriptive && !m_ending.isAbility
                                 && !m_ending.isNegated && !m_action.isPassive && !m_ending.isCopula && !isCausative
                                 && !hasMorpheme(m_sentence[m_ending.verb], Tag::Adjective)
                                 && !m_lexicon.contains(holding, stem) && stem != u"되";
        if (m_ending.isAbility && m_wording == UsersDeed::AsFunction) {
            if (!stem.endsWith(u" 수 있"))
                return std::nullopt;
            fix = asAbility(ending(stem.chopped(4) + ability()));
        } else if (isPlainDeed && (hasEndUserAsSubject() || (m_sentence.subject.isEmpty() && m_doer == Doer::User))) {
            // What a user does is allowed, not demanded. After a trigger it may be either.
            if (hasTrigger(m_sentence) || m_doer == Doer::Unknown || m_sentence.has(u"반드시", m_sentence.all()))
                return std::nullopt;
            fix = asAbility(ending(prospectiveForm(stem, m_lexicon) + ability()));
        } else if (m_sentence.modality == Modality::Weak) {
            // 수 없다 may only admit a limitation, and what is done to a thing can happen but not be allowed.
            if (m_ending.isNegated || m_action.isPassive || !namesActor(m_sentence, m_sentence.subject))
                return std::nullopt;
            fix = fix.asking(MeaningChange::Permission);
        }
        fix.edits = *object + fix.edits;
        return fix;
    }

    // The particle that the noun before this verb takes; empty if the verb has no such noun.
    QString caseOf(QStringView deed, qsizetype noun) const
    {
        static constexpr WordList cases{"ko-verb-cases"};
        static constexpr WordList objectless{"ko-verbs-without-object"};
        static constexpr WordList destinations{"ko-destinations"};
        static constexpr WordList moving{"ko-moving-verbs"};
        const bool isDestination = m_lexicon.contains(destinations, nounOf(m_sentence[noun]));
        // 화면 전환 changes the screen, and 절전 모드 전환 goes to that mode.
        if (m_lexicon.contains(moving, deed) && deed == u"전환"
            && (!isDestination || noun <= m_action.range.first || m_sentence[noun].text.endsWith(u"화면")))
            return u"을"_s;
        // "고객센터로 페이지 이동" has its destination already.
        if (m_lexicon.contains(moving, deed))
            return isDestination && noun > m_action.range.first && !particlesOf(m_sentence[noun - 1]).endsWith(u'로')
                       ? u"으로"_s
                       : QString();
        // The dictionary does not say whether a deed takes an object.
        static constexpr WordList transitive{"ko-action-nouns"};
        const bool isDerived =
            deed.size() > 2
            && (deed.endsWith(u'화') || deed.startsWith(u'재') || CharSet(u"링팅싱킹핑깅딩").contains(deed.back()));
        if (QString particle = m_lexicon.counterpart(cases, deed); !particle.isEmpty())
            return particle;
        return m_lexicon.contains(objectless, deed) || !(isDerived || m_lexicon.contains(transitive, deed)) ? QString()
                                                                                                            : u"을"_s;
    }

    // The ending's noun as a verb that ends in `tail`, with its object put in order.
    std::optional<Fix> fromNoun(const QString& tail) const
    {
        const QStringView deed = deedIn(m_ending.stem, m_lexicon);
        const Outline outline(m_sentence, {m_action.range.first, m_ending.verb}, m_lexicon);
        if (deed.size() < m_ending.stem.size()) {
            // 자료수집 holds its own object, if the words before it leave room for one.
            static constexpr WordList adverbs{"ko-adverbial-nouns"};
            static constexpr WordList manners{"ko-manner-nouns"};
            const QString head = m_ending.stem.chopped(deed.size());
            if (m_lexicon.contains(adverbs, head) || m_lexicon.contains(manners, head))
                return withEdits(outline.completed(u"을"), head + u' ' + deed.toString() + tail);
            const bool isLone = !outline.hasOwn(Tag::ObjectParticle) && !m_sentence.has(u"및", m_action.range)
                                && !m_sentence.has(u",", m_action.range);
            if (!isLone || caseOf(deed, -1) != u"을" || m_sentence[m_ending.verb].isJoined)
                return std::nullopt;
            return ending(withParticle(head, u"을", m_lexicon) + u' ' + deed.toString() + tail).trading(head);
        }
        const QString particle = caseOf(deed, outline.noun());
        const bool isAlone = m_ending.verb <= m_sentence.clause.first && m_sentence.subject.isEmpty()
                             && m_sentence.topic.isEmpty() && m_sentence.conditions.isEmpty();
        const bool isStuck =
            m_sentence[m_ending.verb].isJoined && m_sentence[m_ending.verb - 1].kind != TokenKind::Sign;
        // Of a noun that only the dictionary calls a deed, nothing but an object or an adverb before it makes that
        // sure.
        static constexpr WordList objectless{"ko-verbs-without-object"};
        const bool isDoubtful = particle.isEmpty() && !m_lexicon.contains(objectless, deed)
                                && !outline.hasOwn(Tag::ObjectParticle)
                                && !endsIn(m_sentence[m_ending.verb - 1], Tag::Ending);
        // In "10년 보존, 삭제 불가" only the last is denied.
        const bool deniesOne = m_ending.isNegated && m_sentence[m_ending.verb - 1].is(u",");
        if (isAlone || isStuck || isDoubtful || deniesOne || outline.mayQualifyDeed()
            || (particle.isEmpty() && outline.noun() >= 0))
            return std::nullopt;
        return withEdits(outline.completed(particle.isEmpty() ? u"을"_s : particle), m_ending.stem + tail);
    }

    std::optional<Fix> withEdits(const std::optional<TextEdits>& before, const QString& words) const
    {
        if (!before)
            return std::nullopt;
        Fix fix = ending(words);
        fix.edits = *before + fix.edits;
        // An earlier action noun has become a verb as well.
        const bool addsVerb =
            std::ranges::any_of(*before, [](const TextEdit& edit) { return edit.replacement == u"하고"; });
        return addsVerb ? fix.changing(Aspect::Action).trading(u"및") : fix;
    }

    std::optional<Fix> fromDeed() const
    {
        static constexpr WordList objectless{"ko-verbs-without-object"};
        static constexpr WordList events{"ko-event-nouns"};
        const Outline outline(m_sentence, {m_action.range.first, m_ending.verb}, m_lexicon);
        const TokenRange subject = m_action.subject.isEmpty() ? m_sentence.subject : m_action.subject;
        // 경고음 미출력 may as well name a fault, unless it is said when.
        if (m_ending.isNegated)
            return m_sentence.conditions.empty() ? std::nullopt : fromNoun(u"하지 않아야 한다"_s);
        static constexpr WordList remarks{"ko-no-obligation-form"};
        if (m_lexicon.contains(events, m_ending.stem) || m_lexicon.contains(remarks, m_ending.stem + u'하'))
            return std::nullopt;
        if (hasEndUserAsSubject() || (subject.isEmpty() && m_doer == Doer::User)) {
            if (subject.isEmpty() && m_action.range.first == m_sentence.clause.first && m_sentence.topic.isEmpty()
                && m_sentence.actions.size() == 1 && outline.isNounPhrase()) {
                // "제목 입력" names a field, and a sentence would say no more.
                static constexpr WordList gestures{"ko-gestures"};
                const bool isField = m_ending.stem == u"입력" || m_sentence[m_ending.verb].is(gestures);
                const bool lacksObject = outline.noun() < 0 && m_ending.stem == deedIn(m_ending.stem, m_lexicon);
                return lacksObject
                               || (isField
                                   && (m_ending.verb < 3 || !m_sentence.quantities.isEmpty()
                                       || m_sentence.has(u"최소", m_action.range)))
                           ? std::nullopt
                           : asFunction(m_ending.stem + u' ');
            }
            const std::optional<Fix> fix = hasTrigger(m_sentence) ? std::nullopt : fromNoun(u'할' + ability());
            return fix ? std::optional(asAbility(*fix)) : std::nullopt;
        }
        // Nouns alone may be a name or a value (감사 추적, 구매, 판매), unless the verb is plainly somebody's.
        const bool hasGrammar =
            std::ranges::any_of(m_sentence.tokens,
                                [](const Token& word) {
                                    return word.depth == 0
                                           && (hasObjectParticle(word) || endsIn(word, Tag::AdverbialParticle)
                                               || endsIn(word, Tag::Ending) || endsIn(word, Tag::AdnominalEnding));
                                })
            || !m_sentence.conditions.isEmpty() || !m_sentence.topic.isEmpty() || namesActor(m_sentence, subject);
        if (!hasGrammar
            && (m_doer == Doer::Unknown || m_ending.stem == u"전환"
                || (outline.noun() < 0 && m_ending.stem == deedIn(m_ending.stem, m_lexicon))))
            return std::nullopt;
        // 상품이 목록에서 제거: the subject is what it is done to.
        const bool isDoneToSubject = !subject.isEmpty() && endsIn(m_sentence[subject.end - 1], Tag::SubjectParticle)
                                     && !namesActor(m_sentence, subject)
                                     && !m_lexicon.contains(objectless, m_ending.stem) && m_action.object.isEmpty();
        if (isDoneToSubject)
            return outline.noun() < 0 ? fromNoun(u"되어야 한다"_s) : std::nullopt;
        return fromNoun(u"해야 한다"_s);
    }

    std::optional<Fix> fromPossibility() const
    {
        // In a contract 불가 forbids.
        if (m_ending.isNegated && speaksOfProject(m_sentence))
            return std::nullopt;
        // In "사용자 설정 가능" the user sets, and is not set.
        const bool namesAgent = (canTakeParticle(m_sentence[m_ending.verb - 1], m_lexicon)
                                 && namesPerson(m_sentence[m_ending.verb - 1], m_lexicon))
                                || m_sentence.has(u"의해", m_action.range) || m_sentence.has(u"의해서", m_action.range);
        if (const std::optional<Fix> fix = namesAgent ? std::nullopt : fromNoun(u'할' + ability()))
            return asAbility(*fix);
        // 빠른 조회가 가능하다
        const bool hasParticle = endsIn(m_sentence[m_ending.verb], Tag::SubjectParticle);
        if (!hasParticle || m_wording == UsersDeed::AsFunction)
            return std::nullopt;
        return ending(m_sentence[m_ending.verb].text.toString()
                      + (m_ending.isNegated ? u" 불가능해야 한다"_s : u" 가능해야 한다"_s));
    }

    // A system does the forbidding: 제어기는 변속을 금지한다. Otherwise the deed itself is forbidden.
    std::optional<Fix> fromBan() const
    {
        static constexpr WordList ways{"ko-ways"};
        const bool hasVerb = !endsIn(m_sentence[m_ending.predicate.end - 1], Tag::Noun);
        const bool isNamed = namesActor(m_sentence, m_sentence.subject)
                             && !namesPerson(m_sentence[m_sentence.subject.end - 1], m_lexicon);
        if (hasVerb && (isNamed || (m_sentence.subject.isEmpty() && m_doer == Doer::System)))
            return ending(m_sentence.textOf({m_ending.verb, m_ending.predicate.end - 1}).toString()
                          + u" 금지해야 한다"_s);
        const qsizetype before = m_ending.verb - 1;
        const QString way = m_lexicon.counterpart(ways, m_sentence[before].text);
        if (way.isEmpty())
            return fromNoun(u"해서는 안 된다"_s);
        std::optional<TextEdits> edits =
            Outline(m_sentence, {m_action.range.first, before}, m_lexicon).completed(u"을");
        if (edits)
            edits->append({m_sentence[before].span, way});
        return withEdits(edits, m_ending.stem + u"해서는 안 된다"_s);
    }

    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
    Ending m_ending;
    const Action& m_action;
    Doer m_doer;
    UsersDeed m_wording;
};

} // namespace

std::optional<Fix> toObligation(const Sentence& sentence, Doer doer, UsersDeed wording, const Lexicon& lexicon)
{
    return Obliger(sentence, doer, wording, lexicon).fix();
}

QString connectiveAsObligation(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    const Token& word = sentence[at];
    return stemAsObligation(sentence, at, stemOf(word), predicateOf(word).is(Tag::Copula), lexicon);
}

} // namespace shallot::ko
