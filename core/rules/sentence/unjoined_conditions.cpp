#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

namespace {

bool saysHowJoined(const Sentence& sentence, TokenRange range)
{
    static constexpr WordList operators{"list-operators"};
    return sentence.has(operators, range);
}

} // namespace

void checkUnjoinedConditions(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList leadIns{"condition-lists"};
    for (const TokenRange words : sentence.phrasesOf(leadIns)) {
        const qsizetype colon = sentence.find(u":", {words.end - 1, sentence.size()});
        const TokenRange listed{colon, sentence.wordsEnd()};
        qsizetype entries = sentence.has(u",", listed) || sentence.has(u";", listed) ? 2 : 0;
        bool isJoined = saysHowJoined(sentence, {std::max<qsizetype>(0, words.first - 4), sentence.size()});
        for (const Sentence* entry = &sentence + 1;
             sentence.leadsList && entry <= &check.analysis.sentences.last() && entry->role == SentenceRole::ListEntry;
             ++entry) {
            ++entries;
            isJoined = isJoined || saysHowJoined(*entry, {0, 1})
                       || saysHowJoined(*entry, {entry->wordsEnd() - 1, entry->size()});
        }
        if (entries > 1 && !isJoined)
            check.report({words});
    }
}

} // namespace shallot
