#include "core/language/en/word_classes.h"

#include "core/text/char_set.h"

#include <QResource>
#include <QtEndian>

namespace shallot::en {

namespace {

QString firstVerbAmong(const QStringList& candidates)
{
    const auto found = std::ranges::find_if(candidates, [](const QString& word) { return classesOf(word) & Verb; });
    return found == candidates.end() ? QString() : *found;
}

// The verb that gives this stem before -ing or -ed.
QString baseUnderEnding(const QString& stem)
{
    const auto isVowel = [&stem](qsizetype fromEnd) {
        return stem.size() >= fromEnd && CharSet(u"aeiou").contains(stem[stem.size() - fromEnd]);
    };
    // "hoping" is of hope, since hop would have doubled its p.
    if (!isVowel(1) && isVowel(2) && !isVowel(3))
        return firstVerbAmong({stem + u'e', stem});
    return firstVerbAmong({stem, stem + u'e', stem.back() == stem[stem.size() - 2] ? stem.chopped(1) : stem});
}

} // namespace

WordClasses listedClassesOf(QStringView word)
{
    static const QByteArray table = QResource(u":/word-classes.bin"_s).uncompressedData();
    const auto entry = [](qsizetype index) { return qFromLittleEndian<quint64>(table.constData() + index * 8); };
    const quint64 key = wordKey(word, [](QChar c) { return c.unicode(); });
    // The search misses the processor's cache at each step, so each thread remembers its latest answers.
    thread_local std::array<quint64, 4093> memory{};
    quint64& known = memory.at(key % memory.size());
    qsizetype low = 0;
    qsizetype high = (known & ~wordClassMask) == key ? 0 : table.size() / 8;
    known = high == 0 ? known : key;
    while (low < high) {
        const qsizetype middle = (low + high) / 2;
        const quint64 found = entry(middle);
        if ((found & ~wordClassMask) == key) {
            known = found;
            break;
        }
        if (found < key)
            low = middle + 1;
        else
            high = middle;
    }
    return static_cast<WordClasses>(known & wordClassMask);
}

WordClasses classesOf(QStringView word)
{
    if (const auto classes = static_cast<WordClasses>(listedClassesOf(word) & ~Common))
        return classes;
    // Engineers make verbs freely: deserialize, re-send, unmap.
    for (const QStringView prefix : {u"re-", u"de-", u"pre-", u"re", u"de", u"un", u"pre"}) {
        if (word.startsWith(prefix) && word.size() > prefix.size() + 2) {
            if (const auto verbal =
                    listedClassesOf(word.sliced(prefix.size())) & (Verb | ThirdPerson | Participle | Gerund))
                return static_cast<WordClasses>(verbal);
        }
    }
    return 0;
}

QString baseOfThirdPerson(QStringView word)
{
    if (word == u"is" || word == u"are")
        return u"be"_s;
    if (word == u"has")
        return u"have"_s;
    if (word == u"does")
        return u"do"_s;
    if (word.size() < 4 || !word.endsWith(u's'))
        return {};
    if (word.endsWith(u"ies"))
        return firstVerbAmong({word.chopped(3).toString() + u'y', word.chopped(1).toString()});
    return firstVerbAmong({word.chopped(1).toString(), word.chopped(2).toString()});
}

QString baseOfGerund(QStringView word)
{
    if (word.size() < 5 || !word.endsWith(u"ing"))
        return {};
    return baseUnderEnding(word.chopped(3).toString());
}

QString baseOfParticiple(QStringView word, const Lexicon& lexicon)
{
    static constexpr WordList irregular{"irregular-participles"};
    static constexpr WordList bare{"bare-participles"};
    if (QString base = lexicon.counterpart(irregular, word); !base.isEmpty())
        return base;
    if (lexicon.contains(bare, word))
        return word.toString();
    if (word.size() < 4 || !word.endsWith(u"ed"))
        return {};
    if (word.endsWith(u"ied"))
        return firstVerbAmong({word.chopped(3).toString() + u'y', word.chopped(1).toString()});
    return baseUnderEnding(word.chopped(2).toString());
}

} // namespace shallot::en
