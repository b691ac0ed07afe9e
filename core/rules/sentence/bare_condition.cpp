#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/conditions.h"
#include "core/language/ko/conjugation.h"
#include "core/language/ko/korean_words.h"
#include "core/rewrite/korean_edits.h"
#include "core/rewrite/korean_outline.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

// ~하면, ~이면, ~으면. The hypothetical ~다면 and ~라면 say more than "when".
bool isPlainIf(const Token& word)
{
    return ko::endsIn(word, ko::Tag::Ending, {u"면", u"으면"}) && !ko::hasMorpheme(word, ko::Tag::Tense)
           && !word.is(u"그러면");
}

// A state takes 때: On일 때, 높을 때. A deed takes the past with 경우, since the action comes after it: 수신한 경우.
QString asWhen(const Token& word, bool isCase, const Lexicon& lexicon)
{
    static constexpr WordList states{"ko-stative-stems"};
    const QString stem = ko::stemOf(word);
    const ko::Morpheme& predicate = ko::predicateOf(word);
    if (stem.isEmpty())
        return {};
    if (predicate.is(ko::Tag::Copula) && isCase)
        return ko::pastForm(stem, lexicon) + u" 경우"_s;
    if (predicate.form == u"않")
        return stem + u"은 경우"_s;
    if (predicate.form == u"있" || predicate.form == u"없"
        || (predicate.tag < ko::Tag::Adjective && lexicon.contains(states, stem)))
        return stem + u"는 경우"_s;
    return predicate.tag >= ko::Tag::Adjective ? ko::prospectiveForm(stem, lexicon) + u" 때"_s
                                               : ko::pastForm(stem, lexicon) + u" 경우"_s;
}

// Gives "신호 수신 시" its verb and its particle back. Each step answers only for the nouns that it knows.
class Expander {
public:
    Expander(const Sentence& sentence, const Condition& condition, const Lexicon& lexicon)
        : m_sentence(sentence), m_lexicon(lexicon), m_range(condition.range)
    {
        const Token& last = sentence[m_range.end - 1];
        const QStringView marker = ko::bareMarkerOf(last, lexicon);
        m_at = m_range.end - (marker == last.text ? 2 : 1);
        m_noun = (marker == last.text ? sentence[m_at].text : last.text.chopped(marker.size())).toString();
        m_particle = marker.size() > 2 && !marker.endsWith(u'는') ? marker.sliced(1) : QStringView();
    }

    TextEdits expanded() const
    {
        static constexpr WordList mishaps{"ko-mishaps"};
        static constexpr WordList happenings{"ko-happenings"};
        static constexpr WordList values{"signal-values"};
        static constexpr WordList bounds{"ko-bound-nouns"};
        const Token& word = m_sentence[m_at];
        if (m_at < m_range.first || m_noun.isEmpty())
            return {};
        if (ko::hasMorpheme(word, ko::Tag::AdnominalEnding) && finalOf(m_noun.back()) == Final::L)
            return {ending(m_noun + u" 때"_s)};
        if (word.is(values))
            return outline().noun() < 0 && !outline().hasOwn(ko::Tag::SubjectParticle)
                       ? TextEdits()
                       : withCase(u"이", m_noun + u"일 때"_s);
        if (m_lexicon.contains(bounds, m_noun))
            return withValue();
        if (word.isJoined && m_sentence[m_at - 1].kind != TokenKind::Sign)
            return {};
        if (m_lexicon.contains(mishaps, m_noun)) {
            const bool isOpen =
                !outline().hasOwn(ko::Tag::SubjectParticle) && !outline().hasOwn(ko::Tag::ObjectParticle);
            return isOpen ? TextEdits{ending(ko::withParticle(m_noun, u"이", m_lexicon) + u" 발생한 경우"_s)}
                          : TextEdits();
        }
        if (m_noun == u"경과" && endsInValue())
            return {ko::addingParticle(m_sentence, m_at - 1, u"이", m_lexicon), ending(u"경과한 경우"_s)};
        const QString form = m_lexicon.counterpart(happenings, m_noun);
        return form.isEmpty() || outline().hasOwn(ko::Tag::ObjectParticle) ? fromActionNoun() : withCase(u"이", form);
    }

private:
    ko::Outline outline() const { return {m_sentence, {m_range.first, m_at}, m_lexicon}; }

