#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/korean_words.h"

namespace shallot {

void checkLooseLookup(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList lookups{"ko-lookups"};
    static constexpr WordList sources{"ko-defining-sources"};
    constexpr qsizetype longestName = 5;
    for (const TokenRange words : sentence.phrasesOf(lookups)) {
        const qsizetype object = words.first - 1;
        const bool namesSource =
            sentence[object].is(sources)
            || (sentence[object].text.size() == 1 && sentence.has(sources, {object - longestName, object}));
        if (!ko::hasObjectParticle(sentence[object]) || !namesSource)
            continue;
        const Span span{sentence[object].span.end - 1, sentence.spanOf(words).end};
        const QString binding = u"에 정의된 내용에 따라"_s;
        check.report({.words = words,
                      .fix = Fix{Safety::Review, {{span, binding}}}.trading(sentence.textOf(words)).trading(binding)});
    }
}

} // namespace shallot
