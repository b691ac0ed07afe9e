#include "core/language/en/english_words.h"

namespace shallot::en {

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
