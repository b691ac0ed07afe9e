#include "core/rules/own/forbidden_words.h"

#include "core/language/en/english_words.h"
#include "core/language/en/inflection.h"
#include "core/language/en/word_classes.h"
#include "core/language/ko/word_parts.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

// "ECU" is sound within "brake ECU", if that is what it should become, and "Bluetooth" is not "bluetooth".
bool isWithinReplacement(const Sentence& sentence, TokenRange words, qsizetype length, const QString& replacement)
{
    const qsizetype begin = sentence.spanOf(words).begin - sentence.spanOf(sentence.all()).begin;
    const qsizetype found =
        sentence.textOf(sentence.all())
            .lastIndexOf(replacement, begin, replacement.size() == length ? Qt::CaseSensitive : Qt::CaseInsensitive);
    return !replacement.isEmpty() && found >= 0 && found + replacement.size() >= begin + length;
}

// "log in" is not in "the log in the file".
bool isNounBeforePreposition(const Sentence& sentence, TokenRange words)
{
    return words.length() == 2 && sentence[words.first].isSurely(WordTag::Noun) && sentence[words.first].canBe(Verb)
           && sentence[words.first + 1].is(WordTag::Preposition) && sentence[words.end].is(WordTag::Determiner);
}

// "display" becomes "show" only as a verb, and "fast" becomes "rapid" only as an adjective.
bool suitsClassOf(const Token& word, const QString& head)
{
    const WordClasses classes = en::classesOf(fold(head));
    if (classes == 0 || word.classes == 0 || word.is(en::functionWords))
        return true;
    if (word.is(WordTag::Noun))
        return (classes & (Noun | PluralNoun)) != 0 && !((classes & MostlyVerb) != 0 && word.canBe(Verb | ThirdPerson));
    if (word.is(WordTag::Adverb))
        return (classes & Adverb) != 0;
    return !en::isVerbal(word) || (classes & Verb) != 0;
}

// "the data are" and "a device" cannot take "record" and "equipment".
bool suitsNumberOf(const Sentence& sentence, TokenRange words, const QString& noun, bool isPlural)
{
    static constexpr WordList uncounted{"never-plural"};
    const bool isCounted =
        isPlural
        || sentence[sentence.nounPhraseAt(words.first).first].isAnyOf({u"a", u"an", u"each", u"every", u"one"});
    const bool hasPluralVerb = sentence[words.end].isAnyOf({u"are", u"were"}) && !isPlural && !noun.endsWith(u's');
    return !hasPluralVerb
           && !(isCounted && !sentence.lexicon().counterpart(uncounted, QString(fold(noun) + u's')).isEmpty());
}

// Of a phrase, a verb changes at its first word and a noun at its last. `inflected` is the token that has changed.
std::optional<QString> inEnglishForm(const QString& replacement, const Sentence& sentence, TokenRange words,
                                     std::optional<qsizetype> inflected)
{
    const Token& first = sentence[words.first];
    // "shut" is its own participle and its own past.
    static constexpr WordList unchanging{"bare-participles"};
    if (!inflected && first.is(unchanging) && (words.length() > 1 || en::isVerbal(first))) {
        const Token& before = sentence[en::skipAdverbsBack(sentence, words.first - 1)];
        if (before.isAnyOf({u"has", u"have", u"had"}) || en::isCopula(before))
            inflected = words.first;
        else if (!first.isSurely(WordTag::Verb))
            return std::nullopt;
    }
    const bool isVerb =
        en::isVerbal(first) || (inflected == words.first && (words.length() > 1 || !first.is(WordTag::Noun)));
    const Token& word = isVerb ? first : sentence[words.end - 1];
    QStringList parts = replacement.split(u' ');
    QString& head = isVerb ? parts.first() : parts.last();
    const bool isPlural = inflected && word.folded.endsWith(u's') && !word.folded.endsWith(u"'s");
    if ((inflected && &sentence[*inflected] != &word)
        || (parts.size() > 1 && inflected && (!word.isTagSure || parts.contains(u"of")))
        || (words.length() == 1 && (parts.size() == 1 || isVerb) && !suitsClassOf(word, head))
        || (!isVerb && word.is(WordTag::Noun) && !suitsNumberOf(sentence, words, head, isPlural)))
        return std::nullopt;
    const auto form = inflected ? en::inflectedLike(word, head, sentence.lexicon()) : head;
    if (!form)
        return std::nullopt;
    head = *form;
    return parts.join(u' ');
}

} // namespace

