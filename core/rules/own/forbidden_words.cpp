#include "core/rules/own/forbidden_words.h"

#include "core/language/en/inflection.h"
#include "core/language/ko/word_parts.h"
#include "core/rules/own/replacement.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

// "ECU" is sound within "brake ECU", if that is what it should become.
bool isWithinReplacement(const Sentence& sentence, TokenRange words, const QString& replacement,
                         Qt::CaseSensitivity sensitivity, qsizetype entryLength)
{
    const QStringView text = sentence.textOf(sentence.all());
    const qsizetype begin = sentence.spanOf(words).begin - sentence.spanOf(sentence.all()).begin;
    const qsizetype found = text.lastIndexOf(replacement, begin, sensitivity);
    return !replacement.isEmpty() && found >= 0 && found + replacement.size() >= begin + entryLength;
}

// Of a phrase, a verb changes at its first word and a noun at its last.
std::optional<QString> inEnglishForm(const QString& replacement, const Token& inflected, bool isFirst, bool isLast,
                                     const Lexicon& lexicon)
{
    QStringList words = replacement.split(u' ');
    const bool isNoun = inflected.folded.endsWith(u's') && !inflected.is(WordTag::FiniteVerb);
    const bool isHeadKnown = inflected.isTagSure && (isNoun ? isLast && !words.contains(u"of") : isFirst);
    if (words.size() > 1 ? !isHeadKnown : !isFirst && !isLast)
        return std::nullopt;
    QString& head = isNoun ? words.last() : words.first();
    const auto form = en::inflectedLike(inflected, head, lexicon);
    if (!form)
        return std::nullopt;
    head = *form;
    return words.join(u' ');
}

std::optional<QString> inKoreanForm(const QString& replacement, const Token& last, const QString& noun,
                                    const Lexicon& lexicon)
{
    const auto tail = tailAfter(last, noun);
    if (!tail)
        return std::nullopt;
    // 활용해야 cannot become 쓰다해야.
    const QString deed = replacement.section(u' ', -1);
    if (ko::hasMorpheme(last, ko::Tag::VerbSuffix) && !ko::isActionNoun(deed, lexicon))
        return std::nullopt;
    const auto fitted = tailFitting(replacement, *tail, lexicon);
    return fitted ? std::optional(replacement + *fitted) : std::nullopt;
}

} // namespace

ForbiddenWords::ForbiddenWords(const RuleEntries& entries, const std::optional<QString>& replacement)
{
    for (const RuleEntry& written : entries) {
        Entry entry{{}, written.replacement ? written.replacement : replacement, Qt::CaseInsensitive};
        for (const QString& word : written.text.simplified().split(u' '))
            entry.words += Spelling::of(word);
        if (fold(written.text) == fold(entry.replacement.value_or(QString())))
            entry.sensitivity = Qt::CaseSensitive;
        if (entry.words.isEmpty())
            continue;
        // The forms of a Korean verb may share no syllable.
        const Spelling& first = entry.words.first();
        const bool startsSo = first.fit != Spelling::Fit::End && !first.text.endsWith(u'다');
        m_byFirstLetter[startsSo ? first.text.front() : QChar()] << entry;
    }
}

std::optional<WordMatch> ForbiddenWords::matchAt(const Entry& entry, const Sentence& sentence, qsizetype at)
{
    const Lexicon& lexicon = sentence.lexicon();
    WordMatch match{{at, at + entry.words.size()}, entry.replacement, entry.replacement};
    QVarLengthArray<qsizetype, 2> inflected;
    for (qsizetype i = 0; i < entry.words.size(); ++i) {
        const Spelling& word = entry.words[i];
        const Token& token = sentence[at + i];
        if (!word.fits(token, lexicon) && (word.fit != Spelling::Fit::Whole || !hasLemma(token, word.text, lexicon)))
            return std::nullopt;
        if (!token.is(word.text))
            inflected << i;
    }
    if (!entry.replacement)
        return match;
    const qsizetype last = entry.words.size() - 1;
    const qsizetype length = sentence[at + last].span.begin + entry.words.last().text.size() - sentence[at].span.begin;
    if (isWithinReplacement(sentence, match.words, *entry.replacement, entry.sensitivity, length))
        return std::nullopt;
    if (inflected.isEmpty())
        return match;
    const qsizetype i = inflected.first();
    const Token& token = sentence[at + i];
    const bool isKorean = token.kind == TokenKind::Hangul;
    if (inflected.size() > 1 || entry.replacement->isEmpty() || (isKorean && i != last)
        || (!isKorean && entry.words[i].fit != Spelling::Fit::Whole))
        match.fitted.reset();
    else if (isKorean)
        match.fitted = inKoreanForm(*entry.replacement, token, entry.words[i].text, lexicon);
    else
        match.fitted = inEnglishForm(*entry.replacement, token, i == 0, i == last, lexicon);
    return match;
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
