#include "core/rules/sentence/sentence_rules.h"

#include "core/rewrite/words.h"

namespace shallot {

void checkMissingSubject(const Sentence& sentence, Reporter& reporter)
{
    if (hasEmptySubject(sentence)) {
        const Action& action = sentence.actions.first();
        reporter.report({{sentence.subject.first, action.verb + 1}, action.isPassive ? "empty-passive" : "empty"});
    } else if (sentence.subject.isEmpty() && !sentence.modal.isEmpty()) {
        Report report{sentence.modal, "none"};
        const Token& modal = sentence[sentence.modal.first];
        const QString system = reporter.context.value(Party::System);
        if (system.isEmpty())
            report.asksFor = Party::System;
        else
            report.fix = Fix{Safety::Review,
                             {{modal.span, withArticle(system, sentence.modal.first == 0) + u' '
                                               + asInner(sentence, {sentence.modal.first, sentence.modal.first + 1})}}};
        reporter.report(report);
    }
}

} // namespace shallot
