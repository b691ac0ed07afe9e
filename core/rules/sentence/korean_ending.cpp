#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/ending.h"

namespace shallot {

void checkKoreanEnding(const Sentence& sentence, Reporter& reporter)
{
    if (sentence.modality == Modality::Shall || sentence.modal.isEmpty())
        return;
    const ko::Ending ending = ko::endingOf(sentence, reporter.lexicon);
    const bool alreadyBinds = ending.modality == Modality::Binding;
    Report report{ending.range};
    if (!alreadyBinds)
        report.variant = ending.modality == Modality::None ? "fragment" : "no-obligation";
    // Adding a particle is a guess about the grammar, so only a change of the ending alone is safe.
    if (!ending.toObligation.isEmpty())
        report.fix =
            Fix{alreadyBinds && ending.toObligation.size() == 1 ? Safety::Safe : Safety::Review, ending.toObligation};
    reporter.report(report);
}

} // namespace shallot
