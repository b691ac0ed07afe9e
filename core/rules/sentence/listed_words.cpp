#include "core/rewrite/words.h"
#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkListedWords(const ListedWords& listed, const Sentence& sentence, SentenceCheck& check)
{
    for (const TokenRange words : sentence.phrasesOf(listed.words)) {
        if (listed.except && sentence.isWithin(words.first, *listed.except))
            continue;
        Report report{words};
        const QString better = check.lexicon.counterpart(listed.words, fold(sentence.textOf(words).toString()));
        if (listed.fix && !better.isEmpty())
            report.fix =
                Fix{*listed.fix, {{sentence.spanOf(words), replacing(sentence[words.first], better).replacement}}}
                    .changing(Aspect::Quantities | Aspect::Names)
                    .trading(sentence.textOf(words))
                    .trading(better);
        check.report(report);
    }
}

} // namespace shallot
