#include "core/language/en/inflection.h"

#include "core/language/en/dictionaries.h"
#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/text/char_set.h"

namespace shallot::en {

namespace {

bool endsInConsonantAndY(const QString& word)
{
    return word.size() > 1 && word.endsWith(u'y') && !CharSet(u"aeiou").contains(word[word.size() - 2]);
}

QString withFinalS(const QString& word)
{
    if (endsInConsonantAndY(word))
        return word.chopped(1) + u"ies"_s;
    const bool hisses = CharSet(u"sxz").contains(word.back()) || word.endsWith(u"ch") || word.endsWith(u"sh");
    return word + (hisses ? u"es"_s : u"s"_s);
}

std::optional<QString> firstSpeltRight(const QStringList& forms, const std::function<bool(const QString&)>& isMeant)
{
    const auto found =
        std::ranges::find_if(forms, [&](const QString& form) { return isMeant(form) && isInDictionary(form); });
    return found == forms.end() ? std::nullopt : std::optional(*found);
}

std::optional<QString> pastFormOf(const QString& base, bool isParticiple, const Lexicon& lexicon)
{
    static constexpr WordList irregular{"irregular-participles"};
    static constexpr WordList bare{"bare-participles"};
    if (lexicon.contains(bare, base))
        return base;
    // The list has "begun" and not "began".
    for (const QString& pair : lexicon.entriesOf(irregular)) {
        if (pair.section(u'=', 1) == base)
            return isParticiple ? std::optional(pair.section(u'=', 0, 0)) : std::nullopt;
    }
    return firstSpeltRight({base + u'd', base + u"ed"_s, base.chopped(1) + u"ied"_s, base + base.back() + u"ed"_s},
                           [&](const QString& form) { return baseOfParticiple(form, lexicon) == base; });
}

} // namespace

bool isFormOf(const Token& token, const QString& base, const Lexicon& lexicon)
{
    if (token.is(base))
        return true;
    if (token.kind == TokenKind::Hangul || base.isEmpty() || token.folded.size() < 2)
        return false;
    if (!token.is(WordTag::Modal) && token.folded.endsWith(u's') && token.is(withFinalS(base)))
        return true;
    if (token.is(QString(base + u"'s"_s)))
        return true;
    // "bearing" may be a word of its own.
    return token.kind == TokenKind::Word
           && (isVerbal(token) || !token.canBe(Noun | Adjective) || token.folded.endsWith(u"ed"))
           && (baseOfThirdPerson(token.folded) == base || baseOfGerund(token.folded) == base
               || baseOfParticiple(token.folded, lexicon) == base);
}

std::optional<QString> inflectedLike(const Token& token, const QString& base, const Lexicon& lexicon)
{
    if (base.isEmpty() || base == u"be")
        return std::nullopt;
    if (token.folded.endsWith(u"'s"))
        return base + token.text.last(2).toString();
    if (token.folded.endsWith(u"ing"))
        return firstSpeltRight({base + u"ing"_s, base.chopped(1) + u"ing"_s, base + base.back() + u"ing"_s},
                               [&](const QString& form) { return baseOfGerund(form) == base; });
    if (!token.folded.endsWith(u's'))
        return pastFormOf(base, token.isSurely(WordTag::Participle) || token.isSurely(WordTag::Adjective), lexicon);
    if (base == u"have" || base == u"do" || base == u"go")
        return base == u"have" ? u"has"_s : base + u"es"_s;
    const QString form = withFinalS(base);
    // A word that no dictionary has is the project's own, and regular.
    return isInDictionary(form) || !isInDictionary(base) || base.back().isUpper() ? std::optional(form) : std::nullopt;
}

std::optional<QString> articleBefore(const QString& word, const Lexicon& lexicon)
{
    static constexpr WordList consonantal{"spoken-with-consonant"};
    static constexpr WordList vocalic{"spoken-with-vowel"};
    if (word.size() < 2 || !word.front().isLetter() || !word[1].isLower())
        return std::nullopt;
    const bool startsWithVowel =
        lexicon.contains(vocalic, word)
        || (CharSet(u"aeiou").contains(word.front().toLower()) && !lexicon.contains(consonantal, word));
    return startsWithVowel ? u"an"_s : u"a"_s;
}

} // namespace shallot::en
