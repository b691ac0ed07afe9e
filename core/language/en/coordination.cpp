#include "core/language/en/coordination.h"

#include "core/language/en/english_words.h"

namespace shallot::en {

QList<TokenRange> nounPhrasesOf(const Sentence& sentence)
{
    QList<TokenRange> phrases;
    for (qsizetype at = 0; at < sentence.size();) {
        const qsizetype first = at;
        at += int{sentence[at].is(WordTag::Determiner)};
        at += int{sentence[first].is(u"all") && sentence[at].is(WordTag::Determiner)};
        // "a securely stored key"
        while (isNominal(sentence[at])
               || (at > first && !sentence[at - 1].is(WordTag::Noun) && sentence[at].is(WordTag::Adverb)
                   && sentence[at + 1].is(WordTag::Adjective)))
            ++at;
        if (at > first)
            phrases.append({first, at});
        else
            ++at;
    }
    return phrases;
}

Coordination coordinationIn(const Sentence& sentence, TokenRange range)
{
    static constexpr WordList fixedPhrases{"no-conjunction"};
    static constexpr WordList projectTerms{"project-terms"};
    Coordination list;
    for (qsizetype at = range.first; at < range.end;) {
        const qsizetype end = std::min(range.end, fullNounPhraseEnd(sentence, at));
        if (end == at)
            break;
        list.members.append({at, end});
        const qsizetype word = end + (sentence[end].is(u",") ? 1 : 0);
        const bool joins = sentence[word].isAnyOf({u"and", u"or"}) && !sentence.isWithin(word, fixedPhrases)
                           && !sentence.isWithin(word, projectTerms);
        if (list.joint != Joint::None || (!joins && word == end))
            break;
        if (joins)
            list.joint = sentence[word].is(u"and") ? Joint::And : Joint::Or;
        at = word + (joins ? 1 : 0);
    }
    return list;
}

bool membersStandAlone(const Sentence& sentence, const Coordination& list)
{
    const auto hasDeterminer = [&](TokenRange member) { return sentence[member.first].is(determiners); };
    const auto endsInNoun = [&](TokenRange member) {
        const Token& last = sentence[member.end - 1];
        return last.isSurely(WordTag::Noun) && (last.canBe(PluralNoun) || !last.canBe(Adjective));
    };
    if (!std::ranges::all_of(list.members, endsInNoun) || sentence.has(u"of", list.range())
        || sentence.has(u"both", list.range()) || sentence.has(u"either", list.range()))
        return false;
    if (std::ranges::any_of(list.members, hasDeterminer))
        return std::ranges::all_of(list.members, hasDeterminer);
    // A longer first member may lend its modifier to the rest, and a longer last one its noun.
    const QList<TokenRange> middle = list.members.mid(1, list.members.size() - 2);
    const auto isNoLongerThan = [](qsizetype words) { return [words](TokenRange m) { return words <= m.length(); }; };
    const TokenRange first = list.members.first();
    const TokenRange last = list.members.last();
    if (first.length() == last.length() && first.length() == 1)
        return true;
    return !middle.isEmpty() && first.length() == 1 && std::ranges::all_of(middle, isNoLongerThan(last.length()));
}

} // namespace shallot::en
