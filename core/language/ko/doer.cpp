#include "core/language/ko/doer.h"

#include "core/language/ko/conditions.h"
#include "core/language/ko/korean_words.h"

#include <QRegularExpression>

namespace shallot::ko {

namespace {

constexpr WordList projectWords{"ko-project-words"};
constexpr WordList contractParties{"ko-contract-parties"};

enum class Subject : quint8 { Unknown, Product, Project };

Subject subjectOfClass(QStringView itemKey, const Lexicon& lexicon)
{
    static constexpr WordList product{"ko-product-classes"};
    static constexpr WordList project{"ko-project-classes"};
    static const QRegularExpression letters(u"[A-Za-z]+"_s);
    for (const QRegularExpressionMatch& part :
         letters.globalMatch(itemKey.sliced(itemKey.lastIndexOf(u'#') + 1).toString())) {
        if (lexicon.contains(project, part.capturedView()))
            return Subject::Project;
        if (lexicon.contains(product, part.capturedView()))
            return Subject::Product;
    }
    return Subject::Unknown;
}

bool isAbility(const Sentence& sentence)
{
    const QStringView predicate = sentence.textOf(sentence.predicate);
    return sentence.has(u"수", sentence.predicate) || predicate.contains(u"가능");
}

// The lists of resources/lexicons/ko-actors.yaml.
namespace verbs {
constexpr WordList supplier{"ko-supplier-verbs"};
constexpr WordList process{"ko-process-verbs"};
constexpr WordList behaviour{"ko-system-verbs"};
constexpr WordList user{"ko-user-verbs"};
constexpr WordList shared{"ko-shared-verbs"};
constexpr WordList either{"ko-either-verbs"};
constexpr WordList anybodys{"ko-anybodys-verbs"};
constexpr WordList offering{"ko-offering-verbs"};
constexpr WordList proposing{"ko-proposing-verbs"};
constexpr WordList reworking{"ko-reworking-verbs"};
constexpr WordList improving{"ko-improving-work"};
} // namespace verbs

namespace things {
constexpr WordList deliverables{"ko-deliverables"};
constexpr WordList resources{"ko-project-resources"};
constexpr WordList data{"ko-no-deliverables"};
constexpr WordList parts{"ko-product-parts"};
constexpr WordList widgets{"ko-widgets"};
constexpr WordList internals{"ko-internal-things"};
constexpr WordList posts{"ko-consumer-things"};
constexpr WordList marks{"ko-users-marks"};
} // namespace things

// A trigger, a measure or "automatically" leaves no room for a person.
bool isReaction(const Sentence& sentence)
{
    static constexpr WordList automatic{"ko-automatic-words"};
    const auto isMeasure = [&sentence](const Quantity& quantity) {
        return !quantity.isLabel && !quantity.unit().isEmpty()
               && (quantity.isTime || sentence[quantity.range.first + 1].kind != TokenKind::Hangul);
    };
    return hasTrigger(sentence) || sentence.has(automatic) || std::ranges::any_of(sentence.quantities, isMeasure);
}

bool asksWhether(const Token& word)
{
    return nounOf(word).endsWith(u"여부") || endsIn(word, Tag::Ending, {u"는지", u"ㄴ지", u"은지"});
}

QStringView objectNounOf(const Sentence& sentence, const Action& action)
{
    qsizetype at = action.object.isEmpty() ? action.verb - 1 : action.object.end - 1;
    at -= particleOf(sentence[at]) == sentence[at].text ? 1 : 0;
    while (at > 0 && (sentence[at].depth > 0 || nounOf(sentence[at]) == u"등"))
        --at;
    return sentence[at].kind == TokenKind::Hangul ? nounOf(sentence[at]) : sentence[at].text;
}

// What one action says about who does it.
class Evidence {
public:
    Evidence(const Sentence& sentence, const Action& action, bool reacts, const Lexicon& lexicon)
        : m_sentence(sentence), m_lexicon(lexicon), m_action(action), m_object(objectNounOf(sentence, action)),
          m_isReaction(reacts)
    {
        // '서서히 점등'한다
        const bool isQuoted = sentence[action.verb].isJoined && sentence[action.verb - 1].isAnyOf({u"'", u"’"});
        const Token& verb = sentence[action.verb - (isQuoted ? 2 : 0)];
        QStringView noun = nounOf(verb);
        m_isTaking = verb.text.sliced(noun.size()).startsWith(u'받');
        for (const QStringView tail : {u"불가능", u"가능", u"불가", u"필요", u"금지"})
            noun.chop(noun.size() > tail.size() && noun.endsWith(tail) ? tail.size() : 0);
        const QStringView deed = deedIn(noun, lexicon);
        m_verb = (deed.isEmpty() ? noun : deed).toString();
        // 보여 is of 보이다, however it was cut.
        if (noun.isEmpty())
            m_verb = verb.text.startsWith(u"보여") ? u"보이"_s : firstMorpheme(verb).form;
        if (!deed.isEmpty() && deed.size() < noun.size())
            m_object = noun.chopped(deed.size());
    }

