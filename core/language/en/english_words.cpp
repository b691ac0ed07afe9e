#include "core/language/en/english_words.h"

#include "core/language/en/word_classes.h"

namespace shallot::en {

QString baseOfPresent(const Token& verb)
{
    return verb.canBe(Verb) && !verb.canBe(ThirdPerson) ? verb.folded.toString() : baseOfThirdPerson(verb.folded);
}

bool opensWithLeadIn(const Sentence& sentence)
{
    static constexpr WordList openers{"lead-ins"};
    const Token& first = sentence[0];
    return conditionAt(sentence, 0) || first.is(prepositions) || first.is(openers) || isPlainAdverb(first);
}

qsizetype leadInEnd(const Sentence& sentence)
{
    if (!opensWithLeadIn(sentence))
        return 0;
    for (qsizetype at = 1; at < sentence.wordsEnd(); ++at) {
        if (isClauseBreak(sentence[at]))
            return at + (sentence[at + 1].is(u"then") ? 2 : 1);
    }
    return 0;
}

qsizetype nounPhraseEnd(const Sentence& sentence, qsizetype first)
{
    return sentence.nounPhraseAt(first).end;
}

qsizetype fullNounPhraseEnd(const Sentence& sentence, qsizetype first)
{
    qsizetype end = nounPhraseEnd(sentence, first);
    while (end > first && sentence[end].is(u"of") && nounPhraseEnd(sentence, end + 1) > end + 1)
        end = nounPhraseEnd(sentence, end + 1);
    return end;
}

bool opensInnerVerb(const Sentence& sentence, qsizetype at)
{
    const Token& token = sentence[at];
    if (token.is(u"to"))
        return sentence[skipAdverbs(sentence, at + 1)].isSurely(WordTag::Verb);
    return token.is(relatives) || token.is(u":") || token.is(WordTag::Modal);
}

bool holdsInnerVerb(const Sentence& sentence, TokenRange range)
{
    for (qsizetype at = range.first; at < range.end; ++at) {
        const Token& word = sentence[at];
        const bool mayBeVerb =
            !word.isTagSure && !sentence[at - 1].is(WordTag::Conjunction) && !sentence[at - 1].is(u",");
        if (opensInnerVerb(sentence, at) || isVerbal(word) || mayBeVerb
            || word.isAnyOf({u"how", u"what", u"where", u"using", u"including"}))
            return true;
    }
    return false;
}

std::pair<Modality, TokenRange> modalAt(const Sentence& sentence, qsizetype at)
{
    static constexpr std::array<std::pair<Modality, WordList>, 4> modals{
        {{Modality::Shall, WordList{"modal-shall"}},
         {Modality::Binding, WordList{"modal-binding"}},
         {Modality::Weak, WordList{"modal-weak"}},
         {Modality::Future, WordList{"modal-future"}}}};
    const Token& token = sentence[at];
    // The CAN bus, the month of May, "the need to".
    const bool isNoun = token.text == u"CAN" || (token.text == u"May" && at > 0) || sentence[at - 1].is(u"the")
                        || sentence[at - 1].text == u"a";
    for (const auto& [modality, list] : modals) {
        if (token.is(list) && (!isNoun || modality == Modality::Shall))
            return {modality, sentence.phraseAt(at, list)};
    }
    return {Modality::None, {at, at}};
}

std::optional<ConditionKind> conditionAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList events{"condition-event"};
    static constexpr WordList states{"condition-state"};
    static constexpr WordList unwanted{"condition-unwanted"};
    static constexpr WordList lookAlikes{"no-condition"};
    static constexpr WordList escapes{"escapes"};
    static constexpr WordList features{"feature-words"};
    const Token& token = sentence[at];
    const bool opens = token.is(events) || token.is(states) || token.is(unwanted) || token.is(u"where");
    if (!opens || token.depth > 0 || sentence.isWithin(at, lookAlikes))
        return std::nullopt;
    if (token.is(escapes) && !mayBeNominal(sentence[sentence.phraseAt(at, escapes).end]))
        return std::nullopt;
    if (token.is(events))
        return ConditionKind::Event;
    if (token.is(unwanted))
        return ConditionKind::Unwanted;
    if (token.is(states))
        return ConditionKind::State;
    TokenRange clause{at, at + 1};
    while (clause.end < sentence.size() && !sentence[clause.end].is(u",") && !sentence[clause.end].is(u"shall"))
        ++clause.end;
    return sentence.has(features, clause) ? ConditionKind::Optional : ConditionKind::State;
}

} // namespace shallot::en
