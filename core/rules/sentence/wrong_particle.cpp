#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/word_classes.h"
#include "core/language/ko/korean_words.h"
#include "core/language/ko/particles.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

// HOME, SET and ADAS can be said as words; BCM, LED and IRCU are spelt out.
bool mayBeSpokenAsWord(const Token& acronym)
{
    static constexpr WordList spelt{"ko-spelt-acronyms"};
    const auto isVowel = [](QChar c) { return CharSet(u"aeiou").contains(c); };
    const QStringView letters = acronym.folded;
    if (letters.size() < 3 || acronym.is(spelt))
        return false;
    const bool isSyllable =
        letters.size() == 3 ? !isVowel(letters[0]) && isVowel(letters[1]) : std::ranges::any_of(letters, isVowel);
    return (isSyllable && !isVowel(letters.back())) || (en::listedClassesOf(letters) & Common) != 0;
}

// Everybody reads it the same way: a digit, a unit, an acronym spelt letter by letter, or a name whose reading is set.
bool hasOneReading(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList units{"ko-units-read-one-way"};
    static constexpr WordList readings{"ko-readings"};
    constexpr qsizetype longestSpelt = 4;
    const Token& word = sentence[at];
    if (!lexicon.counterpart(readings, word.folded).isEmpty()
        || (word.is(units) && sentence[at - 1].kind == TokenKind::Number))
        return true;
    if (word.kind == TokenKind::Number)
        return !word.isJoined || sentence[at - 1].kind == TokenKind::Hangul;
    // STOP and RESET are read as words, and R as 알 or 아르.
    const bool isCapitals =
        word.kind == TokenKind::Word && std::ranges::all_of(word.text, [](QChar c) { return c.isUpper(); });
    return isCapitals && word.text.size() > 1 && word.text.size() <= longestSpelt && word.text.back() != u'R'
           && (!mayBeSpokenAsWord(word) || word.folded.endsWith(u'n') || word.folded.endsWith(u'm'));
}

// 종로3가, 수사 2과 and 산단 1로 are names. A number after a noun is a value only if the noun measures or counts.
bool mayEndName(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList numbered{"numbered-things"};
    static constexpr WordList measured{"physical-quantities"};
    static constexpr WordList counted{"pure-numbers"};
    const Token& noun = sentence[at - 2];
    return sentence[at].isAnyOf({u"가", u"과", u"로"}) && sentence[at - 1].kind == TokenKind::Number
           && noun.kind == TokenKind::Hangul && !ko::hasObjectParticle(noun)
           && (sentence[at - 1].isJoined || !(noun.is(numbered) || noun.is(measured) || noun.is(counted)))
           && (ko::isBareNoun(noun) || noun.text.endsWith(u'로'));
}

// After Hangul only 을, 를 and 으로 are sure to be particles: 은, 는, 이, 가 and 과 end verbs and nouns too.
QStringView checkableParticleOf(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList lookAlikes{"ko-no-object-particle"};
    const Token& word = sentence[at];
    if (word.kind != TokenKind::Hangul)
        return {};
    if (word.isAnyOf({u"은", u"는", u"이", u"가", u"을", u"를", u"과", u"와", u"으로", u"로"}))
        return word.isJoined && hasOneReading(sentence, at - 1, lexicon) && !mayEndName(sentence, at) ? word.text
                                                                                                      : QStringView();
    if (word.text.endsWith(u"으로"))
        return word.text.last(2);
    const bool isObject = word.text.endsWith(u'를') || (word.text.endsWith(u'을') && !word.is(lookAlikes));
    return isObject ? word.text.last(1) : QStringView();
}

} // namespace

void checkWrongParticle(const Sentence& sentence, SentenceCheck& check)
{
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const QStringView particle = checkableParticleOf(sentence, at, check.lexicon);
        if (particle.isEmpty())
            continue;
        const TokenRange words{sentence[at].text.size() == particle.size() ? at - 1 : at, at + 1};
        const QStringView noun = sentence.textOf(words).chopped(particle.size());
        const QString right = ko::particleAfter(noun, particle, check.lexicon);
        const qsizetype end = sentence[at].span.end;
        if (right != particle)
            check.report({words,
                          "particle",
                          {noun.toString() + right},
                          Fix{Safety::Safe, {{{end - particle.size(), end}, right}}}});
    }
}

} // namespace shallot
