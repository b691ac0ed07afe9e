#include "core/rules/sentence/substance_rules.h"

namespace shallot {

void checkMissingList(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList times{"time-units"};
    if (&sentence != &check.analysis.sentences.last() || !obliges(sentence))
        return;
    const qsizetype end = sentence.wordsEnd();
    const qsizetype following = sentence.find(u"following", {sentence.modal.end, end});
    const bool announces = following < end && sentence[following - 1].is(u"the")
                           && std::max(sentence.nounPhraseAt(following).end, following + 1) == end
                           && !sentence[end - 1].is(times);
    if (announces)
        check.report({{following - 1, end}});
    else if (sentence[end - 2].is(u"as") && sentence[end - 1].is(u"follows"))
        check.report({{end - 2, end}});
    else if (sentence.tokens.last().is(u":"))
        check.report({{end - 1, sentence.size()}});
}

} // namespace shallot
