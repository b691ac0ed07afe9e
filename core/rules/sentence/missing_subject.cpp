#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"

namespace shallot {

bool hasEmptySubject(const Sentence& sentence)
{
    const TokenRange subject = sentence.subject;
    if (sentence.isKorean() || subject.end - subject.first != 1 || sentence.actions.isEmpty())
        return false;
    const Action& action = sentence.actions.first();
    const qsizetype after = action.verb + (action.isPassive ? 1 : 2);
    const bool isCopula = action.isPassive || sentence[action.verb].is(u"be") || sentence[action.verb].is(u"is");
    const bool clauseFollows = sentence[after].is(u"to") || sentence[after].is(u"for") || sentence[after].is(u"if")
                               || sentence[after].is(en::relatives);
    return sentence[subject.first].is(u"there") || (sentence[subject.first].is(u"it") && isCopula && clauseFollows);
}

bool hasHumanSubject(const Sentence& sentence)
{
    static const WordList people{"people"};
    return !sentence.subject.isEmpty() && sentence[sentence.subject.end - 1].is(people);
}

void checkMissingSubject(const Sentence& sentence, Reporter& reporter)
{
    if (hasEmptySubject(sentence)) {
        const Action& action = sentence.actions.first();
        reporter.report({{sentence.subject.first, action.verb + 1}, action.isPassive ? "empty-passive" : "empty"});
    } else if (sentence.subject.isEmpty() && !sentence.modal.isEmpty()) {
        reporter.report({sentence.modal});
    }
}

} // namespace shallot
