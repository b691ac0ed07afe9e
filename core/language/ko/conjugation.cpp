#include "core/language/ko/conjugation.h"

#include "core/text/char_set.h"
#include "core/text/hangul.h"

namespace shallot::ko {

namespace {

bool isBright(QChar syllable)
{
    const Vowel vowel = Syllable(syllable).vowel;
    return vowel == Vowel::A || vowel == Vowel::Ya || vowel == Vowel::O;
}

// The stem ends in ㅡ, which gives way to the vowel of the syllable before.
QString dropEu(QStringView stem, const Lexicon& lexicon)
{
    static const WordList regularReu{"ko-regular-reu-stems"};
    QString head = stem.chopped(1).toString();
    const bool hasHead = !head.isEmpty() && isSyllable(head.back());
    const bool isCompound = CharSet(u"쓰끄뜨트크").contains(stem.back());
    const Vowel vowel = hasHead && !isCompound && isBright(head.back()) ? Vowel::A : Vowel::Eo;
    if (stem.back() == u'르' && hasHead && !lexicon.contains(regularReu, stem))
        head.back() = Syllable(head.back()).with(Final::L);
    return head + Syllable(stem.back()).with(vowel);
}

QString infinitiveOf(QStringView stem, const Lexicon& lexicon)
{
    static const WordList irregular{"ko-irregular-stems"};
    if (const auto listed = lexicon.translate(irregular, stem))
        return *listed;
    const QString head = stem.chopped(1).toString();
    if (stem.back() == u'하')
        return head + u'해';
    const Syllable last(stem.back());
    if (last.final != Final::None)
        return stem.toString() + (isBright(stem.back()) ? u'아' : u'어');
    switch (last.vowel) {
    case Vowel::A:
    case Vowel::Eo:
    case Vowel::Yeo:
    case Vowel::Ae:
    case Vowel::E:
        return stem.toString();
    case Vowel::O:
        return head + last.with(Vowel::Wa);
    case Vowel::U:
        return head + last.with(Vowel::Wo);
    case Vowel::I:
        return head + last.with(Vowel::Yeo);
    case Vowel::Eu:
        return dropEu(stem, lexicon);
    default:
        return stem.toString() + u'어';
    }
}

} // namespace

QString obligationForm(QStringView stem, const Lexicon& lexicon)
{
    return infinitiveOf(stem, lexicon) + u'야';
}

QString stemUnderFinal(QStringView word, const Lexicon& lexicon)
{
    static const WordList hiddenStems{"ko-hidden-stems"};
    const QString open = word.chopped(1).toString() + Syllable(word.back()).with(Final::None);
    if (const auto listed = lexicon.translate(hiddenStems, open))
        return *listed;
    const bool hasLinkingVowel =
        open.size() > 1 && open.back() == u'으' && finalOf(open[open.size() - 2]) != Final::None;
    return hasLinkingVowel ? open.chopped(1) : open;
}

bool isVerbStem(QStringView stem, const Lexicon& lexicon)
{
    static const WordList stems{"ko-verb-stems"};
    static const WordList nouns{"ko-no-verb-stems"};
    return lexicon.contains(stems, stem) && !lexicon.contains(nouns, stem);
}

QString stemOfConnective(QStringView word, const Lexicon& lexicon)
{
    static const WordList nouns{"ko-no-connectives"};
    if (word.size() < 2 || (word.back() != u'고' && word.back() != u'며') || lexicon.contains(nouns, word))
        return {};
    const QStringView stem = word.chopped(word.endsWith(u"으며") ? 2 : 1);
    return !stem.isEmpty() && (stem.back() == u'이' || isVerbStem(stem, lexicon)) ? stem.toString() : QString();
}

} // namespace shallot::ko
