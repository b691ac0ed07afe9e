#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/conjugation.h"
#include "core/language/ko/korean_words.h"
#include "core/language/ko/particles.h"
#include "core/rewrite/korean_edits.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

// ~하면, ~이면, ~으면. The hypothetical ~다면 and ~라면 say more than "when".
bool isPlainIf(const Token& word)
{
    return word.kind == TokenKind::Hangul && word.text.endsWith(u'면') && word.text.size() > 1
           && !word.text.endsWith(u"라면") && !word.text.endsWith(u"다면") && !word.is(u"그러면");
}

// 수신하면 gives 수신할 때, 없으면 없을 때, On이면 On일 때; a case that must be dealt with takes 경우. Empty if the
// word is no known verb.
QString asWhen(QStringView word, bool isCase, const Lexicon& lexicon)
{
    static const WordList bounds{"ko-bound-nouns"};
    QString stem = word.chopped(1).toString();
    if (lexicon.contains(bounds, stem))
        stem += u'이';
    if (stem.back() != u'이' && stem.back() != u'으' && !ko::isVerbStem(stem, lexicon))
        return {};
    static const WordList states{"ko-state-stems"};
    const bool takesCase = isCase && !lexicon.contains(states, stem) && CharSet(u"하되이").contains(stem.back());
    stem.back() = Syllable(stem.back()).with(takesCase ? Final::N : Final::L);
    return stem + (takesCase ? u" 경우"_s : u" 때"_s);
}

// Gives "신호 수신 시" its verb and its particle back. Each step answers only for the nouns that it knows.
class Expander {
public:
    Expander(const Sentence& sentence, const Condition& condition, const Lexicon& lexicon)
        : m_sentence(sentence), m_lexicon(lexicon), m_range(condition.range)
    {
        const Token& last = sentence[m_range.end - 1];
        const QStringView marker = ko::bareMarkerOf(last.text);
        m_at = m_range.end - (marker == last.text ? 2 : 1);
        m_noun = marker == last.text ? sentence[m_at].text : last.text.chopped(marker.size());
        m_particle = marker.size() > 2 && !marker.endsWith(u'는') ? marker.sliced(1) : QStringView();
    }

    TextEdits expanded() const
    {
        static const WordList mishaps{"ko-mishaps"};
        static const WordList happenings{"ko-happenings"};
        static const WordList values{"signal-values"};
        if (m_at < m_range.first || m_noun.isEmpty())
            return {};
        const QString noun = m_noun.toString();
        if (noun.endsWith(u'할') || noun.endsWith(u'될')
            || (noun.size() > 1 && (noun.endsWith(u"있을") || noun.endsWith(u"없을") || noun.endsWith(u"않을"))))
            return {ending(noun + u" 때"_s)};
        if (m_sentence[m_at].is(values))
            return withCase(u"이", noun + u"일 때"_s, true);
        if (m_sentence[m_at].isJoined)
            return {};
        if (m_lexicon.contains(mishaps, noun))
            return {ending(ko::withParticle(noun, u"이", m_lexicon) + u" 발생한 경우"_s)};
        if (const QString form = m_lexicon.counterpart(happenings, noun); !form.isEmpty())
            return withCase(u"이", form);
        return fromActionNoun(noun);
    }

private:
    TextEdits fromActionNoun(const QString& noun) const
    {
        static const WordList actionNouns{"ko-action-nouns"};
        static const WordList otherCases{"ko-verb-cases"};
        static const WordList features{"feature-words"};
        static const WordList people{"people"};
        static const WordList deeds{"ko-peoples-deeds"};
        if (noun.startsWith(u'미') && m_lexicon.contains(actionNouns, noun.sliced(1)))
            return withCase(u"이", noun.sliced(1) + u"되지 않은 상태에서"_s);
        if (m_sentence.has(features, m_range) && (noun == u"적용" || noun == u"장착"))
            return withCase(u"이", noun + u"된 상태에서"_s);
        const QString particle = m_lexicon.counterpart(otherCases, noun);
        if (particle.isEmpty() && !m_lexicon.contains(actionNouns, noun))
            return {};
        const bool isDoneByPerson = m_sentence[m_at - 1].is(people) && m_lexicon.contains(deeds, noun);
        const QStringView own = particle.isEmpty() ? u"을" : QStringView(particle);
        TextEdits edits = withCase(isDoneByPerson ? u"이" : own, noun + u"할 때"_s);
        // 입력 전압 18 V 초과 시: the noun before the value is the subject.
        const auto value =
            std::ranges::find_if(m_sentence.quantities, [this](const Quantity& q) { return q.range.end == m_at; });
        if (noun == u"초과" && value != m_sentence.quantities.end() && isBare(value->range.first - 1))
            edits.prepend(ko::addingParticle(m_sentence, value->range.first - 1, u"이", m_lexicon));
        return edits;
    }

    bool isBare(qsizetype at) const
    {
        const Token& word = m_sentence[at];
        const bool isKeyword = word.isAnyOf({u"when", u"if", u"while", u"where"});
        return at >= m_range.first && !isKeyword && ko::canTakeParticle(word);
    }

