#include "core/rules/sentence/substance_rules.h"

namespace shallot {

namespace {

// Or the thing that is counted.
QStringView unitOf(const Sentence& sentence, const Quantity& figure)
{
    const Token& counted = sentence[figure.range.end];
    return figure.unit().isEmpty() && counted.is(WordTag::Noun) ? counted.text : sentence.textOf(figure.unit());
}

// The one figure of a sentence that holds at all times; null if there is none, or more.
const Quantity* soleFigureOf(const Sentence& sentence)
{
    static constexpr WordList distinguishing{"distinguishing-words"};
    const auto isFigure = [](const Quantity& quantity) { return !quantity.isLabel; };
    if (std::ranges::count_if(sentence.quantities, isFigure) != 1 || sentence.isNegated || sentence.subject.isEmpty()
        || !sentence.bullet.isNull())
        return nullptr;
    const Quantity& figure = *std::ranges::find_if(sentence.quantities, isFigure);
    for (const TokenRange words : sentence.phrasesOf(distinguishing)) {
        if (words.first < figure.range.first)
            return nullptr;
    }
    const auto isOwn = [&](const Condition& c) { return c.range.contains(figure.range.first) && c.range.first > 0; };
    return !unitOf(sentence, figure).isEmpty() && std::ranges::all_of(sentence.conditions, isOwn) ? &figure : nullptr;
}

bool excludeEachOther(const Quantity& a, const Quantity& b)
{
    const auto& [low, high] = a.value < b.value ? std::tie(a, b) : std::tie(b, a);
    // Two limits on the same side can both be met, but only one of them is meant.
    return a.value != b.value && (a.bound == b.bound || (low.bound != Bound::Lower && high.bound != Bound::Upper));
}

// "The tank capacity is …" or "Its capacity is …", after a sentence about the tank.
bool restatesMeasure(const Sentence& earlier, const Sentence& later)
{
    static constexpr WordList measures{"restated-measures"};
    if (later.actions.isEmpty() || !later[later.actions.first().verb].isAnyOf({u"is", u"be"})
        || !subjectHead(later).is(measures))
        return false;
    for (qsizetype at = later.subject.first; at < later.subject.end; ++at) {
        const Token& word = later[at];
        const bool isGrammar = word.is(WordTag::Determiner) || word.is(WordTag::Pronoun) || word.is(u"of");
        const auto isSameStem = [&](const Token& other) {
            constexpr qsizetype stem = 5;
            return other.folded.left(stem) == word.folded.left(stem);
        };
        if (!isGrammar && !word.is(measures) && std::ranges::none_of(earlier.tokens, isSameStem))
            return false;
    }
    // "The tank width is 2 m. The tank height is 3 m."
    const auto isOtherMeasure = [&](const Token& word) {
        return word.is(measures) && word.is(WordTag::Noun) && !later.has(word.folded, later.subject);
    };
    return std::ranges::none_of(earlier.tokens, isOtherMeasure);
}

// The same sentence but for its figure, its modal and perhaps a pronoun for the subject.
bool repeatsStatement(const Sentence& earlier, const Quantity& first, const Sentence& later, const Quantity& second)
{
    const auto wordsOf = [](const Sentence& sentence, const Quantity& figure) {
        return sentence.textOf({sentence.modal.end, figure.range.first}).toString()
               + sentence.textOf({figure.range.end, sentence.wordsEnd()}).toString();
    };
    return wordsOf(earlier, first) == wordsOf(later, second)
           && (later.textOf(later.subject) == earlier.textOf(earlier.subject) || later[later.subject.first].is(u"it"));
}

// "three (4) attempts"
void checkSpeltFigures(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList numbers{"number-words"};
    for (const TokenRange word : sentence.phrasesOf(numbers)) {
        const Token& figure = sentence[word.end + 1];
        const Token& before = sentence[word.first - 1];
        if (sentence[word.end].is(u"(") && figure.kind == TokenKind::Number && sentence[word.end + 2].is(u")")
            && !before.is(numbers) && !before.isAnyOf({u"hundred", u"and"})
            && check.lexicon.counterpart(numbers, sentence[word.first].folded) != figure.text)
            check.report({{word.end + 1, word.end + 2}, "", {sentence.textOf(word).toString()}});
    }
}

} // namespace

void checkTwoValues(const Sentence& sentence, SentenceCheck& check)
{
    checkSpeltFigures(sentence, check);
    const QList<Sentence>& all = check.analysis.sentences;
    const Quantity* second = all.size() > 1 ? soleFigureOf(sentence) : nullptr;
    constexpr qsizetype farthest = 3;
    const qsizetype index = &sentence - all.constData();
    for (qsizetype i = std::max<qsizetype>(0, index - farthest); second && i < index; ++i) {
        const Sentence& earlier = all[i];
        const Quantity* first = soleFigureOf(earlier);
        if (!first || unitOf(earlier, *first) != unitOf(sentence, *second) || !excludeEachOther(*first, *second))
            continue;
        const bool repeats = repeatsStatement(earlier, *first, sentence, *second);
        if (repeats || restatesMeasure(earlier, sentence) || restatesMeasure(sentence, earlier)) {
            check.report({second->range, repeats ? "repeated" : "", {earlier.textOf(first->range).toString()}});
            return;
        }
    }
}

} // namespace shallot
