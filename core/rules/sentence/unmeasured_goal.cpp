#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
#include "core/language/pattern.h"

namespace shallot {

namespace {

// "minimise the losses" always; "reduce" only of a cost that is lowered for good, and not of a speed that is set.
bool isGoal(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList goals{"goal-verbs"};
    static constexpr WordList qualities{"improved-nouns"};
    if (!isMainVerb(sentence, at) || sentence.has(u"window", sentence.actions.first().object))
        return false;
    const bool changes = sentence[at].isAnyOf({u"reduce", u"increase", u"decrease", u"lower", u"extend", u"shorten"});
    return sentence[at].is(goals)
           || (changes && sentence.conditions.isEmpty()
               && sentence[sentence.actions.first().object.end - 1].is(qualities));
}

// "be quieter", "be more readable", "offer the best image": compared with nothing.
TokenRange degreeAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList degrees{"unmeasured-degrees"};
    static constexpr WordList extremes{"extreme-degrees"};
    static constexpr WordList qualities{"improved-nouns"};
    static constexpr WordList termsOfArt{"terms-of-art"};
    static constexpr WordList vague{"vague"};
    const Token& word = sentence[at];
    const bool followsBe = sentence[at - 1].is(u"be");
    const bool isCompound = followsBe && word.isAnyOf({u"more", u"less"}) && sentence[at + 1].is(WordTag::Adjective)
                            && !sentence[at + 1].is(vague);
    const bool isDegree =
        word.is(degrees) && !sentence[at + 1].is(u"of") && (followsBe || !word.folded.endsWith(u"er"));
    const bool isExtreme = word.is(extremes) && sentence.has(qualities, {at + 1, en::nounPhraseEnd(sentence, at)});
    if (!(isCompound || isDegree || isExtreme) || word.isCapitalised() || sentence.has(u"than", {at, sentence.size()})
        || sentence.isWithin(at, termsOfArt) || sentence.isInCondition(at) || sentence[at - 1].is(u"or"))
        return {};
    // R20 has the words of a purpose.
    const bool isPurpose =
        std::ranges::any_of(purposePhrasesOf(sentence), [at](TokenRange p) { return p.contains(at); });
    return isPurpose ? TokenRange{} : TokenRange{at, at + (isCompound ? 2 : 1)};
}

const char* variantOfGoal(const Sentence& sentence)
{
    const bool needsTime = !needsNoResponseTime(sentence);
    if (!en::isFirmDemand(sentence))
        return needsTime ? "performance-in-passing" : "in-passing";
    return needsTime ? "performance-wish" : "wish";
}

} // namespace

void checkUnmeasuredGoal(const Sentence& sentence, SentenceCheck& check)
{
    const auto isFigure = [&](const Quantity& q) { return !q.isLabel && !sentence.isInCondition(q.range.first); };
    if (!obliges(sentence) || std::ranges::any_of(sentence.quantities, isFigure))
        return;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const TokenRange words = isGoal(sentence, at) ? TokenRange{at, at + 1} : degreeAt(sentence, at);
        if (!words.isEmpty())
            check.report({words, variantOfGoal(sentence)});
    }
}

} // namespace shallot
