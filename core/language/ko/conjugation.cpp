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
    static constexpr WordList regularReu{"ko-regular-reu-stems"};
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
    static constexpr WordList irregular{"ko-irregular-stems"};
    if (const auto listed = lexicon.translate(irregular, stem))
        return *listed;
    const QString head = stem.chopped(1).toString();
    // 보여 줘야 is speech.
    if (stem.back() == u'주' && (head.isEmpty() || head.back() == u' '))
        return stem.toString() + u'어';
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

// The stem as it is before an ending that starts with 으: 받으, 들으, 도우. A vowel or ㄹ needs none.
QString stemBeforeEu(QStringView stem, const Lexicon& lexicon)
{
    const Final final = finalOf(stem.back());
    if (final == Final::None || final == Final::L)
        return stem.toString();
    const QString infinitive = infinitiveOf(stem, lexicon);
    if (CharSet(u"워와").contains(infinitive.back()))
        return infinitive.chopped(1) + u'우';
    return (CharSet(u"어아").contains(infinitive.back()) ? infinitive.chopped(1) : stem.toString()) + u'으';
}

} // namespace

QString withLastFinal(QString word, Final final)
{
    word.back() = Syllable(word.back()).with(final);
    return word;
}

QString obligationForm(QStringView stem, const Lexicon& lexicon)
{
    return infinitiveOf(stem, lexicon) + u'야';
}

QString prospectiveForm(QStringView stem, const Lexicon& lexicon)
{
    return withLastFinal(stemBeforeEu(stem, lexicon), Final::L);
}

QString pastForm(QStringView stem, const Lexicon& lexicon)
{
    return withLastFinal(stemBeforeEu(stem, lexicon), Final::N);
}

} // namespace shallot::ko
