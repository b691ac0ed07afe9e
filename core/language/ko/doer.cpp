#include "core/language/ko/doer.h"

#include "core/language/ko/korean_words.h"

#include <QRegularExpression>

namespace shallot::ko {

namespace {

const WordList projectWords{"ko-project-words"};
const WordList contractParties{"ko-contract-parties"};

enum class Subject : quint8 { Unknown, Product, Project };

Subject subjectOfClass(QStringView itemKey, const Lexicon& lexicon)
{
    static const WordList product{"ko-product-classes"};
    static const WordList project{"ko-project-classes"};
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

bool speaksOfProject(const Sentence& sentence)
{
    // In a list of fields, 고객사 is only data.
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if ((sentence[at].is(projectWords) || sentence[at].is(contractParties)) && !sentence[at + 1].is(u","))
            return true;
    }
    return false;
}

bool isAbility(const Sentence& sentence)
{
    const QStringView predicate = sentence.textOf(sentence.predicate);
    return sentence.has(u"수", sentence.predicate) || predicate.contains(u"가능");
}

// What one action says about who does it.
class Evidence {
public:
    Evidence(const Sentence& sentence, const Action& action, const Lexicon& lexicon)
        : m_sentence(sentence), m_lexicon(lexicon), m_action(action)
    {
        // '서서히 점등'한다
        const bool isQuoted = sentence[action.verb].isJoined && sentence[action.verb - 1].isAnyOf({u"'", u"’"});
        const Token& verb = sentence[action.verb - (isQuoted ? 2 : 0)];
        QStringView noun = nounOf(verb);
        for (const QStringView tail : {u"불가능", u"가능", u"불가", u"필요", u"금지"})
            noun.chop(noun.size() > tail.size() && noun.endsWith(tail) ? tail.size() : 0);
        const QStringView deed = deedIn(noun, lexicon);
        // 보여 is of 보이다, however it was cut.
        m_isTaking =
            verb.text.startsWith(u'받') || (!noun.isEmpty() && verb.text.sliced(noun.size()).startsWith(u'받'));
        m_verb = noun.isEmpty() ? (verb.text.startsWith(u"보여") ? u"보이"_s : firstMorpheme(verb).form)
                                : (deed.isEmpty() ? noun : deed).toString();
        qsizetype object = action.object.isEmpty() ? action.verb - 1 : action.object.end - 1;
        object -= particleOf(sentence[object]) == sentence[object].text ? 1 : 0;
        while (object > 0 && (sentence[object].depth > 0 || nounOf(sentence[object]) == u"등"))
            --object;
        m_object = deed.size() < noun.size() && !deed.isEmpty() ? noun.chopped(deed.size())
                   : sentence[object].kind == TokenKind::Hangul ? nounOf(sentence[object])
                                                                : sentence[object].text;
    }

    bool verbIs(WordList list) const { return m_lexicon.contains(list, m_verb); }
    bool objectIs(WordList list) const { return m_lexicon.contains(list, m_object); }

    bool isSuppliersWork() const
    {
        static const WordList work{"ko-supplier-verbs"};
        static const WordList compliance{"ko-compliance-verbs"};
        static const WordList consulting{"ko-consulting"};
        static const WordList data{"ko-no-deliverables"};
        static const WordList deliverables{"ko-deliverables"};
        static const WordList resources{"ko-project-resources"};
        static const WordList process{"ko-process-verbs"};
        if (m_sentence[m_action.verb].is(compliance))
            return followsStandard(m_sentence, m_action.verb) || speaksOfProject(m_sentence);
        static const WordList changing{"ko-reworking-verbs"};
        static const WordList improving{"ko-improving-work"};
        static const WordList proposing{"ko-proposing-verbs"};
        static const WordList parts{"ko-product-parts"};
        if ((verbIs(changing) && m_object.endsWith(u"기능")) || (verbIs(proposing) && !objectIs(parts) && !isReaction())
            || (verbIs(improving) && !isReaction()))
            return true;
        const bool handles = verbIs(process) || verbIs(work);
        return m_sentence.has(consulting) || (verbIs(work) && !(m_verb == u"제출" && objectIs(data)))
               || (objectIs(deliverables) && !isBehaviour()) || (objectIs(resources) && handles);
    }

    bool isBehaviour() const
    {
        static const WordList behaviour{"ko-system-verbs"};
        return verbIs(behaviour);
    }

    // A trigger, a time or "automatically" leaves no room for a person.
    bool isReaction() const
    {
        static const WordList automatic{"ko-automatic-words"};
        const auto isMeasured = [](const Quantity& quantity) {
            return !quantity.isLabel && !quantity.unit().isEmpty();
        };
        return std::ranges::any_of(m_sentence.conditions, [](const Condition& c) { return !c.isInner; })
               || m_sentence.has(automatic)
               || std::ranges::any_of(m_sentence.quantities, [&](const Quantity& quantity) {
                      return isMeasured(quantity)
                             && (quantity.isTime || m_sentence[quantity.range.first + 1].kind != TokenKind::Hangul);
                  });
    }

