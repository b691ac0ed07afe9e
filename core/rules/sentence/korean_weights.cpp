#include "core/language/pattern.h"
#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/korean_stance.h"

namespace shallot::ko {

namespace {

// It tells how a thing is, and not what happens.
bool statesQuality(const Token& verb)
{
    static constexpr WordList upper{"trailing-upper-bounds"};
    static constexpr WordList lower{"trailing-lower-bounds"};
    const Morpheme& predicate = predicateOf(verb);
    const Morpheme& first = firstMorpheme(verb);
    return predicate.is(Tag::Copula) || predicate.is(Tag::Adjective) || predicate.is(Tag::AdjectiveSuffix)
           || verb.is(upper) || verb.is(lower) || (first.isPredicate() && (first.form == u"없" || first.form == u"있"));
}

// The second verb goes on with what the first has got: 파일을 읽고 그 내용을 표시한다.
bool isNextStep(const Sentence& sentence)
{
    static constexpr WordList gaining{"ko-first-steps"};
    static constexpr WordList back{"ko-back-references"};
    const Action& first = sentence.actions.first();
    const Action& second = sentence.actions.last();
    const bool gains = sentence[deedWordOf(sentence, first)].is(gaining);
    const bool refersBack = sentence.has(back, second.range);
    return bindsFirmly(sentence) ? gains && refersBack : gains || refersBack;
}

// 글을 저장하고 목록으로 이동한다 describes one reaction of a screen, with one thing acted on.
bool tellsSequence(const Sentence& sentence)
{
    static constexpr WordList driving{"ko-driving-verbs"};
    const Action& second = sentence.actions.last();
    return !bindsFirmly(sentence) && second.joiner.length() == 1 && second.subject.isEmpty() && second.object.isEmpty()
           && !sentence.has(driving);
}

// The verb follows the connective at once, and so acts on the same thing.
bool sharesObject(const Sentence& sentence, const Action& second)
{
    const Token& next = sentence[second.joiner.end];
    return lastMorpheme(sentence[second.joiner.first]).form == u"고"
           && (predicateOf(next).isPredicate() || deedWordOf(sentence, second) == second.joiner.end)
           && (!endsIn(next, Tag::AdnominalEnding) || sentence[second.joiner.end + 1].is(u"수"));
}

} // namespace

const char* variantOfChain(const Sentence& sentence)
{
    static constexpr WordList phrases{"ko-no-deeds"};
    const QList<Action>& actions = sentence.actions;
    const Action& first = actions.first();
    const Action& last = actions.last();
    const auto bindsItself = [&last](const Action& action) { return &action != &last && !action.modal.isEmpty(); };
    const bool isPair = actions.size() == 2;
    if (std::ranges::any_of(actions, bindsItself))
        return bindsFirmly(sentence) ? "duties" : "pair";
    // 프로필을 열고 수정할 수 있다 is one function, and 빠르고 편리하게 one manner.
    const bool isBare = sharesObject(sentence, last);
    if (isPair && (sentence[first.verb].is(phrases) || (isBare && offersAbility(sentence))))
        return nullptr;
    const auto isConditioned = [&](const Action& one) { return &one != &first && hasOwnCondition(sentence, one); };
    if (std::ranges::any_of(actions, isConditioned))
        return bindsFirmly(sentence) ? "clauses" : "loose-clauses";
    if (isPair && (isBare || isNextStep(sentence) || tellsSequence(sentence)))
        return "one-deed";
    const auto hasObject = [](const Action& action) { return !action.object.isEmpty(); };
    return bindsFirmly(sentence) && std::ranges::count_if(actions, hasObject) > 2 ? "actions" : "pair";
}

// 수정하거나 삭제할 수 있다 offers both.
const char* variantOfChoice(const Sentence& sentence)
{
    static constexpr WordList driving{"ko-driving-verbs"};
    const auto isDriven = [&](const Action& action) { return sentence[action.verb].is(driving); };
    const bool isOffer = offersAbility(sentence) || hasHumanSubject(sentence);
    return !isOffer && (bindsFirmly(sentence) || std::ranges::any_of(sentence.actions, isDriven)) ? "choice" : "";
}

const char* variantOfEscape(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList needs{"unnamed-conditions"};
    // The ending of 보장되도록, which a line break has cut off.
    if (sentence[words.first].is(u"되도록")
        && (sentence[words.first].isJoined || isBareNoun(sentence[words.first - 1])))
        return nullptr;
    if (!sentence.has(needs, words))
        return endsInVerb(sentence) && sentence[words.first].depth == 0 ? "" : "softening";
    // 필요 시 파일을 첨부할 수 있다 leaves it to the user.
    return offersAbility(sentence) && !bindsFirmly(sentence) ? "at-will" : "unnamed-condition";
}

const char* variantOfPassive(const Sentence& sentence, const Action& action)
{
    static constexpr WordList machines{"ko-machine-nouns"};
    static constexpr WordList tasks{"ko-task-verbs"};
    static constexpr WordList driving{"ko-driving-verbs"};
    const Token& verb = sentence[action.verb];
    if (!bindsFirmly(sentence) || sentence.isNegated || namesActor(sentence, sentence.subject))
        return "actor-implied";
    if (verb.is(tasks))
        return "no-actor";
    return verb.is(driving) || sentence.has(machines) ? "unallocated" : "actor-implied";
}

const char* variantOfTimeWord(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList later{"ko-later-times"};
    static constexpr WordList lasting{"lasting-times"};
    static constexpr WordList change{"ko-later-changes"};
    static constexpr WordList deferrals{"ko-deferrals"};
    static constexpr WordList termsOfArt{"terms-of-art"};
    const qsizetype at = words.first;
    const Token& word = sentence[at];
    if (sentence.isWithin(at, termsOfArt) || sentence.isWithin(at, deferrals))
        return nullptr;
    // 나중에 확인할 수 있다 is whenever the user likes.
    if (standsBeside(sentence, at) || isInModifier(sentence, at) || (word.is(later) && offersAbility(sentence)))
        return "in-passing";
    // 향후 일정 is the name of a thing.
    if (word.is(later))
        return isBareNoun(sentence[at + 1]) && !sentence.has(change, {at + 1, at + 4}) ? "in-passing" : "blurred";
    const bool isLive = word.text.startsWith(u"실시간");
    if (!endsInVerb(sentence) || word.depth > 0 || sentence.isInCondition(at) || needsNoResponseTime(sentence))
        return !isLive && bindsFirmly(sentence) && word.depth == 0 && !sentence.isInCondition(at) ? "" : "blurred";
    return isLive || ((word.is(lasting) || word.is(u"자주")) && !bindsFirmly(sentence)) ? "live" : "performance";
}

const char* variantOfUntimed(const Sentence& sentence)
{
    static constexpr WordList driving{"ko-driving-verbs"};
    static constexpr WordList machines{"ko-machine-nouns"};
    static constexpr WordList lasting{"ko-lasting-verbs"};
    const Token& verb = sentence[sentence.actions.last().verb];
    if (statesQuality(verb) || verb.is(lasting))
        return nullptr;
    const auto isDriven = [&](const Action& action) { return sentence[action.verb].is(driving); };
    const bool reacts = std::ranges::any_of(sentence.actions, isDriven) || sentence.has(machines);
    return reacts && !offersAbility(sentence) ? "" : "occasion";
}

} // namespace shallot::ko
