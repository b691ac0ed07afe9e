#include "core/rules/sentence/sentence_rules.h"

#include "core/base/message.h"
#include "core/language/en/english_words.h"
#include "core/rewrite/slots.h"

namespace shallot {

namespace {

bool hasActorForSubject(const Sentence& sentence)
{
    static constexpr WordList actors{"actor-nouns"};
    return !sentence.subject.isEmpty()
           && (sentence.has(actors, sentence.subject) || sentence[sentence.subject.first].isAcronym());
}

TokenRange verbThatNeedsObject(const Sentence& sentence, const Action& action)
{
    static constexpr WordList transitive{"transitive-verbs"};
    static constexpr WordList controllers{"controller-nouns"};
    // A lamp turns on by itself; a controller turns something on.
    const bool switches = sentence[action.verb].isAnyOf({u"turn", u"switch"})
                          && sentence[action.verb + 1].is(en::verbParticles) && subjectHead(sentence).is(controllers)
                          && (sentence.subject.length() == 1 || sentence[sentence.subject.end - 2].is(u"the"));
    const TokenRange verb{action.verb, action.verb + (switches ? 2 : 1)};
    qsizetype next = verb.end;
    if (sentence[next].is(u"within") && sentence[next + 1].kind == TokenKind::Number)
        next = en::nounPhraseEnd(sentence, next + 1);
    const bool nothingFollows = (next >= sentence.wordsEnd() && !sentence[next].is(u":"))
                                || (sentence[next].isAnyOf({u"when", u"if", u"while"}) && next > verb.end);
    return (switches || sentence[action.verb].is(transitive)) && nothingFollows ? verb : TokenRange{};
}

} // namespace

void checkMissingObject(const Sentence& sentence, SentenceCheck& check)
{
    if (!obliges(sentence) || sentence.leadsList || sentence.actions.size() != 1 || sentence.actions.first().isPassive)
        return;
    const Action& action = sentence.actions.first();
    if (sentence.isKorean()) {
        static constexpr WordList transitive{"transitive-verbs"};
        // With a topic and no other words, as in 제어기는 송신해야 한다, there is nothing that could be the object.
        const bool isAlone = action.verb == action.range.first || sentence[action.verb - 1].is(u"이내에");
        if (sentence[action.verb].is(transitive) && action.object.isEmpty() && isAlone && hasActorForSubject(sentence))
            check.report({.words = {action.verb, action.verb + 1},
                          .slot = {TextEdit::insert(sentence[action.verb].span.begin,
                                                    say("slot.object", sentence.language) + u' ')}});
    } else if (const TokenRange verb = verbThatNeedsObject(sentence, action); !verb.isEmpty()) {
        check.report({.words = verb, .slot = slotAfter(sentence, verb, "slot.object")});
    }
}

} // namespace shallot
