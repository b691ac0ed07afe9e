#pragma once

#include "core/language/sentence.h"

// The closed classes that English parsing and the rules share.
namespace shallot::en {

inline constexpr WordList determiners{"determiners"};
inline constexpr WordList prepositions{"prepositions"};
inline constexpr WordList functionWords{"function-words"};
inline constexpr WordList auxiliaries{"auxiliaries"};
inline constexpr WordList verbParticles{"verb-particles"};
inline constexpr WordList relatives{"relatives"};
inline constexpr WordList pronouns{"pronouns"};
inline constexpr WordList abilities{"abilities"};

// A noun, adjective, name or number: something that a noun phrase is made of.
inline bool isNominal(const Token& token)
{
    if (token.is(WordTag::None))
        return token.kind != TokenKind::Sign && token.kind != TokenKind::None && !token.is(functionWords);
    return token.is(WordTag::Noun) || token.is(WordTag::Adjective) || token.is(WordTag::Number);
}

// A verb of any form.
inline bool isVerbal(const Token& token)
{
    return token.is(WordTag::Verb) || token.is(WordTag::FiniteVerb) || token.is(WordTag::Participle)
           || token.is(WordTag::Gerund);
}

inline bool isPluralNoun(const Token& token)
{
    return token.is(WordTag::Noun) && token.canBe(PluralNoun);
}

inline bool isCopula(const Token& token)
{
    return token.isAnyOf({u"be", u"is", u"are", u"was", u"were", u"been", u"being"});
}

inline bool isClauseBreak(const Token& token)
{
    return token.depth == 0 && token.isAnyOf({u",", u"then", u":", u";"});
}

// For the tagger, of a word that it has not reached.
inline bool mayBeNominal(const Token& token)
{
    if (token.kind != TokenKind::Word)
        return token.kind != TokenKind::Sign && token.kind != TokenKind::None;
    return !token.is(functionWords) && !token.is(WordTag::Modal)
           && (token.classes == 0 || token.canBe(Noun | PluralNoun | Adjective | Participle | Gerund));
}

inline bool isPlainAdverb(const Token& token)
{
    static constexpr WordList adverbs{"verb-adverbs"};
    const bool isNothingElse = token.canBe(Adverb) && !token.is(functionWords)
                               && !token.canBe(Noun | PluralNoun | Verb | Adjective | Participle | Gerund);
    return token.is(adverbs) || isNothingElse || (token.folded.endsWith(u"ly") && !token.canBe(Verb | Noun));
}

inline qsizetype skipAdverbs(const Sentence& sentence, qsizetype at)
{
    while (isPlainAdverb(sentence[at]))
        ++at;
    return at;
}

inline qsizetype skipAdverbsBack(const Sentence& sentence, qsizetype at)
{
    while (isPlainAdverb(sentence[at]))
        --at;
    return at;
}

// The sentence opens with a condition or another phrase that is not its subject.
bool opensWithLeadIn(const Sentence& sentence);
// Just after the comma or "then" that closes that phrase; 0 if there is none.
qsizetype leadInEnd(const Sentence& sentence);

// The end of the noun phrase that the token is in, or the token itself if it is in none.
qsizetype nounPhraseEnd(const Sentence& sentence, qsizetype first);
// As nounPhraseEnd(), but it goes on over each "of" and its noun phrase.
qsizetype fullNounPhraseEnd(const Sentence& sentence, qsizetype first);

// An infinitive or an inner clause starts here.
bool opensInnerVerb(const Sentence& sentence, qsizetype at);
// The range holds a verb of any form, to which later words might belong.
bool holdsInnerVerb(const Sentence& sentence, TokenRange range);

// "start" for "starts" and for "start"; empty for a word that is no verb in the present tense.
QString baseOfPresent(const Token& verb);

// The first modal that starts at the token, with its kind.
std::pair<Modality, TokenRange> modalAt(const Sentence& sentence, qsizetype at);

// The kind of condition that starts at the token, if one does.
std::optional<ConditionKind> conditionAt(const Sentence& sentence, qsizetype at);

} // namespace shallot::en