    TextEdit ending(const QString& words) const
    {
        const QString particle = words.endsWith(u"에서") ? m_particle.mid(1).toString() : m_particle.toString();
        return {{m_sentence[m_at].span.begin, m_sentence[m_range.end - 1].span.end}, words + particle};
    }

    // The bare noun before the verb takes the particle, unless the clause has a word in that case already.
    TextEdits withCase(QStringView particle, const QString& words, bool needsNoun = false) const
    {
        static const WordList adverbs{"ko-adverbial-nouns"};
        static const WordList changes{"ko-changes"};
        const auto isCount = [this](qsizetype at) {
            return m_sentence[at - 1].kind == TokenKind::Number && m_sentence[at].isAnyOf({u"회", u"번"});
        };
        qsizetype at = m_at - 1;
        while (at >= m_range.first && (m_sentence[at].is(adverbs) || isCount(at)))
            at -= isCount(at) ? 2 : 1;
        const auto hasThatCase = [&](const Token& word) {
            const QStringView own = ko::isBareNoun(word) ? QStringView() : ko::particleOf(word);
            return !own.isEmpty() && ko::particleAfter(u"곰", own) == particle;
        };
        const auto tokens = std::span(m_sentence.tokens).subspan(m_range.first, m_at - m_range.first);
        // What is exceeded stands right before the verb, whatever object a purpose before it has.
        const bool followsValue = m_noun == u"초과" && isBare(at);
        if (!followsValue && std::ranges::any_of(tokens, hasThatCase))
            return {ending(words)};
        if (isBare(at))
            return {ko::addingParticle(m_sentence, at, particle, m_lexicon), ending(words)};
        // After 의 or an adjective the noun cannot turn into a verb.
        const QStringView before = at < m_range.first ? QStringView() : m_sentence[at].text;
        const bool isModified =
            (!before.isEmpty() && m_sentence[at].kind == TokenKind::Hangul && ko::isBareNoun(m_sentence[at]))
            || before.endsWith(u'의') || before.endsWith(u'한') || before.endsWith(u'된') || before.endsWith(u'는')
            || before == u"및" || before == u",";
        return needsNoun || isModified || m_lexicon.contains(changes, m_noun) ? TextEdits() : TextEdits{ending(words)};
    }

    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
    TokenRange m_range;
    qsizetype m_at = 0; // of the noun
    QStringView m_noun;
    QStringView m_particle; // 에도 or 에만, which the new form keeps
};

// ~시 may modify a noun, or name the state in which a limit holds: Standby 진입 시 전류는 5 mA 이하일 것.
bool mayBeNoTrigger(const Sentence& sentence, TokenRange words)
{
    static const WordList plans{"ko-plan-nouns"};
    static const WordList upper{"trailing-upper-bounds"};
    static const WordList lower{"trailing-lower-bounds"};
    const Token& verb = sentence[sentence.actions.last().verb];
    const bool isEntry =
        sentence[words.first].text.startsWith(u"진입") || sentence[words.first].text.startsWith(u"전환");
    return (!sentence[words.end].is(u",") && sentence.has(plans, {words.end, sentence.modal.first}))
           || (isEntry && (verb.is(upper) || verb.is(lower)));
}

} // namespace

void checkBareCondition(const Sentence& sentence, Reporter& reporter)
{
    for (const Condition& condition : sentence.conditions) {
        const qsizetype at = condition.range.end - 1;
        const Token& last = sentence[at];
        const bool isBare = last.kind == TokenKind::Hangul && !ko::bareMarkerOf(last.text).isEmpty();
        if (!isBare && !isPlainIf(last))
            continue;
        const bool standsAlone = ko::bareMarkerOf(last.text) == last.text;
        Report report{{ko::wordStart(sentence, standsAlone && at > 0 ? at - 1 : at), at + 1}, isBare ? "" : "if"};
        const bool isCase = condition.kind == ConditionKind::Unwanted || sentence.has(u"if", condition.range);
        TextEdits edits;
        if (isBare)
            edits = Expander(sentence, condition, reporter.lexicon).expanded();
        else if (const QString written = asWhen(last.text, isCase, reporter.lexicon); !written.isEmpty())
            edits = {{last.span, written}};
        if (!edits.isEmpty() && !(isBare && mayBeNoTrigger(sentence, report.words))) {
            const bool wantsComma =
                !condition.isInner && sentence[at + 1].kind != TokenKind::Sign && !sentence[at + 1].is(u"then")
                && condition.range.first <= sentence.subject.first + (sentence.subject.isEmpty() ? sentence.size() : 0);
            edits.last().replacement += wantsComma ? u","_s : QString();
            // The noun gets its verb back: 오류 시 says 발생, and 미적용 says 않.
            report.fix =
                Fix{Safety::Review, edits}.trading(sentence.textOf(report.words)).trading(edits.last().replacement);
        }
        reporter.report(report);
    }
}

} // namespace shallot
