#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"

namespace shallot {

namespace {

std::optional<Fix> toObligation(const Sentence& sentence, const ko::Ending& ending)
{
    static const WordList mishaps{"mishap-words"};
    static const WordList defining{"defining-verbs"};
    const Fix fix{Safety::Review, ending.toObligation};
    // Adding a particle is a guess about the grammar, so only a change of the ending alone is safe.
    if (ending.modality == Modality::Binding)
        return Fix{fix.edits.size() == 1 ? Safety::Safe : Safety::Review, fix.edits};
    // 발생할 수 있다 warns, and …을 말한다 defines.
    const TokenRange predicate{ending.range.first - (ending.modality == Modality::Weak ? 1 : 0), ending.range.end};
    if (describesDocument(sentence) || sentence.has(mishaps, predicate) || sentence.has(defining, predicate))
        return std::nullopt;
    if (ending.modality != Modality::Weak)
        return fix.changing(Aspect::Force);
    // What is done to a thing can happen; only somebody's deed can be allowed.
    const bool isAllowed = sentence.subject.isEmpty() ? !sentence.actions.last().object.isEmpty()
                                                      : ko::namesActor(sentence, sentence.subject);
    if (!isAllowed || sentence[predicate.first].text.endsWith(u'될'))
        return std::nullopt;
    return fix.changing(Aspect::Force).asking(MeaningChange::Permission);
}

} // namespace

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
    if (!ending.toObligation.isEmpty())
        report.fix = toObligation(sentence, ending);
    reporter.report(report);
}

} // namespace shallot
