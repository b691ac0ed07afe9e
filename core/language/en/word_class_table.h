#pragma once

#include <cstdint>

// The table that the build compiles from WordNet: sorted 64-bit entries, each a word's hash above its classes.
// Free of Qt, because the program that writes the table includes it too.
namespace shallot {

enum WordClass : std::uint16_t {
    Noun = 1U << 0U,
    Verb = 1U << 1U, // the base form
    Adjective = 1U << 2U,
    Adverb = 1U << 3U,
    PluralNoun = 1U << 4U,
    ThirdPerson = 1U << 5U,
    Participle = 1U << 6U, // or the past tense
    Gerund = 1U << 7U,
    MostlyVerb = 1U << 8U, // WordNet's tagged texts use it more often as a verb than as anything else
    Common = 1U << 9U,     // those texts use it, or the word that it is a form of
    Person = 1U << 10U,    // its commonest sense is a person, and none is a made thing, as with "printer"
};

using WordClasses = std::uint16_t;

constexpr std::uint64_t wordClassMask = 0xFFFF;

// FNV-1a over code units, with the low bits left for the classes.
template<class Characters, class ToCode>
constexpr std::uint64_t wordKey(const Characters& word, ToCode toCode)
{
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const auto character : word)
        hash = (hash ^ toCode(character)) * 0x100000001B3;
    return (hash ^ (hash << 32U)) & ~wordClassMask;
}

} // namespace shallot
