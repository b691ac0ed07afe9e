#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/korean_words.h"

namespace shallot {

void checkSatisfiedStandard(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList satisfy{"ko-satisfy"};
    static const QList<std::pair<QString, QString>> causatives{{u"시켜"_s, u"해"_s}, {u"시키"_s, u"하"_s},
                                                               {u"시킨"_s, u"한"_s}, {u"시킬"_s, u"할"_s},
                                                               {u"시킴"_s, u"함"_s}, {u"시킵"_s, u"합"_s}};
    for (const TokenRange words : sentence.phrasesOf(satisfy)) {
        if (sentence.isInCondition(words.first) || !ko::followsStandard(sentence, words.first))
            continue;
        QString ending = sentence[words.first].text.sliced(2).toString();
        for (const auto& [causative, plain] : causatives)
            ending.replace(causative, plain);
        check.report({.words = words,
                      .fix = Fix{Safety::Review, {{sentence.spanOf(words), u"준수"_s + ending}}}
                                 .trading(sentence.textOf(words))
                                 .trading(u"준수")});
    }
}

} // namespace shallot
