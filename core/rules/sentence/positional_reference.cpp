#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"

namespace shallot {

void checkPositionalReference(const Sentence& sentence, Reporter& reporter)
{
    static const WordList positions{"positional-references"};
    for (const TokenRange words : sentence.phrasesOf(positions)) {
        const Token& next = sentence[words.end];
        // "the values above 5 V" compares, and "the list below:" is in the requirement itself.
        const bool compares = words.length() > 1 && sentence[words.end - 1].isAnyOf({u"above", u"below"})
                              && !sentence[words.first].is(u"the")
                              && (next.is(en::determiners) || en::isNominal(next) || next.is(u"-"));
        if (!compares && !sentence.leadsList && !sentence.has(u":", {words.end, sentence.size()}))
            reporter.report({words});
    }
}

} // namespace shallot
