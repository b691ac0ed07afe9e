#include "core/rules/alike/pair_difference.h"

namespace shallot {

namespace {

BagWords wordsNotIn(const WordBag& other, const WordBag& bag)
{
    BagWords words;
    std::ranges::set_difference(bag.words, other.words, std::back_inserter(words), {}, &BagWord::stem, &BagWord::stem);
    std::ranges::sort(words, {}, &BagWord::begin);
    return words;
}

// "within 5 s" and "5 s" name one figure.
bool isSameFigure(const BagFigure& one, const BagFigure& other)
{
    return one.dimension == other.dimension && !one.values.excludes(other.values)
           && (qFuzzyCompare(one.values.high, other.values.high) || qFuzzyCompare(one.values.low, other.values.low));
}

using BagFigures = QVarLengthArray<BagFigure, 4>;

BagFigures figuresNotIn(const WordBag& other, const WordBag& bag)
{
    constexpr qsizetype mostFigures = 24;
    BagFigures figures;
    for (const BagFigure& figure : std::span(bag.figures.constData(), std::min(mostFigures, bag.figures.size()))) {
        if (std::ranges::none_of(other.figures, [&](const BagFigure& known) { return isSameFigure(figure, known); }))
            figures.append(figure);
    }
    return figures;
}

Span spanOfPart(const BagWords& words, SentencePart part)
{
    Span span;
    for (const BagWord& word : words) {
        if (word.part == part)
            span = {span.isEmpty() ? word.begin : span.begin, word.span().end};
    }
    return span;
}

void noteTurn(PairDifference& difference, PairDifference::Kind kind, PairDifference::Words words, bool isInCondition)
{
    (isInCondition ? difference.turnsCondition : difference.turnsDemand) = true;
    if (const auto named =
            isInCondition && kind != PairDifference::Kind::Value ? PairDifference::Kind::Condition : kind;
        !difference.named.contains(named))
        difference.named.insert(named, words);
}

void takeOpposites(PairDifference& difference, const Opposites& opposites)
{
    constexpr qsizetype mostWords = 40;
    for (qsizetype i = std::min(difference.onlyMine.size(), mostWords) - 1; i >= 0; --i) {
        const BagWord mine = difference.onlyMine[i];
        const auto theirs = std::ranges::find_if(std::as_const(difference.onlyTheirs), [&](const BagWord& word) {
            return opposites.oppose(mine.stem, word.stem);
        });
        if (theirs == difference.onlyTheirs.cend())
            continue;
        noteTurn(difference, PairDifference::Kind::Opposite, {mine.span(), theirs->span()},
                 mine.part == SentencePart::Condition);
        difference.onlyTheirs.erase(theirs);
        difference.onlyMine.remove(i);
    }
}

} // namespace

Opposites::Opposites(const Lexicon& lexicon)
{
    static constexpr std::array lists{WordList{"opposite-actions"}, WordList{"exclusive-actions"},
                                      WordList{"exclusive-states"}};
    for (const WordList list : lists) {
        for (const QString& entry : lexicon.entriesOf(list)) {
            QList<std::pair<quint32, qsizetype>> sides;
            for (qsizetype side = 0; const QString& words : entry.split(u" / "_s)) {
                for (const QString& word : words.split(u'|'))
                    sides.append({stemOfListed(word.trimmed(), lexicon), side});
                ++side;
            }
            for (const auto& [one, side] : std::as_const(sides)) {
                for (const auto& [other, otherSide] : std::as_const(sides)) {
                    if (side != otherSide)
                        m_pairs.insert({one, other});
                }
            }
        }
    }
}

PairDifference::PairDifference(const WordBag& mine, const WordBag& theirs, const Opposites& opposites)
    : onlyMine(wordsNotIn(theirs, mine)), onlyTheirs(wordsNotIn(mine, theirs))
{
    takeOpposites(*this, opposites);
    if (mine.denial.isEmpty() != theirs.denial.isEmpty())
        noteTurn(*this, Kind::Negation, {mine.denial, theirs.denial}, false);
    if (mine.restriction.isEmpty() != theirs.restriction.isEmpty())
        noteTurn(*this, Kind::Only, {mine.restriction, theirs.restriction}, false);
    turnsCondition = turnsCondition || mine.deniesCondition != theirs.deniesCondition;
    const BagFigures myFigures = figuresNotIn(theirs, mine);
    const BagFigures theirFigures = figuresNotIn(mine, theirs);
    sharesFigure = myFigures.size() < mine.figures.size() && theirFigures.size() < theirs.figures.size();
    const bool haveOneEach = mine.figures.size() == 1 && theirs.figures.size() == 1;
    for (const BagFigure& figure : myFigures) {
        const auto other = std::ranges::find_if(theirFigures, [&](const BagFigure& candidate) {
            return candidate.dimension == figure.dimension
                   && (candidate.isInCondition == figure.isInCondition || haveOneEach);
        });
        if (other != theirFigures.end())
            noteTurn(*this, Kind::Value, {figure.span, other->span}, figure.isInCondition && other->isInCondition);
    }
    for (const auto& [kind, part] :
         {std::pair{Kind::Actor, SentencePart::Actor}, {Kind::Condition, SentencePart::Condition}}) {
        if (swaps(part) && !named.contains(kind))
            named.insert(kind, {spanOfPart(onlyMine, part), spanOfPart(onlyTheirs, part)});
    }
    if (named.isEmpty() && onlyMine.size() == 1 && onlyTheirs.size() == 1 && swaps(SentencePart::Rest))
        named.insert(Kind::Name, {onlyMine.first().span(), onlyTheirs.first().span()});
}

bool PairDifference::swaps(SentencePart part) const
{
    return std::ranges::count(onlyMine, part, &BagWord::part) > 0
           && std::ranges::count(onlyTheirs, part, &BagWord::part) > 0;
}

} // namespace shallot