    Doer doer(Subject subject) const
    {
        if (isSuppliersWork())
            return Doer::Supplier;
        if (verbIs(verbs::offering) && objectIs(things::parts))
            return Doer::System;
        // The customer inspects, approves and terminates in the same words.
        if (subject == Subject::Project)
            return Doer::Unknown;
        if (mayBeAnybodys())
            return Doer::Unknown;
        if (const std::optional<Doer> doer = systemOrUser())
            return *doer;
        const bool isOfFunction = subject == Subject::Product && m_verb.size() > 1 && objectIs(things::parts);
        return verbIs(verbs::behaviour) || verbIs(verbs::offering) || isOfFunction
                       || (m_isReaction && !m_verb.isEmpty())
                   ? Doer::System
                   : Doer::Unknown;
    }

private:
    bool verbIs(WordList list) const { return m_lexicon.contains(list, m_verb); }
    bool objectIs(WordList list) const { return m_lexicon.contains(list, m_object); }

    bool isSuppliersWork() const
    {
        static constexpr WordList compliance{"ko-compliance-verbs"};
        static constexpr WordList consulting{"ko-consulting"};
        if (m_sentence[m_action.verb].is(compliance))
            return followsStandard(m_sentence, m_action.verb) || speaksOfProject(m_sentence);
        const bool isByVerb =
            (verbIs(verbs::supplier) && !(m_verb == u"제출" && objectIs(things::data)))
            || (!m_isReaction && (verbIs(verbs::improving) || (verbIs(verbs::proposing) && !objectIs(things::parts))));
        const bool isByObject = (objectIs(things::deliverables) && !verbIs(verbs::behaviour))
                                || (objectIs(things::resources) && (verbIs(verbs::process) || m_verb == u"지원"))
                                || (m_object.endsWith(u"기능") && verbIs(verbs::reworking));
        return isByVerb || isByObject || m_sentence.has(consulting);
    }

    bool mayBeAnybodys() const
    {
        if (m_isTaking)
            return m_verb != u"입력" && m_object != u"입력";
        // "검색 탭 추가" and "시험 코드 작성" may be work on the product, and "조회 조건은 월별로 설정한다" anyone's
        // deed.
        const bool needsTrigger = verbIs(verbs::proposing) || (verbIs(verbs::reworking) && objectIs(things::widgets))
                                  || (m_verb == u"작성" && objectIs(things::internals))
                                  || (!m_sentence.topic.isEmpty() && !verbIs(verbs::behaviour));
        // In "좋아요 표시" the user may do the marking, or the product the showing.
        const bool isMarking = objectIs(things::marks) && verbIs(verbs::behaviour);
        return verbIs(verbs::anybodys) || ((needsTrigger || isMarking) && !m_isReaction);
    }

