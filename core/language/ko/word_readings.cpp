#include "core/language/ko/word_readings.h"

#include "core/language/ko/word_parts.h"
#include "core/text/hangul.h"

namespace shallot::ko {

namespace {

// The dictionary was trained on news, fiction and speech. These costs tilt it towards technical prose.
constexpr int costOfExclamation = 8000;
constexpr int costOfProperNoun = 1000;
constexpr int costOfSpokenEnding = 3000;
constexpr int costOfRareVerb = 5000;
constexpr int costOfHiddenStem = 3000;
constexpr int costOfMissingSpace = 2000;
constexpr int costOfLongNoun = -700;
constexpr int costOfOwnNoun = -1500;
constexpr int costOfGuess = 4000;
constexpr int costOfGuessedSyllable = 1000;
constexpr int costOfStraySyllable = 11'000;

// No neighbour makes up for more than this.
constexpr int widestGap = 9000;
constexpr qsizetype mostReadings = 10;
constexpr qsizetype longestGuess = 8;
// A longer run of Hangul is no word, and is taken for one name.
constexpr qsizetype longestWord = 40;

// 배송지 can be read as 배송이지, and 조회키 as 조회하기. Prose drops the stem only before a few endings.
bool hidesItsStem(const DictionaryEntry& entry, QStringView text, const Lexicon& lexicon)
{
    static constexpr WordList usual{"ko-endings-after-hidden-stem"};
    const Morpheme& first = entry.morphemes.first();
    return first.isPredicate() && Syllable(first.form.front()).initial != Syllable(text.front()).initial
           && !lexicon.contains(usual, text);
}

// The dictionary lists some words as slips or dialect for others (시 for 씨, 밟 for 밝), and some past forms as stems.
bool isSlip(const DictionaryEntry& entry, QStringView text)
{
    const Morpheme& first = entry.morphemes.first();
    if (!first.isPredicate())
        return first.isNominal() && entry.morphemes.size() == 1 && first.form != text;
    const Final final = finalOf(first.form.back());
    if ((final == Final::N && first.form.size() > 1)
        || (final == Final::None && entry.morphemes.size() == 1 && first.form != text))
        return true;
    const bool mayChange =
        final == Final::None || final == Final::D || final == Final::L || final == Final::B || final == Final::S;
    return first.is(Tag::Verb) && !mayChange && !text.startsWith(first.form);
}

int costInSpecifications(const DictionaryEntry& entry, QStringView text, const Lexicon& lexicon)
{
    static constexpr WordList written{"ko-written-endings"};
    static constexpr WordList rare{"ko-rare-stems"};
    int cost = entry.cost + (hidesItsStem(entry, text, lexicon) ? costOfHiddenStem : 0);
    for (const Morpheme& morpheme : entry.morphemes) {
        if (morpheme.is(Tag::Verb) && lexicon.contains(rare, morpheme.form))
            cost += costOfRareVerb;
        else if (morpheme.is(Tag::Other))
            cost += costOfExclamation;
        else if (morpheme.is(Tag::ProperNoun))
            cost += costOfProperNoun;
        else if (morpheme.is(Tag::Noun) && entry.length > 1)
            cost += costOfLongNoun;
        else if ((morpheme.isEnding() || morpheme.isParticle()) && !lexicon.contains(written, morpheme.form))
            cost += costOfSpokenEnding;
    }
    return cost;
}

DictionaryEntry nounEntry(QStringView noun, int cost, bool isGuessed)
{
    // The particle that may follow depends on the last sound.
    static const Contexts open = contextsOf(u"장치");
    static const Contexts closed = contextsOf(u"화면");
    return {noun.size(),
            finalOf(noun.back()) == Final::None ? open : closed,
            cost,
            {{.form = noun.toString(), .tag = Tag::Noun, .isGuessed = isGuessed}}};
}

QList<DictionaryEntry> entriesAt(QStringView word, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList ownNouns{"ko-nouns"};
    static constexpr WordList deeds{"ko-action-nouns"};
    QList<DictionaryEntry> entries = entriesStarting(word.sliced(at));
    entries.removeIf([&](const DictionaryEntry& entry) { return isSlip(entry, word.sliced(at, entry.length)); });
    for (DictionaryEntry& entry : entries)
        entry.cost = costInSpecifications(entry, word.sliced(at, entry.length), lexicon);
    for (qsizetype length = 1; at + length <= word.size(); ++length) {
        const QStringView noun = word.sliced(at, length);
        // 보고 and 신고 are also verbs with an ending.
        const bool isDeed = length == word.size() && !noun.endsWith(u'고') && lexicon.contains(deeds, noun);
        if (length > 1 && (isDeed || lexicon.contains(ownNouns, noun)))
            entries.append(nounEntry(noun, costOfOwnNoun, false));
        else if (length == 1)
            entries.append(nounEntry(noun, costOfStraySyllable, true));
        else if (at == 0 && length <= longestGuess)
            entries.append(nounEntry(noun, costOfGuess + costOfGuessedSyllable * static_cast<int>(length), true));
    }
    return entries;
}

// A reading under way, as a chain of entries from its end back to the word's start.
struct Step {
    Contexts contexts;
    int cost = 0;
    const DictionaryEntry* entry = nullptr;
    const Step* before = nullptr;
};

int costOfJoining(const Step& step, const DictionaryEntry& next)
{
    const Morpheme& last = step.entry->morphemes.last();
    const Morpheme& first = next.morphemes.first();
    const bool endsWord = last.isParticle() || last.isEnding() || last.is(Tag::Adverb) || last.is(Tag::Determiner);
    const bool opensWord = first.isNominal() || first.is(Tag::Verb) || first.is(Tag::Adjective) || first.is(Tag::Adverb)
                           || first.is(Tag::Determiner);
    const bool isVerbAfterNoun = last.isNominal() && opensWord && !first.isNominal();
    // Neither 만든 + 다 nor 이 + 하면 is a word.
    const bool isMisfit = (last.is(Tag::AdnominalEnding) && first.isEnding())
                          || ((last.isNominal() || last.isParticle()) && !step.before && step.entry->length == 1
                              && first.isPredicate() && first.form == u"하");
    // A verb ends a sentence in ㄴ다. The bare 다 is for headlines.
    const bool isHeadline =
        (last.is(Tag::Verb) || last.is(Tag::VerbSuffix)) && first.is(Tag::Ending, u"다") && last.form != u"있";
    return connectionCost(step.contexts.right, next.contexts.left) + (isHeadline || isMisfit ? costOfRareVerb : 0)
           + ((endsWord && opensWord) || isVerbAfterNoun ? costOfMissingSpace : 0);
}

// Of readings that look the same to their neighbours only the cheapest can win.
void keepLikeliest(std::vector<Step>& steps)
{
    std::ranges::stable_sort(steps, {}, &Step::cost);
    std::vector<Step> kept;
    for (const Step& step : steps) {
        if (std::ssize(kept) == mostReadings || step.cost > steps.front().cost + widestGap)
            break;
        if (std::ranges::find(kept, step.contexts, &Step::contexts) == kept.end())
            kept.push_back(step);
    }
    steps = std::move(kept);
}

WordReading readingEndingIn(const Step& last, qsizetype end)
{
    WordReading reading{last.contexts, last.cost, {}};
    for (const Step* step = &last; step; step = step->before) {
        end -= step->entry->length;
        for (qsizetype i = step->entry->morphemes.size() - 1; i >= 0; --i) {
            reading.morphemes.prepend(step->entry->morphemes[i]);
            reading.morphemes.first().begin = static_cast<qint16>(reading.morphemes.first().begin + end);
        }
    }
    // 어야 is one ending, whether the dictionary lists it whole or in two.
    for (qsizetype i = reading.morphemes.size() - 1; i > 0; --i) {
        if (reading.morphemes[i].is(Tag::FocusParticle, u"야") && reading.morphemes[i - 1].is(Tag::Ending)) {
            reading.morphemes.removeAt(i);
            reading.morphemes[i - 1].form += u'야';
        }
    }
    return reading;
}

QList<WordReading> search(QStringView word, const Lexicon& lexicon)
{
    std::vector<QList<DictionaryEntry>> entries(word.size());
    std::vector<std::vector<Step>> endingAt(word.size() + 1);
    for (qsizetype at = 0; at < word.size(); ++at) {
        keepLikeliest(endingAt[at]);
        entries[at] = entriesAt(word, at, lexicon);
        for (const DictionaryEntry& entry : std::as_const(entries[at])) {
            std::vector<Step>& further = endingAt[at + entry.length];
            if (at == 0)
                further.push_back({entry.contexts, entry.cost, &entry, nullptr});
            for (const Step& step : endingAt[at])
                further.push_back({{step.contexts.left, entry.contexts.right},
                                   step.cost + costOfJoining(step, entry) + entry.cost,
                                   &entry,
                                   &step});
        }
    }
    // A word does not end in a bare stem, a tense or a prefix.
    std::erase_if(endingAt.back(), [](const Step& step) {
        const Morpheme& last = step.entry->morphemes.last();
        return last.isPredicate() || last.is(Tag::Tense) || (last.is(Tag::Prefix) && step.before);
    });
    keepLikeliest(endingAt.back());
    QList<WordReading> readings;
    for (const Step& step : endingAt.back())
        readings.append(readingEndingIn(step, word.size()));
    // The dictionary cannot tell the 하 of 부담하다 from that of 신속하다, but the noun can.
    for (WordReading& reading : readings) {
        for (Morpheme& morpheme : reading.morphemes) {
            if (morpheme.is(Tag::AdjectiveSuffix, u"하") && isActionNoun(word.left(morpheme.begin), lexicon))
                morpheme.tag = Tag::VerbSuffix;
        }
    }
    return readings;
}

} // namespace

// Requirements repeat their words, so each thread remembers the latest ones.
QList<WordReading> readingsOf(QStringView word, const Lexicon& lexicon)
{
    constexpr qsizetype remembered = 20'000;
    thread_local QHash<QString, QList<WordReading>> memory;
    thread_local quint64 serial = 0;
    if (word.size() > longestWord) {
        const DictionaryEntry name = nounEntry(word, 0, true);
        return {{name.contexts, 0, name.morphemes}};
    }
    if (std::exchange(serial, lexicon.serial()) != lexicon.serial() || memory.size() > remembered)
        memory.clear();
    QList<WordReading>& readings = memory[word.toString()];
    if (readings.isEmpty())
        readings = search(word, lexicon);
    return readings;
}

} // namespace shallot::ko