    const Quantity* valueBefore() const
    {
        const auto value =
            std::ranges::find_if(m_sentence.quantities, [this](const Quantity& q) { return q.range.end == m_at; });
        return value == m_sentence.quantities.end() ? nullptr : &*value;
    }

    bool endsInValue() const { return valueBefore() && ko::canTakeParticle(m_sentence[m_at - 1], m_lexicon); }

    // 입력 전압 18 V 초과 시, 9 V 미만 시: the noun before the value is the subject.
    TextEdits withValue() const
    {
        const bool exceeds = m_noun == u"초과";
        if (!endsInValue())
            return exceeds             ? withCase(u"을", u"초과할 때"_s)
                   : m_noun == u"이상" ? TextEdits{ending(u"이상이 발생한 경우"_s)}
                                       : TextEdits();
        TextEdits edits;
        const qsizetype subject = valueBefore()->range.first - 1;
        const bool isCount = m_sentence[m_at - 1].isAnyOf({u"회", u"번"});
        if (subject >= m_range.first && ko::canTakeParticle(m_sentence[subject], m_lexicon)
            && !outline().hasOwn(ko::Tag::SubjectParticle)
            && !m_sentence[subject].isAnyOf({u"최대", u"최소", u"when", u"if"})
            && !(isCount && m_sentence[subject].is(u"연속")))
            edits << ko::addingParticle(m_sentence, subject, u"이", m_lexicon);
        if (exceeds)
            edits << ko::addingParticle(m_sentence, m_at - 1, u"을", m_lexicon);
        return edits << ending(exceeds ? u"초과할 때"_s : m_noun + u"일 때"_s);
    }

    TextEdits fromActionNoun() const
    {
        static constexpr WordList transitive{"ko-action-nouns"};
        static constexpr WordList otherCases{"ko-verb-cases"};
        static constexpr WordList features{"feature-words"};
        static constexpr WordList deeds{"ko-peoples-deeds"};
        static constexpr WordList changes{"ko-changes"};
        static constexpr WordList objectless{"ko-verbs-without-object"};
        const qsizetype noun = outline().noun();
        const bool isOfPerson = noun >= 0 && ko::namesPerson(m_sentence[noun], m_lexicon);
        if (const QString positive = m_noun.sliced(1);
            m_noun.startsWith(u'미') && ko::isActionNoun(positive, m_lexicon)) {
            const bool isActive =
                m_lexicon.contains(objectless, positive) || isOfPerson || outline().hasOwn(ko::Tag::ObjectParticle);
            return withCase(u"이", positive + (isActive ? u"하지 않은 상태에서"_s : u"되지 않은 상태에서"_s));
        }
        if (m_sentence.has(features, m_range) && (m_noun == u"적용" || m_noun == u"장착"))
            return withCase(u"이", m_noun + u"된 상태에서"_s);
        if (!ko::isActionNoun(m_noun, m_lexicon)
            || (noun < 0 && m_at == m_range.first && m_lexicon.contains(changes, m_noun)))
            return {};
        // 사용자 요청 시 has the person who asks, and 사용자 등록 시 the one who is registered.
        if (isOfPerson && (m_lexicon.contains(deeds, m_noun) || m_lexicon.contains(objectless, m_noun)))
            return withCase(u"이", m_noun + u"할 때"_s);
        if (isOfPerson && !m_lexicon.contains(changes, m_noun))
            return {};
        if (const QString particle = m_lexicon.counterpart(otherCases, m_noun); !particle.isEmpty())
            return withCase(particle, m_noun + u"할 때"_s);
        const bool takesObject = m_lexicon.contains(transitive, m_noun) && !m_lexicon.contains(objectless, m_noun);
        return takesObject || noun < 0 ? withCase(u"을", m_noun + u"할 때"_s) : TextEdits();
    }

    TextEdit ending(const QString& words) const
    {
        const QString particle = words.endsWith(u"에서") ? m_particle.mid(1).toString() : m_particle.toString();
        return {{m_sentence[m_at].span.begin, m_sentence[m_range.end - 1].span.end}, words + particle};
    }

