#include "core/language/sentence.h"

#include "core/text/char_set.h"

#include <algorithm>

namespace shallot {

namespace {

constexpr qsizetype longestPhrase = 12;

// The matches that start from `first` to `last`. They are in the order of their first tokens.
std::span<const PhraseMatch> startingBetween(const QList<PhraseMatch>& phrases, qsizetype first, qsizetype last)
{
    const std::span<const PhraseMatch> all(phrases.constData(), phrases.size());
    const auto from =
        std::partition_point(all.begin(), all.end(), [first](const auto& p) { return p.range.first < first; });
    return {from, std::partition_point(from, all.end(), [last](const auto& p) { return p.range.first <= last; })};
}

} // namespace

void Sentence::scan(const Lexicon& lexicon)
{
    scannedWith = &lexicon;
    phrases = lexicon.scan(tokens);
    for (const PhraseMatch& phrase : std::as_const(phrases))
        lists.set(phrase.list.index());
}

qsizetype Sentence::wordsEnd() const
{
    qsizetype end = size();
    while (end > 0 && tokens[end - 1].text.size() == 1 && CharSet(u".!?:;,。").contains(tokens[end - 1].text))
        --end;
    return end;
}

Span Sentence::spanOf(TokenRange range) const
{
    range = {std::max<qsizetype>(range.first, 0), std::min(range.end, size())};
    if (!range.isEmpty())
        return {tokens[range.first].span.begin, tokens[range.end - 1].span.end};
    const qsizetype at = range.first < size() ? (*this)[range.first].span.begin : (*this)[size() - 1].span.end;
    return {at, at};
}

QStringView Sentence::textOf(TokenRange range) const
{
    const Span span = spanOf(range);
    return span.isEmpty() ? QStringView()
                          : QStringView(tokens[std::max<qsizetype>(range.first, 0)].text.data(), span.length());
}

TokenRange Sentence::phraseAt(qsizetype at, WordList list) const
{
    TokenRange longest{at, at};
    if (!(*this)[at].is(list))
        return longest;
    for (const PhraseMatch& phrase : startingBetween(phrases, at, at)) {
        if (phrase.list == list)
            longest.end = std::max(longest.end, phrase.range.end);
    }
    return longest;
}

QList<TokenRange> Sentence::phrasesOf(WordList list) const
{
    QList<TokenRange> found;
    if (!has(list))
        return found;
    for (qsizetype at = 0; at < size(); ++at) {
        if (tokens[at].is(list)) {
            found.append(phraseAt(at, list));
            at = found.last().end - 1;
        }
    }
    return found;
}

bool Sentence::isWithin(qsizetype at, WordList list) const
{
    return has(list)
           && std::ranges::any_of(startingBetween(phrases, at - longestPhrase, at),
                                  [&](const PhraseMatch& p) { return p.list == list && p.range.contains(at); });
}

bool Sentence::has(WordList list, TokenRange range) const
{
    for (qsizetype at = range.first; has(list) && at < range.end; ++at) {
        if ((*this)[at].is(list))
            return true;
    }
    return false;
}

qsizetype Sentence::find(QStringView word, TokenRange range) const
{
    qsizetype at = range.first;
    while (at < range.end && !(*this)[at].is(word))
        ++at;
    return at;
}

bool Sentence::isInCondition(qsizetype at) const
{
    return std::ranges::any_of(conditions, [at](const Condition& c) { return c.range.contains(at); });
}

TokenRange Sentence::nounPhraseAt(qsizetype at) const
{
    const auto found = std::ranges::partition_point(nounPhrases, [at](TokenRange phrase) { return phrase.end <= at; });
    return found != nounPhrases.end() && found->contains(at) ? *found : TokenRange{at, at};
}

} // namespace shallot
