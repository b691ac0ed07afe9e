#include "core/rules/sentence/sentence_rules.h"

#include "core/rewrite/words.h"

namespace shallot {

void checkMissingSubject(const Sentence& sentence, SentenceCheck& check)
{
    if (hasEmptySubject(sentence)) {
        const Action& action = sentence.actions.first();
        check.report({{sentence.subject.first, action.verb + 1}, action.isPassive ? "empty-passive" : "empty"});
    } else if (sentence.subject.isEmpty() && !sentence.modal.isEmpty()) {
        Report report{sentence.modal, "none"};
        const Token& modal = sentence[sentence.modal.first];
        const QString system = check.context.value(Party::System);
        // After another sentence or a label the subject may be what that has named.
        const bool isCertain = &sentence == check.analysis.sentences.constData()
                               && !sentence.has(u":", {0, sentence.modal.first}) && !sentence.actions.value(0).isPassive
                               && !sentence[sentence.modal.end].is(u"be");
        if (system.isEmpty())
            report.asksFor = Party::System;
        else
            report.fix = Fix{Safety::Review,
                             {{modal.span, withArticle(system, sentence.modal.first == 0) + u' '
                                               + asInner(sentence, {sentence.modal.first, sentence.modal.first + 1})}}}
                             .changing(Aspect::Actor | Aspect::Names)
                             .trading(system)
                             .asking(isCertain ? MeaningChange::None : MeaningChange::Actor);
        check.report(report);
    }
}

} // namespace shallot
