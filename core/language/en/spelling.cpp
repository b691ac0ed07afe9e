#include "core/language/en/spelling.h"

#include "core/language/en/dictionaries.h"
#include "core/language/en/word_classes.h"
#include "core/text/char_set.h"

#include <mutex>
#include <shared_mutex>

namespace shallot::en {

namespace {

constexpr qsizetype shortestChecked = 5;
// A word this long is rarely one letter from another by chance.
constexpr qsizetype distinctiveLength = 7;
constexpr qsizetype longestChecked = 24;
constexpr unsigned headwords = Noun | Verb | Adjective | Adverb;
// The table makes -ed and -ing forms without doubling a letter, so only the dictionary can vouch for those.
constexpr unsigned surelyRight = headwords | PluralNoun | ThirdPerson;

bool isVowel(QChar c)
{
    return CharSet(u"aeiou").contains(c);
}

// A letter doubled, or one of a pair dropped. Here and below the first letter stays: it is hardly ever wrong.
QStringList doublingSlips(const QString& word)
{
    QStringList forms;
    for (qsizetype at = 1; at < word.size(); ++at)
        forms << (word[at] == word[at - 1] ? QString(word).remove(at, 1) : QString(word).insert(at, word[at]));
    return forms;
}

QStringList slipsOfTheEar(const QString& word)
{
    QStringList forms = doublingSlips(word);
    for (qsizetype at = 1; at < word.size(); ++at) {
        if (!isVowel(word[at]) || isVowel(word[at - 1]) || at + 1 == word.size())
            continue;
        const qsizetype length = isVowel(word[at + 1]) ? 2 : 1;
        for (const QStringView vowels : {u"a", u"e", u"i", u"o", u"u", u"ai", u"ea", u"ei", u"ie", u"ia", u"ou"})
            forms << QString(word).replace(at, length, vowels.toString());
    }
    return forms;
}

// Two letters swapped, one left out or one too many. A changed last letter makes jargon: struct, params.
QStringList slipsOfTheHand(const QString& word)
{
    QStringList forms;
    for (qsizetype at = 1; at + 1 < word.size(); ++at)
        forms << word.left(at) + word[at + 1] + word[at] + word.mid(at + 2);
    for (qsizetype at = 1; at < word.size(); ++at) {
        for (char16_t letter = u'a'; letter <= u'z'; ++letter)
            forms << QString(word).insert(at, QChar(letter));
    }
    for (qsizetype at = 1; at < word.size() - (word.endsWith(u'e') ? 0 : 1); ++at)
        forms << QString(word).remove(at, 1);
    return forms;
}

// precharge, bitset, configurability
bool isCoined(QStringView word, const Lexicon& lexicon)
{
    static constexpr WordList prefixes{"word-prefixes"};
    static constexpr WordList suffixes{"word-suffixes"};
    constexpr qsizetype shortestPart = 3;
    for (qsizetype cut = 2; cut + 2 <= word.size(); ++cut) {
        const QStringView head = word.first(cut);
        const QStringView tail = word.sliced(cut);
        const bool headIsWord = cut >= shortestPart && (listedClassesOf(head) & Common) != 0;
        const bool tailIsWord = tail.size() >= shortestPart && (listedClassesOf(tail) & Common) != 0;
        if ((headIsWord && tailIsWord) || (tailIsWord && lexicon.contains(prefixes, head)))
            return true;
        if (lexicon.contains(suffixes, tail)
            && ((listedClassesOf(head) | listedClassesOf(head.toString() + u'e')) & headwords) != 0)
            return true;
    }
    return false;
}

QStringList realWordsAmong(const QStringList& forms, const QString& word, bool onlyCommon)
{
    QStringList common;
    QStringList rare;
    for (const QString& form : forms) {
        const WordClasses classes = form == word ? 0 : listedClassesOf(form);
        const bool isCommon = (classes & Common) != 0;
        if (classes != 0 && (isCommon || !onlyCommon) && isInDictionary(form))
            (isCommon ? common : rare) << form;
    }
    QStringList best = common.isEmpty() ? rare : common;
    best.removeDuplicates();
    return best;
}

QStringList findCorrections(const QString& word, const Lexicon& lexicon)
{
    if (isInDictionary(word) || isInDictionary(word.toUpper()) || isInDictionary(word.front().toUpper() + word.mid(1)))
        return {};
    // A delegatee is whom something is delegated to.
    if (word.endsWith(u"ee") && isCoined(word, lexicon))
        return {};
    const bool isShort = word.size() < distinctiveLength;
    // "transmited" and "occurence" look coined, but are one doubled letter from a real word.
    const QStringList doubled = doublingSlips(word);
    if (QStringList found = realWordsAmong(doubled, word, isShort); !found.isEmpty() || isCoined(word, lexicon))
        return found;
    if (QStringList found = realWordsAmong(slipsOfTheEar(word) + slipsOfTheHand(word), word, isShort);
        !found.isEmpty() || isShort)
        return found;
    QStringList twice;
    for (const QString& form : doubled)
        twice += slipsOfTheEar(form);
    return realWordsAmong(twice, word, true);
}

} // namespace

QStringList correctionsOf(QStringView word, const Lexicon& lexicon)
{
    static std::shared_mutex lock;
    static QHash<std::pair<quint64, QString>, QStringList> known; // by lexicon and word
    const auto isLetter = [](QChar c) { return c >= u'a' && c <= u'z'; };
    if (word.size() < shortestChecked || word.size() > longestChecked || !std::ranges::all_of(word, isLetter)
        || (listedClassesOf(word) & surelyRight) != 0 || !hasDictionary())
        return {};
    const std::pair key(lexicon.serial(), word.toString());
    if (const std::shared_lock reading(lock); known.contains(key))
        return known.value(key);
    QStringList corrections = findCorrections(key.second, lexicon);
    const std::scoped_lock writing(lock);
    known.insert(key, corrections);
    return corrections;
}

} // namespace shallot::en
