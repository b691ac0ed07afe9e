#include "core/language/ko/particles.h"

#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot::ko {

namespace {

QStringView spokenPart(QStringView word)
{
    if (const qsizetype open = word.lastIndexOf(u'('); word.endsWith(u')') && open > 0)
        word = word.first(open);
    while (!word.isEmpty() && !word.back().isLetterOrNumber() && !CharSet(u"%℃°Ω").contains(word.back()))
        word.chop(1);
    return word;
}

Final finalOfLatin(QStringView word, const Lexicon& lexicon)
{
    static constexpr WordList openNames{"ko-read-with-vowel"};
    static constexpr WordList closedNames{"ko-read-with-consonant"};
    static const QRegularExpression closedEnding(
        u"(m|n|ng|me|ne|[aeiou]p|(?<![aeiou])[aeiou]b|(?<![aeiou])[aeiou]t|out|ck|ic|[aeiou]g)$"_s);
    if (lexicon.contains(openNames, word))
        return Final::None;
    if (lexicon.contains(closedNames, word))
        return Final::N;
    if (word.back().isUpper()) {
        if (word.back() == u'L' || word.back() == u'R')
            return Final::L;
        return word.back() == u'M' || word.back() == u'N' ? Final::N : Final::None;
    }
    if (word.endsWith(u'l') || word.endsWith(u"le"))
        return Final::L;
    return word != u"m" && closedEnding.match(word.toString().toLower()).hasMatch() ? Final::N : Final::None;
}

} // namespace

Final finalSound(QStringView word, const Lexicon& lexicon)
{
    static constexpr WordList readings{"ko-readings"};
    word = spokenPart(word);
    if (word.isEmpty())
        return Final::None;
    const QString name = fold(word.sliced(word.lastIndexOf(u' ') + 1).toString());
    if (const QString reading = lexicon.counterpart(readings, name); !reading.isEmpty())
        return finalOf(reading.back());
    if (word.back().isDigit())
        return finalOf(QStringView(u"영일이삼사오육칠팔구")[word.back().digitValue()]);
    qsizetype start = word.size();
    while (start > 0 && word[start - 1].script() == QChar::Script_Latin)
        --start;
    return start == word.size() ? finalOf(word.back()) : finalOfLatin(word.sliced(start), lexicon);
}

QString particleAfter(QStringView word, QStringView particle, const Lexicon& lexicon)
{
    static constexpr std::array<std::pair<QStringView, QStringView>, 7> pairs{{{u"은", u"는"},
                                                                               {u"이", u"가"},
                                                                               {u"을", u"를"},
                                                                               {u"과", u"와"},
                                                                               {u"으로", u"로"},
                                                                               {u"이어야", u"여야"},
                                                                               {u"이라는", u"라는"}}};
    const Final sound = finalSound(word, lexicon);
    for (const auto& [afterConsonant, afterVowel] : pairs) {
        if (particle == afterConsonant || particle == afterVowel) {
            const bool isOpen = sound == Final::None || (sound == Final::L && afterVowel == u"로");
            return (isOpen ? afterVowel : afterConsonant).toString();
        }
    }
    return particle.toString();
}

} // namespace shallot::ko
