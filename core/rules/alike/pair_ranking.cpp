#include "core/rules/alike/pair_ranking.h"

namespace shallot {

namespace {

// Words that other requirements have too, and so name other things of the project: "left" beside "right". A word that
// stands nowhere else is more likely a second author's way to say the same.
double shareOfKnownWords(const BagWords& words, ItemRef item, const LikenessIndex& index)
{
    double weight = 0;
    for (const BagWord& word : words)
        weight += index.usesOf(word.stem) > 1 ? index.weightOf(word.stem) : 0;
    return weight / index.weightOf(item);
}

} // namespace

double meritOf(const PairStanding& standing, const PairDifference& difference, ItemRef mine, ItemRef theirs,
               const LikenessIndex& index)
{
    using Kind = PairDifference::Kind;
    constexpr double clearLead = 0.1;
    const auto is = [](bool holds) { return holds ? 1.0 : 0.0; };
    const qsizetype ownWords = difference.onlyMine.size();
    const qsizetype otherWords = difference.onlyTheirs.size();
    const bool clashes = difference.turnsDemand && !difference.turnsCondition;
    const double substituted = std::min(shareOfKnownWords(difference.onlyMine, mine, index),
                                        shareOfKnownWords(difference.onlyTheirs, theirs, index));
    // The weights were fitted to planted pairs; docs/measurements.md has the method.
    const std::array terms{
        std::pair{3.7, standing.likeness},
        std::pair{1.0, standing.lesserLead},
        std::pair{-0.4, standing.greaterLead},
        std::pair{1.3, is(standing.lesserLead > 0)},
        std::pair{1.5, is(standing.greaterLead > 0)},
        std::pair{1.6, is(difference.sharesFigure)},
        std::pair{0.9, is(difference.named.contains(Kind::Negation))},
        std::pair{0.7, is(difference.named.contains(Kind::Opposite))},
        std::pair{1.2, is(difference.named.contains(Kind::Only))},
        std::pair{0.2, is(difference.named.contains(Kind::Value))},
        std::pair{-1.5, is(difference.turnsDemand && difference.turnsCondition)},
        std::pair{-3.7, substituted},
        std::pair{-3.1, substituted * is(standing.lesserLead < clearLead)},
        std::pair{-1.2, is(difference.swaps(SentencePart::Actor))},
        std::pair{0.6, is(difference.swaps(SentencePart::Verb))},
        std::pair{-1.0, is(std::min(ownWords, otherWords) > 0 && std::max(ownWords, otherWords) <= 2)},
        std::pair{-2.0, is(standing.areAdjacent)},
    };
    double merit = -4.1;
    for (const auto& [weight, value] : terms)
        merit += weight * value;
    // An edited copy is worth a look however many others were written from the same template.
    const bool isEditedCopy = (clashes || !difference.turnsDemand)
                              && (ownWords + otherWords == 0
                                  || (clashes && std::min(ownWords, otherWords) == 0 && ownWords + otherWords <= 2));
    return isEditedCopy ? std::max(merit, 0.0) + 1 : merit;
}

} // namespace shallot
