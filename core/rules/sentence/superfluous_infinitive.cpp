#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/language/ko/conjugation.h"
#include "core/language/ko/korean_words.h"

namespace shallot {

namespace {

// "be capable of sending and receiving" needs its verbs back.
std::optional<Fix> withoutAbility(const Sentence& sentence, TokenRange words)
{
    const Span span{sentence[words.first].span.begin, sentence.spanOf({words.end, words.end}).begin};
    Fix fix{Safety::Review, {TextEdit::remove(span)}};
    if (words.end >= sentence.wordsEnd())
        return std::nullopt;
    if (!sentence[words.end - 1].is(u"of")) {
        // "able to load, to zoom and to print": each "to" goes with the first, if it is the ability's at all.
        for (qsizetype at = words.end + 1; at < sentence.wordsEnd(); ++at) {
            if (sentence[at].is(u"to") && sentence[at - 1].isAnyOf({u",", u"and", u"or"})
                && (sentence[at + 1].is(WordTag::Verb) || !sentence[at + 1].isTagSure))
                return std::nullopt;
        }
        return fix;
    }
    const qsizetype first = en::skipAdverbs(sentence, words.end);
    for (qsizetype at = first; at < sentence.wordsEnd(); ++at) {
        const Token& before = sentence[at - 1];
        const QString base = sentence[at].is(u"being") ? u"be"_s : en::baseOfGerund(sentence[at].folded);
        const bool isJoined = before.is(u"and") || before.is(u"or") || before.is(u",");
        if (at == first && base.isEmpty())
            return std::nullopt;
        if (at == first || (isJoined && !base.isEmpty() && !sentence[at].is(en::prepositions)))
            fix.edits.append({sentence[at].span, base});
    }
    return fix;
}

// What a thing can do it need not always do, and how much it can carry is no load that it must carry. Only noticing
// something is the same either way.
std::optional<Fix> asDeed(const std::optional<Fix>& fix, const Sentence& sentence, TokenRange words, qsizetype verb)
{
    static constexpr WordList noticing{"detection-verbs"};
    static constexpr WordList capacities{"capacity-words"};
    const auto isAmount = [&sentence](const Quantity& quantity) {
        const bool isDeadline = quantity.isTime && quantity.bound == Bound::Upper;
        return !quantity.isLabel && !isDeadline && !sentence.isInCondition(quantity.range.first);
    };
    if (!fix || sentence.has(capacities) || std::ranges::any_of(sentence.quantities, isAmount))
        return std::nullopt;
    const bool onlyNotices = sentence[verb].is(noticing) && sentence.actions.size() == 1;
    return fix->changing(Aspect::Ability | Aspect::Action)
        .trading(sentence.textOf(words))
        .asking(onlyNotices ? MeaningChange::None : MeaningChange::Ability);
}

void checkKoreanAbility(const Sentence& sentence, SentenceCheck& check)
{
    const qsizetype at = sentence.modal.first;
    const Token& verb = sentence[at - 2];
    // With no subject that acts, the ability may well be the user's.
    const bool isSystems = ko::namesActor(sentence, sentence.subject);
    if (sentence[at].is(u"있어야") && sentence[at - 1].is(u"수") && ko::predicateOf(verb).isPredicate()) {
        const TokenRange words{at - 2, at + 1};
        const QString plain = ko::obligationForm(ko::stemOf(verb), check.lexicon);
        const Fix fix{Safety::Review, {{sentence.spanOf(words), plain}}};
        check.report({.words = words, .fix = isSystems ? asDeed(fix, sentence, words, words.first) : std::nullopt});
    } else if (sentence[at].is(u"가능해야") || sentence[at].is(u"가능하여야")) {
        // 출력하는 것이 가능해야 한다
        const bool hasVerb = sentence[at - 1].is(u"것이") && verb.text.endsWith(u"하는");
        const TokenRange words{hasVerb ? at - 2 : at, at + 1};
        Report report{words};
        if (hasVerb && isSystems)
            report.fix =
                asDeed(Fix{Safety::Review,
                           {{sentence.spanOf(words), ko::obligationForm(verb.text.chopped(1), check.lexicon)}}},
                       sentence, words, words.first);
        check.report(report);
    }
}

} // namespace

void checkSuperfluousInfinitive(const Sentence& sentence, SentenceCheck& check)
{
    if (sentence.modal.isEmpty() || hasHumanSubject(sentence))
        return;
    if (sentence.isKorean()) {
        checkKoreanAbility(sentence, check);
        return;
    }
    // Only straight after the modal: in a condition, ability is a real state.
    for (const Action& action : sentence.actions) {
        qsizetype start = action.modal.isEmpty() ? action.range.first : action.modal.end;
        while (sentence[start].depth > 0)
            ++start;
        const TokenRange words = sentence.phraseAt(en::skipAdverbs(sentence, start), en::abilities);
        if (words.isEmpty())
            continue;
        // What can be isolated is not always isolated, and what cannot be done is more than what is not done.
        const bool isEssential =
            action.isPassive || sentence[words.end].is(u"being") || sentence[words.first - 1].is(u"not");
        check.report({.words = words,
                      .variant = sentence[words.first + 1].is(u"designed") ? "passive" : "",
                      .fix = isEssential ? std::nullopt
                                         : asDeed(withoutAbility(sentence, words), sentence, words, action.verb)});
    }
}

} // namespace shallot
