#include "core/language/en/english_words.h"

namespace shallot::en {

qsizetype nounPhraseEnd(const Sentence& sentence, qsizetype first)
{
    qsizetype end = first;
    while (sentence[end].is(determiners) && end < first + 2 && (end == first || sentence[first].is(u"all")))
        ++end;
    const qsizetype firstWord = end;
    for (; isNominal(sentence[end]) && !sentence.modal.contains(end); ++end) {
        const Token& word = sentence[end];
        const Token& next = sentence[end + 1];
        // In "the frames received from" and "the flag indicating the" a phrase of its own follows the noun.
        const bool governs = word.canBe(Participle | Gerund) && !word.isCapitalised() && !next.is(u"of")
                             && (next.is(determiners) || (next.is(prepositions) && !word.canBe(Noun)));
        if (end > firstWord && governs)
            break;
    }
    return end;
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
    const qsizetype verb = skipAdverbs(sentence, at + 1);
    const Token& next = sentence[verb];
    if (sentence[at].is(u"to") && next.canBe(Verb))
        return next.canBe(MostlyVerb) || !next.canBe(Noun | Adjective) || verb > at + 1
               || sentence[verb + 1].is(determiners) || sentence[verb + 1].is(u"and") || sentence[verb + 1].is(u",");
    return sentence[at].is(relatives) || sentence[at].is(u":") || modalAt(sentence, at).first != Modality::None;
}

bool holdsInnerVerb(const Sentence& sentence, TokenRange range)
{
    for (qsizetype at = range.first; at < range.end; ++at) {
        const Token& word = sentence[at];
        const Token& before = sentence[at - 1];
        const bool isVerbForm = word.canBe(Participle | Gerund) && !word.isCapitalised() && !word.canBe(Verb);
        const bool modifiesNext = isNominal(sentence[at + 1]) && (before.is(determiners) || word.canBe(Participle));
        const bool isNoun = word.canBe(Noun) && !before.is(prepositions) && !sentence[at + 1].is(determiners);
        const bool isInfinitive = word.is(u"to") && sentence[at + 1].canBe(Verb) && !sentence[at + 1].isCapitalised();
        if (opensInnerVerb(sentence, at) || isInfinitive || word.is(auxiliaries)
            || word.isAnyOf({u"how", u"what", u"where"}) || (isVerbForm && !modifiesNext && !isNoun))
            return true;
    }
    return false;
}

std::pair<Modality, TokenRange> modalAt(const Sentence& sentence, qsizetype at)
{
    static const std::array<std::pair<Modality, WordList>, 4> modals{{{Modality::Shall, WordList{"modal-shall"}},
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
    static const WordList events{"condition-event"};
    static const WordList states{"condition-state"};
    static const WordList unwanted{"condition-unwanted"};
    static const WordList lookAlikes{"no-condition"};
    static const WordList escapes{"escapes"};
    static const WordList features{"feature-words"};
    const Token& token = sentence[at];
    const bool opens = token.is(events) || token.is(states) || token.is(unwanted) || token.is(u"where");
    if (!opens || token.depth > 0 || sentence.isWithin(at, lookAlikes))
        return std::nullopt;
    if (token.is(escapes) && !isNominal(sentence[sentence.phraseAt(at, escapes).end]))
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