ForbiddenWords::ForbiddenWords(const RuleEntries& entries, const std::optional<QString>& replacement)
{
    for (const RuleEntry& entry : entries) {
        const QString written = entry.text.simplified();
        const std::optional<QString> better = entry.replacement ? entry.replacement : replacement;
        add(written, better);
        // People also write 관리화면 and "end-user".
        if (written.count(u' ') == 1)
            add(QString(written).replace(u' ', isSyllable(written.front()) ? QString() : u"-"_s), better);
    }
}

void ForbiddenWords::add(const QString& written, std::optional<QString> replacement)
{
    const bool isKoreanVerb = written.size() > 3 && written.endsWith(u"하다");
    Entry entry{{}, std::move(replacement), isKoreanVerb};
    for (const QString& word : written.chopped(isKoreanVerb ? 2 : 0).split(u' '))
        entry.words += Spelling::of(word);
    if (entry.words.isEmpty())
        return;
    // The forms of a native Korean verb may share no syllable.
    const Spelling& first = entry.words.first();
    const bool startsSo = first.fit != Spelling::Fit::End && !first.text.endsWith(u'다');
    m_byFirstLetter[startsSo ? first.text.front() : QChar()] << entry;
}

std::optional<Replacement> ForbiddenWords::fittedFor(const Entry& entry, const Sentence& sentence, TokenRange words)
{
    const QString replacement = entry.replacement.value_or(QString());
    QList<qsizetype> inflected;
    for (qsizetype at = words.first; at < words.end; ++at) {
        if (!sentence[at].is(entry.words[at - words.first].text))
            inflected << at;
    }
    if (inflected.size() > 1 || (replacement.isEmpty() && !inflected.isEmpty()))
        return std::nullopt;
    const Token& last = sentence[words.end - 1];
    if (!sentence.isKorean() && !replacement.isEmpty()) {
        if (!inflected.isEmpty() && entry.words[inflected.first() - words.first].fit != Spelling::Fit::Whole)
            return std::nullopt;
        const auto form = inEnglishForm(replacement, sentence, words,
                                        inflected.isEmpty() ? std::nullopt : std::optional(inflected.first()));
        return form ? std::optional(Replacement{*form}) : std::nullopt;
    }
    if (inflected.isEmpty())
        return Replacement{replacement};
    const auto tail = inflected.first() == words.end - 1 ? tailAfter(last, entry.words.last().text) : std::nullopt;
    // Only a noun of action can stand before the same 해야.
    const bool takesEnding = entry.isKoreanVerb
                                 ? replacement.endsWith(u"하다")
                                 : !ko::hasMorpheme(last, ko::Tag::VerbSuffix)
                                       || ko::isActionNoun(replacement.section(u' ', -1), sentence.lexicon());
    if (!tail || !takesEnding)
        return std::nullopt;
    return Replacement{replacement.chopped(entry.isKoreanVerb ? 2 : 0), tail->size()};
}

std::optional<WordMatch> ForbiddenWords::matchAt(const Entry& entry, const Sentence& sentence, qsizetype at)
{
    const TokenRange words{at, at + entry.words.size()};
    for (qsizetype i = 0; i < entry.words.size(); ++i) {
        const Spelling& word = entry.words[i];
        const Token& token = sentence[at + i];
        if (!word.fits(token, sentence.lexicon())
            && (word.fit != Spelling::Fit::Whole || !hasLemma(token, word.text, sentence.lexicon())))
            return std::nullopt;
    }
    const Token& last = sentence[words.end - 1];
    if (isNounBeforePreposition(sentence, words) || (entry.isKoreanVerb && !ko::predicateOf(last).isPredicate()))
        return std::nullopt;
    if (!entry.replacement)
        return WordMatch{words};
    if (isWithinReplacement(sentence, words, last.span.begin + entry.words.last().text.size() - sentence[at].span.begin,
                            *entry.replacement))
        return std::nullopt;
    return WordMatch{words, entry.replacement, fittedFor(entry, sentence, words)};
}

QList<WordMatch> ForbiddenWords::findIn(const Sentence& sentence) const
{
    QList<WordMatch> found;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (sentence[at].folded.isEmpty())
            continue;
        WordMatch longest{{at, at}};
        for (const QChar letter : {sentence[at].folded.front(), QChar()}) {
            for (const Entry& entry : m_byFirstLetter.value(letter)) {
                if (const auto match = matchAt(entry, sentence, at); match && match->words.end > longest.words.end)
                    longest = *match;
            }
        }
        if (!longest.words.isEmpty()) {
            found << longest;
            at = longest.words.end - 1;
        }
    }
    return found;
}

} // namespace shallot
