#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/ko/korean_words.h"
#include "core/language/pattern.h"

namespace shallot {

void checkLateKoreanCondition(const Sentence& sentence, SentenceCheck& check)
{
    const TokenRange subject = sentence.subject;
    const auto late =
        std::ranges::find_if(sentence.conditions, [&](const Condition& c) { return c.range.first >= subject.end; });
    // The safety patterns keep the subject first.
    if (subject.isEmpty() || late == sentence.conditions.end() || late + 1 != sentence.conditions.end() || late->isInner
        || sentence.actions.size() != 1 || !obliges(sentence) || safetyPatternOf(sentence) != SafetyPattern::None)
        return;
    const TokenRange words = late->range;
    const Action& action = sentence.actions.first();
    // With no object of its own, the main verb may have left it inside what looks like the condition.
    const auto tokens = std::span(sentence.tokens).subspan(words.first, words.length());
    const bool mayHoldObject = action.object.isEmpty() && std::ranges::any_of(tokens, ko::hasObjectParticle);
    const bool leansBack = sentence[words.end - 1].text.endsWith(u'는') || sentence.has(en::pronouns, words)
                           || sentence.has(u"자신의", words) || sentence[words.first].isAnyOf({u"항상", u"반드시"})
                           || !purposePhrasesOf(sentence).isEmpty();
    // A sentence that opens with its subject is sound Korean. Only a short state gains by standing first.
    constexpr qsizetype longestMoved = 4;
    if (late->kind != ConditionKind::State || words.length() > longestMoved
        || ko::namesPerson(sentence[subject.end - 1], check.lexicon))
        return;
    if (words.first != subject.end || mayHoldObject || leansBack || sentence.has(u",", words)
        || sentence[subject.first - 1].kind == TokenKind::Hangul || !ko::namesActor(sentence, subject))
        return;
    const qsizetype rest = words.end + (sentence[words.end].is(u",") ? 1 : 0);
    check.report(
        {.words = words,
         .fix = Fix{Safety::Review,
                    {TextEdit::insert(sentence[subject.first].span.begin, sentence.textOf(words).toString() + u", "_s),
                     TextEdit::remove({sentence[words.first].span.begin, sentence[rest].span.begin})}}});
}

} // namespace shallot