    Doer doer(Subject subject) const
    {
        static const WordList users{"ko-user-verbs"};
        static const WordList shared{"ko-shared-verbs"};
        static const WordList process{"ko-process-verbs"};
        static const WordList offering{"ko-offering-verbs"};
        static const WordList parts{"ko-product-parts"};
        static const WordList posts{"ko-consumer-things"};
        if (isSuppliersWork())
            return Doer::Supplier;
        if (verbIs(offering) && objectIs(parts))
            return Doer::System;
        if (subject == Subject::Project)
            return verbIs(process) || verbIs(offering) ? Doer::Supplier : Doer::Unknown;
        static const WordList changing{"ko-reworking-verbs"};
        static const WordList widgets{"ko-widgets"};
        static const WordList either{"ko-either-verbs"};
        static const WordList internals{"ko-internal-things"};
        static const WordList proposing{"ko-proposing-verbs"};
        if (m_isTaking)
            return m_verb == u"입력" || m_object == u"입력" ? Doer::System : Doer::Unknown;
        // "조회 조건은 월별로 설정한다" may tell what anybody does.
        static const WordList anybodys{"ko-anybodys-verbs"};
        if (verbIs(anybodys) || (!m_sentence.topic.isEmpty() && !isBehaviour() && !isReaction()))
            return Doer::Unknown;
        if (verbIs(proposing) || (m_verb == u"작성" && objectIs(internals)))
            return isReaction() ? Doer::System : Doer::Unknown;
        // "검색 탭 추가" is work on the product.
        if (verbIs(changing) && objectIs(widgets))
            return isReaction() ? Doer::System : Doer::Unknown;
        if (verbIs(users) || (verbIs(process) && objectIs(posts)))
            return isReaction() ? Doer::Unknown : Doer::User;
        const bool isInternal =
            objectIs(internals) || (!m_object.isEmpty() && m_object.back().script() == QChar::Script_Latin);
        if (verbIs(shared))
            return !isAbility(m_sentence) && (isReaction() || isInternal || asksWhether()) ? Doer::System : Doer::User;
        // "상품 삭제" names a function, where "상품을 삭제한다" tells what the product does.
        if (verbIs(either))
            return isReaction() || isInternal || m_sentence.actions.size() > 1 || !m_action.object.isEmpty()
                           || !isBareNoun(m_sentence[m_action.verb])
                           || endsIn(m_sentence[m_action.verb], Tag::NominalEnding)
                       ? Doer::System
                       : Doer::User;
        if (isBehaviour() || verbIs(offering))
            return Doer::System;
        const bool isAboutProduct = isReaction() || objectIs(parts) || subject == Subject::Product;
        return isAboutProduct && !m_verb.isEmpty() && (m_verb.size() > 1 || isReaction()) ? Doer::System
                                                                                          : Doer::Unknown;
    }

private:
    bool asksWhether() const
    {
        const auto asks = [](const Token& word) {
            return nounOf(word).endsWith(u"여부") || endsIn(word, Tag::Ending, {u"는지", u"ㄴ지", u"은지"});
        };
        return std::ranges::any_of(m_sentence.tokens, asks);
    }

    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
    const Action& m_action;
    QString m_verb;
    QStringView m_object;
    bool m_isTaking = false; // 입력받다 is the other side of 입력하다
};

} // namespace

Doer doerOf(const Analysis& analysis, const Sentence& sentence, QStringView itemKey, const Lexicon& lexicon)
{
    Subject subject = subjectOfClass(itemKey, lexicon);
    if (speaksOfProject(sentence)
        || (subject == Subject::Unknown && std::ranges::any_of(analysis.sentences, speaksOfProject)))
        subject = Subject::Project;
    // The last verb decides, unless an earlier one is plainly somebody else's.
    const Doer last = Evidence(sentence, sentence.actions.last(), lexicon).doer(subject);
    Doer found = last;
    for (const Action& action : sentence.actions.first(sentence.actions.size() - 1)) {
        const Doer own = Evidence(sentence, action, lexicon).doer(subject);
        if (own != Doer::Unknown && last != Doer::Unknown && own != last)
            return isAbility(sentence) && own != Doer::Supplier && last != Doer::Supplier ? Doer::User : Doer::Unknown;
        found = found == Doer::Unknown && own == Doer::Supplier ? own : found;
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
    static const WordList deeds{"ko-consumer-verbs"};
    static const WordList things{"ko-consumer-things"};
    static const WordList writing{"ko-writing-verbs"};
    const Token& verb = sentence[sentence.actions.last().verb];
    const auto namesSomebody = [](const Sentence& other) { return std::ranges::any_of(other.tokens, namesPerson); };
    const auto isThing = [](const Token& word) { return Lexicon::builtIn().contains(things, nounOf(word)); };
    return (verb.is(deeds) || (verb.is(writing) && std::ranges::any_of(sentence.tokens, isThing)))
           && std::ranges::none_of(analysis.sentences, namesSomebody);
}

} // namespace shallot::ko
