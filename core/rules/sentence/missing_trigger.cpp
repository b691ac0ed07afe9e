#include "core/rules/sentence/sentence_rules.h"

#include "core/base/message.h"
#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
#include "core/rewrite/words.h"

namespace shallot {

namespace {

// "within 1 s of the crash", "at 02:00", "each frame that fails", "on request": words that say when after all.
bool impliesOccasion(const Sentence& sentence, TokenRange verb)
{
    static constexpr WordList occasions{"occasion-words"};
    static constexpr WordList escapes{"escapes"};
    if (sentence.has(escapes) || sentence.has(en::abilities))
        return true;
    if (sentence.isKorean())
        return sentence.has(occasions);
    const TokenRange rest{verb.end + (sentence[verb.end].is(en::verbParticles) ? 1 : 0), sentence.wordsEnd()};
    const qsizetype deadline = sentence.find(u"within", rest);
    return sentence.has(occasions, rest) || sentence.has(u"of", {deadline, rest.end})
           || en::holdsInnerVerb(sentence, rest);
}

} // namespace

void checkMissingTrigger(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList oneOff{"one-off-verbs"};
    if (!obliges(sentence) || sentence.isNegated || !sentence.conditions.isEmpty() || sentence.subject.first > 0
        || hasHumanSubject(sentence) || hasEmptySubject(sentence) || sentence.leadsList)
        return;
    // An earlier sentence may have given the occasion, and what merely can be done needs none.
    if (!sentence.isKorean() && (&sentence != check.analysis.sentences.constData() || !en::isFirmDemand(sentence)))
        return;
    const Action& action = sentence.actions.first();
    const TokenRange verb = sentence.phraseAt(action.verb, oneOff);
    if (verb.isEmpty() || action.isPassive || impliesOccasion(sentence, verb))
        return;
    const TextEdit trigger = TextEdit::insert(sentence[0].span.begin, say("slot.trigger", sentence.language) + u' ');
    const bool losesCapital = asInner(sentence, {0, std::min<qsizetype>(2, sentence.size())}).front().isLower();
    check.report(
        {.words = verb, .slot = TextEdits{trigger} + (losesCapital ? uncapitalised(sentence[0]) : TextEdits())});
}

} // namespace shallot
