#include "core/language/ko/ending.h"

#include "core/language/ko/conjugation.h"
#include "core/language/ko/korean_words.h"
#include "core/language/ko/particles.h"

namespace shallot::ko {

namespace {

const WordList noObligationForm{"ko-no-obligation-form"};

// Reads the last two words of a sentence. Each step answers only for the forms that it knows.
class EndingReader {
public:
    EndingReader(const Sentence& sentence, qsizetype last, const Lexicon& lexicon)
        : m_sentence(sentence), m_lexicon(lexicon), m_last(last), m_word(sentence[last].text),
          m_before(sentence[last - 1].kind == TokenKind::Hangul ? sentence[last - 1].text : QStringView())
    {
    }

    Ending read() const
    {
        for (const auto step : {&EndingReader::obligation, &EndingReader::auxiliary, &EndingReader::finite,
                                &EndingReader::nominal, &EndingReader::bareNoun}) {
            if (const auto ending = (this->*step)())
                return *ending;
        }
        return {Modality::None, {m_last, m_last + 1}};
    }

private:
    Ending ending(Modality modality, qsizetype words, const QString& replacement = {}) const
    {
        const TokenRange range{m_last + 1 - words, m_last + 1};
        if (replacement.isEmpty())
            return {modality, range};
        return {modality, range, {{m_sentence.spanOf(range), replacement}}};
    }

    Ending fromStem(Modality modality, qsizetype words, QStringView stem) const
    {
        return ending(modality, words,
                      stem.isEmpty() ? QString() : asObligation(m_sentence, m_last + 1 - words, stem, m_lexicon));
    }

    bool isAnyOf(std::initializer_list<QStringView> words) const
    {
        return std::ranges::find(words, m_word) != words.end();
    }

    static QString contracted(QStringView word)
    {
        // 이하여야 is the noun 이하 with the copula.
        return (word == u"이하여야" ? word.toString() : word.toString().replace(u"하여야"_s, u"해야"_s)) + u" 한다"_s;
    }

    std::optional<Ending> obligation() const
    {
        if (m_word.endsWith(u"야한다"))
            return ending(Modality::Shall, 1);
        if (m_before.endsWith(u'야') || m_before.endsWith(u"야만")) {
            if (isAnyOf({u"한다", u"합니다"})) {
                const bool isStandard = m_word == u"한다" && !m_before.endsWith(u"하여야");
                return ending(Modality::Shall, 2, isStandard ? QString() : contracted(m_before));
            }
            if (isAnyOf({u"함", u"된다", u"됨", u"됩니다", u"하며", u"하고"}))
                return ending(Modality::Binding, 2, contracted(m_before));
        }
        for (const QStringView solid : {u"야함", u"야합니다"}) {
            if (m_word.endsWith(solid))
                return ending(Modality::Binding, 1, contracted(m_word.chopped(solid.size() - 1)));
        }
        const qsizetype words = m_before == u"안" ? 2 : 1;
        const QStringView verb = m_sentence[m_last - words].text;
        if ((words == 2 || m_word.startsWith(u'안')) && (verb.endsWith(u"서는") || verb.endsWith(u'면'))) {
            if (m_word.endsWith(u"된다"))
                return ending(Modality::Shall, words + 1);
            if (m_word.endsWith(u'됨') || m_word.endsWith(u"됩니다"))
                return ending(m_word.endsWith(u'됨') ? Modality::Binding : Modality::Shall, words + 1,
                              verb.toString() + u" 안 된다"_s);
        }
        return std::nullopt;
    }

