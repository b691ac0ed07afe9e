#include "core/rules/sentence/substance_rules.h"

#include "core/language/en/english_words.h"

namespace shallot {

namespace {

// The words after it say which are meant: "the data needed for the invoice", "other users who …".
bool isNarrowed(const Sentence& sentence, TokenRange phrase)
{
    const Token& next = sentence[phrase.end];
    return next.is(WordTag::Participle) || next.isAnyOf({u"that", u"which", u"who", u"than"})
           || namesSomething(sentence, phrase) || sentence[phrase.first - 1].is(u">");
}

// "other formats", where nothing of the kind has been named that they could be other than.
bool isOtherThanNothing(const Sentence& sentence, qsizetype at, TokenRange phrase)
{
    static constexpr WordList contrasts{"contrast-words"};
    static constexpr WordList people{"people"};
    static constexpr WordList parts{"own-parts"};
    const Token& head = sentence[phrase.end - 1];
    if (!sentence[at].is(u"other") || sentence[at - 1].is(contrasts) || !en::isPluralNoun(head)
        || sentence.has(people, phrase) || sentence.isNegated || sentence.isInCondition(at)
        || at < sentence.modal.first)
        return false;
    // "Other modules" are the rest of the system.
    if (head.is(parts))
        return false;
    // In "a thread shall wake other threads" they are the rest of a known kind.
    const QStringView stem = head.folded.chopped(head.folded.endsWith(u"es") ? 2 : 1);
    const auto isOfItsKind = [&](const Token& word) { return &word != &head && word.folded.startsWith(stem); };
    return std::ranges::none_of(sentence.tokens, isOfItsKind);
}

// "all necessary information", "major browsers", "industry standards"
bool selectsUnsaid(const Sentence& sentence, qsizetype at, TokenRange phrase)
{
    static constexpr WordList selecting{"selecting-words"};
    static constexpr WordList ofNorms{"selecting-norms"};
    static constexpr WordList sets{"set-nouns"};
    static constexpr WordList norms{"norm-nouns"};
    const Token& word = sentence[at];
    return word.is(selecting) && sentence.isWithin(phrase.end - 1, word.is(ofNorms) ? norms : sets)
           && phrase.end - at <= 3 && (word.is(WordTag::Adjective) || phrase.end - at == 2)
           && !sentence[at - 1].isAnyOf({u"these", u"this", u"those"}) && !sentence[phrase.end].is(u"of")
           && !namesSomething(sentence, {at, phrase.end + 2});
}

// "shall run on any device"
bool runsAnywhere(const Sentence& sentence, qsizetype at, TokenRange phrase)
{
    static constexpr WordList platforms{"platform-nouns"};
    return sentence[at].isAnyOf({u"any", u"all", u"every"}) && sentence[at - 1].isAnyOf({u"on", u"across"})
           && sentence.phraseAt(at + 1, platforms).end == phrase.end && !sentence[phrase.end].is(WordTag::Preposition);
}

// "shall support multiple users", "after repeated failures"
bool lacksCount(const Sentence& sentence, qsizetype at, TokenRange phrase)
{
    static constexpr WordList uncounted{"uncounted-words"};
    static constexpr WordList capacities{"capacity-verbs"};
    static constexpr WordList numbers{"number-words"};
    if (!sentence[at].is(uncounted) || !en::isPluralNoun(sentence[phrase.end - 1]) || sentence.has(numbers)
        || sentence.isNegated)
        return false;
    const auto carriesThem = [&](const Action& action) {
        return sentence[action.verb].is(capacities) && action.object.contains(at);
    };
    return sentence[phrase.first - 1].is(u"after") || std::ranges::any_of(sentence.actions, carriesThem);
}

// "per the retention policy", "shall comply with safety regulations"
bool citesUnnamedSource(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList citing{"obeying-words"};
    static constexpr WordList sources{"source-nouns"};
    const Token& next = sentence[phrase.end];
    return sentence[phrase.end - 1].is(sources) && sentence.isWithin(phrase.first - 1, citing)
           && !sentence[phrase.first].isAnyOf({u"these", u"this", u"those", u"its", u"their"})
           && !next.is(WordTag::Participle) && !next.isAnyOf({u"that", u"which"})
           && !namesSomething(sentence, {phrase.first, sentence.size()}) && !spellsOut(sentence, phrase.first);
}

const char* unnamedKindAt(const Sentence& sentence, qsizetype at, TokenRange phrase)
{
    static constexpr WordList norms{"norm-nouns"};
    if (sentence[at].kind != TokenKind::Word)
        return nullptr;
    if (isOtherThanNothing(sentence, at, phrase))
        return sentence.isWithin(phrase.end - 1, norms) ? "other" : "other-things";
    if (selectsUnsaid(sentence, at, phrase) || runsAnywhere(sentence, at, phrase))
        return "";
    return lacksCount(sentence, at, phrase) ? "how-many" : nullptr;
}

} // namespace

void checkUnnamedMembers(const Sentence& sentence, SentenceCheck& check)
{
    for (const TokenRange phrase : sentence.nounPhrases) {
        if (citesUnnamedSource(sentence, phrase)) {
            check.report({phrase, "source"});
            continue;
        }
        for (qsizetype at = phrase.first; at + 1 < phrase.end; ++at) {
            const char* kind = unnamedKindAt(sentence, at, phrase);
            if (!kind)
                continue;
            if (sentence[at].depth == 0 && !isNarrowed(sentence, {at, phrase.end}) && !spellsOut(sentence, at)
                && !givesYardstick(check.analysis, sentence))
                check.report({{at, phrase.end}, kind});
            break;
        }
    }
}

} // namespace shallot