    TextEdits withCase(QStringView particle, const QString& words) const
    {
        static constexpr WordList manners{"ko-manner-nouns"};
        // In "정기 점검 시" the first noun says what kind of check it is, and nobody checks it.
        if (const Token& noun = m_sentence[outline().noun()];
            noun.is(manners) && !ko::isActionNoun(noun.text, m_lexicon))
            return {};
        const std::optional<TextEdits> edits = outline().completed(particle);
        // A second verb in the condition would hide where the condition starts.
        const auto addsVerb = [](const TextEdit& edit) { return edit.replacement == u"하고"; };
        return edits && std::ranges::none_of(*edits, addsVerb) ? *edits + TextEdits{ending(words)} : TextEdits();
    }

    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
    TokenRange m_range;
    qsizetype m_at = 0; // of the noun
    QString m_noun;
    QStringView m_particle; // 에도 or 에만, which the new form keeps
};

// In "Standby 모드 진입 시 전류는 5 mA 이하일 것" the limit holds in that state, not at the moment of entry.
TextEdits asStateOfLimit(const Sentence& sentence, TokenRange words)
{
    const bool isNamed = words.first > 0 && ko::canTakeParticle(sentence[words.first - 1], sentence.lexicon());
    const QString state = sentence[words.first - 1].is(u"상태") ? u"에서"_s : u" 상태에서"_s;
    return isNamed ? TextEdits{{{sentence[words.first - 1].span.end, sentence.spanOf(words).end}, state}} : TextEdits();
}

bool limitsState(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList upper{"trailing-upper-bounds"};
    static constexpr WordList lower{"trailing-lower-bounds"};
    static constexpr WordList entering{"ko-entering-verbs"};
    const Token& verb = sentence[sentence.actions.last().verb];
    const auto isTime = [](const Quantity& quantity) { return quantity.isTime; };
    return sentence[words.first].is(entering) && (verb.is(upper) || verb.is(lower))
           && std::ranges::none_of(sentence.quantities, isTime);
}

} // namespace

void checkBareCondition(const Sentence& sentence, SentenceCheck& check)
{
    for (const Condition& condition : sentence.conditions) {
        const qsizetype at = condition.range.end - 1;
        const Token& last = sentence[at];
        const QStringView marker = ko::bareMarkerOf(last, check.lexicon);
        if ((marker.isEmpty() && !isPlainIf(last)) || ko::qualifiesPlan(sentence, condition))
            continue;
        Report report{{ko::wordStart(sentence, marker == last.text && at > 0 ? at - 1 : at), at + 1},
                      marker.isEmpty() ? "if" : ""};
        const bool isCase = condition.kind == ConditionKind::Unwanted || sentence.has(u"if", condition.range);
        TextEdits edits;
        if (!marker.isEmpty())
            edits = limitsState(sentence, report.words) ? asStateOfLimit(sentence, report.words)
                                                        : Expander(sentence, condition, check.lexicon).expanded();
        else if (const QString written = asWhen(last, isCase, check.lexicon); !written.isEmpty())
            edits = {{last.span, written}};
        // "수신 시 또는 감지 시" are one condition, which a comma would cut in two.
        const auto joins = [](const Token& word) { return word.isAnyOf({u"또는", u"혹은", u"및", u"후", u"그리고"}); };
        if (!edits.isEmpty() && !ko::mayHoldDuty(sentence, condition) && !joins(sentence[at + 1])
            && !joins(sentence[condition.range.first])) {
            const bool wantsComma =
                !condition.isInner && sentence[at + 1].kind != TokenKind::Sign && !sentence[at + 1].is(u"then")
                && condition.range.first <= sentence.subject.first + (sentence.subject.isEmpty() ? sentence.size() : 0)
                && (sentence.topic.isEmpty() || condition.range.first < sentence.topic.first);
            edits.last().replacement += wantsComma ? u","_s : QString();
            // The noun gets its verb back: 오류 시 says 발생, and 미적용 says 않.
            report.fix =
                Fix{Safety::Review, edits}.trading(sentence.textOf(report.words)).trading(edits.last().replacement);
        }
        check.report(report);
    }
}

} // namespace shallot