    // ~할 것, ~할 것이다, ~할 수 있다, ~할 필요가 있다, ~하도록 한다
    std::optional<Ending> auxiliary() const
    {
        const auto stemAt = [this](qsizetype back) {
            const QStringView word = m_sentence[m_last - back].text;
            return !word.isEmpty() && finalOf(word.back()) == Final::L ? stemUnderFinal(word, m_lexicon) : QString();
        };
        if (m_word == u"것" && m_before == u"말")
            return ending(Modality::Binding, 2, u"않아야 한다"_s);
        if (isAnyOf({u"것", u"것이다", u"것임", u"것입니다"})) {
            // 지원하여야 할 것 binds already.
            if (const QStringView verb = m_sentence[m_last - 2].text; m_before == u"할" && verb.endsWith(u'야'))
                return ending(Modality::Binding, 3, contracted(verb));
            const QString stem = stemAt(1);
            if (stem.isEmpty())
                return ending(Modality::Descriptive, 1);
            return fromStem(m_word == u"것" ? Modality::Binding : Modality::Future, 2, stem);
        }
        if (m_word.endsWith(u"할것"))
            return fromStem(Modality::Binding, 1, stemUnderFinal(m_word.chopped(1), m_lexicon));
        // 수 없다 may forbid, or only admit a limitation, so it is left as it is.
        if (m_before == u"수" && (m_word.startsWith(u'있') || m_word.startsWith(u'없')))
            return ending(Modality::Weak, 2, m_word.front() == u'있' ? u"수 있어야 한다"_s : QString());
        if (m_before == u"필요가" && m_word.startsWith(u'있') && !stemAt(2).isEmpty())
            return fromStem(Modality::Binding, 3, stemAt(2));
        if (m_before.size() > 2 && m_before.endsWith(u"도록") && isAnyOf({u"한다", u"함", u"합니다"}))
            return fromStem(Modality::Descriptive, 2, m_before.chopped(2));
        return std::nullopt;
    }

    std::optional<Ending> finite() const
    {
        static const WordList bounds{"ko-bound-nouns"};
        // 12 V다
        if (m_word == u"다" && m_sentence[m_last].isJoined)
            return fromStem(Modality::Descriptive, 1, u"이");
        if (m_word.size() < 2 || m_word.back() != u'다')
            return std::nullopt;
        const QStringView head = m_word.chopped(1);
        QString stem;
        if (head.endsWith(u'는') || head.endsWith(u"습니"))
            stem = head.chopped(head.back() == u'는' ? 1 : 2).toString();
        else if (head.size() > 1 && head.back() == u'니' && finalOf(head[head.size() - 2]) == Final::B)
            stem = stemUnderFinal(head.chopped(1), m_lexicon);
        else if (finalOf(head.back()) == Final::N)
            stem = stemUnderFinal(head, m_lexicon);
        else if (m_lexicon.contains(bounds, head))
            stem = head.toString() + u'이';
        else if (finalOf(head.back()) != Final::None || head.back() == u'이' || isVerbStem(head, m_lexicon))
            stem = head.toString();
        const bool isPast = !stem.isEmpty() && finalOf(stem.back()) == Final::Ss && stem.back() != u'있';
        if (isPast || m_lexicon.contains(noObligationForm, stem))
            stem.clear();
        // 줄인다 and 보인다 are verbs, though their stems end like the copula.
        if (stem.endsWith(u'이') && finalOf(head.back()) == Final::N)
            return ending(Modality::Descriptive, 1, obligationForm(stem, m_lexicon) + u" 한다"_s);
        return fromStem(Modality::Descriptive, 1, stem);
    }

    // ~함, ~됨, ~있음, ~임. 보관함 is a box, unless it has an object. ~없음 may name the fault that is looked for.
    std::optional<Ending> nominal() const
    {
        static const WordList nouns{"ko-nouns-in-m"};
        const Final final = finalOf(m_word.back());
        if ((final != Final::M && final != Final::Lm)
            || (m_lexicon.contains(nouns, m_word) && !(hasObject() && m_word.size() > 2 && m_word.endsWith(u'함'))))
            return std::nullopt;
        const QString stem = stemUnderFinal(m_word, m_lexicon);
        if (!stem.endsWith(u'이') && !isVerbStem(stem, m_lexicon))
            return std::nullopt;
        const bool hasForm = !stem.endsWith(u'없') && !m_lexicon.contains(noObligationForm, stem);
        return fromStem(Modality::Descriptive, 1, hasForm ? stem : QString());
    }

