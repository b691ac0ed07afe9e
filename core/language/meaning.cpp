#include "core/language/meaning.h"

#include "core/language/en/english_words.h"

namespace shallot {

bool hasEmptySubject(const Sentence& sentence)
{
    const TokenRange subject = sentence.subject;
    if (sentence.isKorean() || subject.length() != 1 || sentence.actions.isEmpty())
        return false;
    const Action& action = sentence.actions.first();
    const Token& after = sentence[action.verb + (action.isPassive ? 1 : 2)];
    const bool isCopula = action.isPassive || sentence[action.verb].isAnyOf({u"be", u"is"});
    // In "it may be used to …" and "it shall be checked for …" it is a thing.
    const bool takesInfinitive =
        !action.isPassive
        || sentence[action.verb].isAnyOf({u"required", u"allowed", u"permitted", u"recommended", u"forbidden"});
    const bool clauseFollows =
        (takesInfinitive && after.isAnyOf({u"to", u"for"})) || after.isAnyOf({u"if", u","}) || after.is(en::relatives);
    return sentence[subject.first].is(u"there") || (sentence[subject.first].is(u"it") && isCopula && clauseFollows);
}

const Token& subjectHead(const Sentence& sentence)
{
    const TokenRange subject = sentence.subject;
    if (subject.isEmpty())
        return sentence[-1];
    if (sentence.isKorean())
        return sentence[subject.end - 1];
    return sentence[std::clamp(en::nounPhraseEnd(sentence, subject.first), subject.first + 1, subject.end) - 1];
}

bool hasHumanSubject(const Sentence& sentence)
{
    static constexpr WordList people{"people"};
    const Token& head = subjectHead(sentence);
    // A lamp driver is a circuit.
    const qsizetype driver = head.is(u"driver") ? sentence.find(u"driver", sentence.subject) : 0;
    const Token& kind = sentence[driver - 1];
    return head.is(people)
           && !(en::isNominal(kind) && !kind.isAnyOf({u"train", u"lead", u"bus", u"truck", u"vehicle"}));
}

bool givesTime(const Sentence& sentence)
{
    static constexpr WordList deadlines{"deadline-words"};
    const auto timesAction = [&](const Quantity& quantity) {
        return quantity.isTime && (quantity.range.first > sentence.subject.first || sentence.isKorean())
               && (!sentence.isInCondition(quantity.range.first) || sentence[quantity.range.first - 1].is(u"after"));
    };
    return std::ranges::any_of(sentence.quantities, timesAction) || sentence.has(deadlines);
}

bool sustains(const Sentence& sentence)
{
    static constexpr WordList sustaining{"sustaining-verbs"};
    return !sentence.actions.isEmpty() && sentence[sentence.actions.last().verb].is(sustaining);
}

bool describesDocument(const Sentence& sentence)
{
    static constexpr WordList parts{"ko-document-subjects"};
    static constexpr WordList describing{"ko-describing-verbs"};
    return sentence.modality == Modality::Descriptive && sentence[0].is(parts)
           && sentence.has(describing, {sentence.modal.first - 1, sentence.modal.end});
}

bool obliges(const Sentence& sentence)
{
    if (sentence.actions.isEmpty() || sentence.modality == Modality::None)
        return false;
    return sentence.isKorean() ? !describesDocument(sentence) : !sentence.modal.isEmpty();
}

bool isMainVerb(const Sentence& sentence, qsizetype at)
{
    return std::ranges::any_of(sentence.actions, [at](const Action& action) { return action.verb == at; });
}

} // namespace shallot
