#pragma once

#include "core/language/sentence.h"

// The closed classes that English parsing and the rules share.
namespace shallot::en {

inline const WordList determiners{"determiners"};
inline const WordList prepositions{"prepositions"};
inline const WordList functionWords{"function-words"};
inline const WordList auxiliaries{"auxiliaries"};
inline const WordList verbParticles{"verb-particles"};
inline const WordList relatives{"relatives"};
inline const WordList pronouns{"pronouns"};
inline const WordList abilities{"abilities"};

// A noun, adjective, name or number: something that a noun phrase is made of.
inline bool isNominal(const Token& token)
{
    if (token.kind != TokenKind::Word)
        return token.kind != TokenKind::Sign && token.kind != TokenKind::None;
    return !token.is(functionWords)
           && (token.classes == 0 || token.canBe(Noun | PluralNoun | Adjective | Participle | Gerund));
}

inline bool isPlainAdverb(const Token& token)
{
    static const WordList adverbs{"verb-adverbs"};
    return token.is(adverbs) || (token.folded.endsWith(u"ly") && !token.canBe(Verb | Noun));
}

inline qsizetype skipAdverbs(const Sentence& sentence, qsizetype at)
{
    while (isPlainAdverb(sentence[at]))
        ++at;
    return at;
}

// Past the determiner, the modifiers and the noun; not over "of" or a relative clause.
qsizetype nounPhraseEnd(const Sentence& sentence, qsizetype first);
// The same, and on over each "of" and its noun phrase.
qsizetype fullNounPhraseEnd(const Sentence& sentence, qsizetype first);

// An infinitive or an inner clause starts here.
bool opensInnerVerb(const Sentence& sentence, qsizetype at);
// The range holds a verb of any form, to which later words might belong.
bool holdsInnerVerb(const Sentence& sentence, TokenRange range);

// The first modal that starts at the token, with its kind.
std::pair<Modality, TokenRange> modalAt(const Sentence& sentence, qsizetype at);

// The kind of condition that starts at the token, if one does.
std::optional<ConditionKind> conditionAt(const Sentence& sentence, qsizetype at);

} // namespace shallot::en
