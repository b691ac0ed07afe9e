#include "core/rules/sentence/substance_rules.h"

#include "core/rules/sentence/topics.h"

namespace shallot {

void checkMissingDetail(const Sentence& sentence, SentenceCheck& check)
{
    if (const auto topic = openTopicIn(check.analysis, sentence))
        check.report(
            {.words = topic->words, .variant = topic->name, .detail = MissingDetail{QString::fromLatin1(topic->name)}});
}

} // namespace shallot
