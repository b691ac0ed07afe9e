#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkOpenEnd(const Sentence& sentence, Reporter& reporter)
{
    static const WordList openEnds{"open-ends"};
    static const WordList lookAlikes{"no-open-ends"};
    for (const TokenRange words : sentence.phrasesOf(openEnds)) {
        // "0 ... 255" is a range.
        const bool isRange =
            sentence[words.first].kind == TokenKind::Sign && sentence[words.end].kind == TokenKind::Number;
        if (!isRange && !sentence.isWithin(words.first, lookAlikes))
            reporter.report({words});
    }
}

} // namespace shallot
