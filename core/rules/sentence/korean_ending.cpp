#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"
#include "core/rewrite/korean_obligation.h"

namespace shallot {

namespace {

const char* variantOfEnding(const Sentence& sentence)
{
    static const WordList parties{"ko-contract-parties"};
    switch (sentence.modality) {
    case Modality::Shall:
    case Modality::Binding:
        return "";
    case Modality::None:
        return "fragment";
    case Modality::Weak:
        return sentence.has(parties, sentence.subject) && !sentence.isNegated ? "right" : "no-obligation";
    default:
        return "no-obligation";
    }
}

} // namespace

void checkKoreanEnding(const Sentence& sentence, Reporter& reporter)
{
    if (sentence.modal.isEmpty())
        return;
    const bool isShall = sentence.modality == Modality::Shall;
    const ko::Doer doer =
        isShall ? ko::Doer::Unknown : ko::doerOf(reporter.analysis, sentence, reporter.itemKey, reporter.lexicon);
    Report report{sentence.modal, variantOfEnding(sentence), {nameOf(reporter.speech)}};
    if (report.variant != std::string_view("right"))
        report.fix = ko::toObligation(sentence, doer, ko::UsersDeed::AsAbility, reporter.lexicon);
    if (isShall) {
        // Spacing alone is R13's.
        const auto solid = [](QString words) { return words.remove(u' '); };
        const QString written = solid(sentence.textOf(sentence.predicate).toString());
        if (!report.fix || solid(inRegister(report.fix->edits.last().replacement, reporter.speech)) == written)
            return;
    }
    reporter.report(report);
}

} // namespace shallot
