#include "core/rules/sentence/substance_rules.h"

#include "core/rules/sentence/topics.h"

namespace shallot {

void checkMissingDetail(const Sentence& sentence, Reporter& reporter)
{
    if (const auto topic = openTopicIn(reporter.analysis, sentence))
        reporter.report({topic->words, topic->name});
}

} // namespace shallot