    // 기능 제공, 회로 적용 필요: the action noun takes 하다 back, and its object a particle.
    std::optional<Ending> bareNoun() const
    {
        static const WordList actionNouns{"ko-action-nouns"};
        const bool isRequest = isAnyOf({u"필요", u"요망", u"필수", u"금지"});
        const qsizetype words = isRequest ? 2 : 1;
        const QStringView noun = isRequest ? m_before : m_word;
        if (!m_lexicon.contains(actionNouns, noun) || m_last < words || m_sentence[m_last + 1 - words].isJoined)
            return std::nullopt;
        Ending result = ending(isRequest ? Modality::Binding : Modality::None, words,
                               noun.toString() + (m_word == u"금지" ? u"해서는 안 된다"_s : u"해야 한다"_s));

        static const WordList intransitive{"ko-intransitive-nouns"};
        static const WordList adverbs{"ko-adverbial-nouns"};
        qsizetype object = m_last - words;
        while (object > 0 && m_sentence[object].is(adverbs))
            --object;
        const Token& before = m_sentence[object];

        const bool takesParticle = canTakeParticle(before) && !before.is(adverbs);
        const bool isComplete =
            hasObject() || (m_lexicon.contains(intransitive, noun) && !takesParticle) || before.is(u"추후");
        // Two bare nouns are a title, and may be one term: 감사 추적.
        const bool isTitle = takesParticle && !isRequest && wordStart(m_sentence, m_last - 1) == 0;
        // In 이력 저장(최대 20건) the brackets hold part of the demand, and would end up behind the verb.
        if (isTitle || listsActions(object) || m_sentence[m_last + 1].is(u"(")
            || (!isComplete && (!takesParticle || m_lexicon.contains(intransitive, noun))))
            result.toObligation.clear();
        else if (takesParticle && !hasObjectParticle(before) && !(hasObject() && isOneClause(object)))
            result.toObligation.prepend(TextEdit::insert(
                before.span.end,
                particleAfter(m_sentence.textOf({wordStart(m_sentence, object), object + 1}), u"을", m_lexicon)));
        return result;
    }

    bool hasObject() const
    {
        return std::any_of(m_sentence.tokens.begin(), m_sentence.tokens.begin() + m_last, hasObjectParticle);
    }

    // No verb stands between the last object and the token, so that object is the final noun's: 로그를 파일 저장.
    bool isOneClause(qsizetype end) const
    {
        qsizetype at = end;
        while (at > 0 && isBareNoun(m_sentence[at]))
            --at;
        return hasObjectParticle(m_sentence[at]);
    }

    // 이동 기록, 사유 입력: each member has its own verb. Arrows and dashes make notes of it too.
    bool listsActions(qsizetype end) const
    {
        static const WordList actionNouns{"ko-action-nouns"};
        for (qsizetype at = 0; at < end; ++at) {
            const bool isListed = m_sentence[at].is(actionNouns) && m_sentence[at + 1].isAnyOf({u",", u"및", u"/"});
            if (m_sentence[at].depth == 0 && (isListed || m_sentence[at].isAnyOf({u">", u"→", u"—"})))
                return true;
        }
        return false;
    }

    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
    qsizetype m_last;
    QStringView m_word;
    QStringView m_before;
};

} // namespace

QString asObligation(const Sentence& sentence, qsizetype at, QStringView stem, const Lexicon& lexicon)
{
    if (stem.back() != u'이' || isVerbStem(stem, lexicon))
        return obligationForm(stem, lexicon) + u" 한다"_s;
    const QStringView noun = stem.chopped(1);
    const QStringView spoken = noun.isEmpty() ? sentence.textOf({wordStart(sentence, at), at}) : noun;
    return noun.toString() + particleAfter(spoken, u"이어야") + u" 한다"_s;
}

Ending endingOf(const Sentence& sentence, const Lexicon& lexicon)
{
    qsizetype last = sentence.size() - 1;
    while (last >= 0 && (sentence[last].depth > 0 || sentence[last].kind == TokenKind::Sign))
        --last;
    if (sentence[last].kind != TokenKind::Hangul)
        return {Modality::None, {std::max<qsizetype>(last, 0), last + 1}};
    return EndingReader(sentence, last, lexicon).read();
}

} // namespace shallot::ko
