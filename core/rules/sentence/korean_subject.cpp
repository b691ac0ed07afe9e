#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/ending.h"
#include "core/language/ko/particles.h"

namespace shallot {

void checkKoreanSubject(const Sentence& sentence, Reporter& reporter)
{
    static const WordList supplierVerbs{"ko-supplier-verbs"};
    static const WordList qualities{"ko-quality-verbs"};
    // R2 reports a passive.
    if (!sentence.subject.isEmpty() || sentence.modal.isEmpty() || sentence.actions.first().isPassive)
        return;
    // A fragment with no verb has one fault, which KO-ENDING reports.
    if (sentence.modality == Modality::None && ko::endingOf(sentence, reporter.lexicon).toObligation.isEmpty())
        return;
    const Action& action = sentence.actions.first();
    Report report{{ko::wordStart(sentence, action.verb), action.verb + 1}};
    const Party party = sentence[action.verb].is(supplierVerbs) ? Party::Supplier : Party::System;
    const QString name = reporter.context.value(party);
    const QStringView verb = sentence[action.verb].text;
    // Nobody does "be 5 V" or "be equal": what is missing there is the thing, which only the author knows.
    const bool isDone = !sentence[action.verb].is(qualities) && !verb.endsWith(u"이어야") && !verb.endsWith(u"이다")
                        && !sentence[action.verb].isJoined;
    if (isDone && name.isEmpty()) {
        report.asksFor = party;
    } else if (isDone) {
        const qsizetype at = action.range.first;
        TextEdits edits{TextEdit::insert(sentence[at].span.begin, name + ko::particleAfter(name, u"는") + u' ')};
        if (sentence.isInCondition(at - 1))
            edits.prepend(TextEdit::insert(sentence[at - 1].span.end, u","_s));
        report.fix = Fix{Safety::Review, edits};
    }
    reporter.report(report);
}

} // namespace shallot
