#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/stance.h"

namespace shallot {

void checkNamedSolution(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList solutions{"solutions"};
    static constexpr WordList means{"means-words"};
    static constexpr WordList imposing{"imposing-words"};
    constexpr qsizetype farthestMeans = 4;
    for (const TokenRange words : sentence.phrasesOf(solutions)) {
        // As the subject or the object it is what the requirement is about, and not how it is to be met.
        const TokenRange neighbours{words.first - farthestMeans, words.first};
        // "in the FPGA" and "with the relay" may only say where, or with what it works.
        const bool isImposed =
            sentence.has(imposing, neighbours) && sentence[words.first].depth == 0 && en::isFirmDemand(sentence);
        // A language or a framework that a document names is nearly always a constraint that it means to set.
        if (sentence.has(means, neighbours) && !sentence.subject.contains(words.first)
            && !sentence.isInCondition(words.first))
            check.report({words, isImposed ? "constraint" : "mentioned"});
    }
}

} // namespace shallot
