#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"

namespace shallot {

void checkKoreanEnding(const Sentence& sentence, Reporter& reporter)
{
    if (sentence.modal.isEmpty())
        return;
    const ko::Ending ending = ko::endingOf(sentence, reporter.lexicon);
    const QString wanted = nameOf(reporter.speech);
    if (ending.modality == Modality::Shall) {
        const QString written = sentence.textOf(ending.range).toString();
        const QString standard = ending.toObligation.isEmpty() ? written : ending.toObligation.last().replacement;
        if (inRegister(standard, reporter.speech) != written)
            reporter.report(
                {ending.range, "", {wanted}, Fix{Safety::Safe, {{sentence.spanOf(ending.range), standard}}}});
        return;
    }
    const bool alreadyBinds = ending.modality == Modality::Binding;
    Report report{ending.range, "", {wanted}};
    if (!alreadyBinds)
        report.variant = ending.modality == Modality::None ? "fragment" : "no-obligation";
    // Adding a particle is a guess about the grammar, so only a change of the ending alone is safe.
    if (!ending.toObligation.isEmpty() && !describesDocument(sentence) && (alreadyBinds || !ko::argues(sentence)))
        report.fix =
            Fix{alreadyBinds && ending.toObligation.size() == 1 ? Safety::Safe : Safety::Review, ending.toObligation};
    reporter.report(report);
}

} // namespace shallot