    // For the verbs that a user's deed may have.
    std::optional<Doer> systemOrUser() const
    {
        if (m_isTaking)
            return Doer::System;
        const bool handlesPost =
            objectIs(things::posts) && (verbIs(verbs::process) || (verbIs(verbs::either) && !m_isReaction));
        if (verbIs(verbs::user) || handlesPost)
            return m_isReaction ? Doer::Unknown : Doer::User;
        // A Latin name is a signal's or a variable's, but ON/OFF is a switch on a screen.
        const bool isLatin = !m_object.isEmpty() && m_object.back().script() == QChar::Script_Latin
                             && !m_sentence[m_action.verb - 2].is(u"/");
        const bool isSystems = m_isReaction || objectIs(things::internals) || isLatin;
        if (verbIs(verbs::shared))
            return !isAbility(m_sentence) && (isSystems || std::ranges::any_of(m_sentence.tokens, asksWhether))
                       ? Doer::System
                       : Doer::User;
        // "상품 삭제" names a function, where "상품을 삭제한다" tells what the product does.
        const bool isName = m_sentence.actions.size() == 1 && m_action.object.isEmpty()
                            && lastMorpheme(m_sentence[m_action.verb]).isNominal();
        if (verbIs(verbs::either))
            return isName && !isSystems ? Doer::User : Doer::System;
        return std::nullopt;
    }

    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
    const Action& m_action;
    QString m_verb;
    QStringView m_object;
    bool m_isReaction;
    bool m_isTaking = false; // 입력받다 is the other side of 입력하다
};

} // namespace

bool speaksOfProject(const Sentence& sentence)
{
    // In a list of fields, 고객사 is only data.
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& word = sentence[at];
        // A contract names its parties in quotes: “갑”, “수탁자”.
        const QStringView quoted =
            word.kind == TokenKind::Literal ? word.text.mid(1, word.text.size() - 2) : QStringView();
        const bool isParty = quoted == u"갑" || quoted == u"을" || sentence.lexicon().contains(contractParties, quoted);
        if ((word.is(projectWords) || word.is(contractParties) || isParty) && !sentence[at + 1].is(u","))
            return true;
    }
    return false;
}

Doer doerOf(const Analysis& analysis, const Sentence& sentence, QStringView itemKey, const Lexicon& lexicon)
{
    Subject subject = subjectOfClass(itemKey, lexicon);
    if (speaksOfProject(sentence)
        || (subject == Subject::Unknown && std::ranges::any_of(analysis.sentences, speaksOfProject)))
        subject = Subject::Project;
    const bool reacts = isReaction(sentence);
    // The last verb decides, unless an earlier one is plainly somebody else's.
    const Doer last = Evidence(sentence, sentence.actions.last(), reacts, lexicon).doer(subject);
    Doer found = last;
    for (const Action& action : sentence.actions.first(sentence.actions.size() - 1)) {
        const Doer ofAction = Evidence(sentence, action, reacts, lexicon).doer(subject);
        if (ofAction == Doer::Unknown && last == Doer::System && !reacts)
            return Doer::Unknown;
        if (ofAction != Doer::Unknown && last != Doer::Unknown && ofAction != last)
            return (isAbility(sentence) || ofAction == Doer::User) && ofAction != Doer::Supplier
                           && last != Doer::Supplier && !reacts
                       ? Doer::User
                       : Doer::Unknown;
        found = found == Doer::Unknown && ofAction == Doer::Supplier ? ofAction : found;
    }
    return found;
}

bool hasActorAsPlace(const Sentence& sentence)
{
    const Action& action = sentence.actions.first();
    for (qsizetype at = action.range.first; at < action.verb; ++at) {
        const Token& word = sentence[at];
        if (word.depth == 0 && particlesOf(word).startsWith(u"에서")
            && namesActor(sentence, {wordStart(sentence, at), nounOf(word).isEmpty() ? at : at + 1}))
            return true;
    }
    return false;
}

bool isConsumersDeed(const Analysis& analysis, const Sentence& sentence)
{
    static constexpr WordList deeds{"ko-consumer-verbs"};

    static constexpr WordList writing{"ko-writing-verbs"};
    const Token& verb = sentence[sentence.actions.last().verb];
    const auto namesSomebody = [&](const Sentence& other) {
        return std::ranges::any_of(other.tokens,
                                   [&](const Token& word) { return namesPerson(word, sentence.lexicon()); });
    };
    const auto isThing = [&](const Token& word) { return sentence.lexicon().contains(things::posts, nounOf(word)); };
    return (verb.is(deeds) || (verb.is(writing) && std::ranges::any_of(sentence.tokens, isThing)))
           && std::ranges::none_of(analysis.sentences, namesSomebody);
}

} // namespace shallot::ko
