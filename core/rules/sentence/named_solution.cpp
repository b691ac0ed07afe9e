#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkNamedSolution(const Sentence& sentence, Reporter& reporter)
{
    static const WordList solutions{"solutions"};
    static const WordList means{"means-words"};
    constexpr qsizetype farthestMeans = 4;
    for (const TokenRange words : sentence.phrasesOf(solutions)) {
        // As the subject or the object it is what the requirement is about, and not how it is to be met.
        const TokenRange neighbours = sentence.isKorean() ? TokenRange{words.end - 1, words.end + 2}
                                                          : TokenRange{words.first - farthestMeans, words.first};
        if (sentence.has(means, neighbours) && !sentence.subject.contains(words.first)
            && !sentence.isInCondition(words.first))
            reporter.report({words});
    }
}

} // namespace shallot
