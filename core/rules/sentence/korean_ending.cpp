#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"
#include "core/rewrite/korean_obligation.h"

namespace shallot {

namespace {

bool grantsRight(const Sentence& sentence)
{
    static constexpr WordList parties{"ko-contract-parties"};
    return sentence.modality == Modality::Weak && sentence.has(parties, sentence.subject) && !sentence.isNegated;
}

const char* variantOfEnding(const Sentence& sentence)
{
    switch (sentence.modality) {
    case Modality::Shall:
    case Modality::Binding:
        return "";
    case Modality::None:
        return "fragment";
    default:
        return grantsRight(sentence) ? "right" : "no-obligation";
    }
}

// "계정 관리. 인증과 권한 담당." would be half a sentence and half an outline.
bool sharesLineWithNotes(const Analysis& analysis, const Sentence& sentence)
{
    const auto isOutline = [](const Sentence& one) {
        return ko::lastMorpheme(one[ko::lastWordOf(one)]).isNominal()
               || one[ko::lastWordOf(one)].kind != TokenKind::Hangul;
    };
    const qsizetype at = &sentence - analysis.sentences.constData();
    const auto goesOn = [&](qsizetype next) {
        if (next < 1 || next >= analysis.sentences.size())
            return false;
        const Sentence& first = analysis.sentences[next - 1];
        const Sentence& second = analysis.sentences[next];
        const Span gap{first.tokens.last().span.end, second[0].span.begin};
        return second.bullet.isNull() && isOutline(first) && isOutline(second)
               && !gap.of(analysis.text()).contains(u'\n');
    };
    // Among bullets, a line with none is most likely the rest of the one above, which then has not ended yet.
    const bool mayBeCut = isOutline(sentence) && !analysis.sentences.first().bullet.isNull()
                          && at + 1 < analysis.sentences.size() && analysis.sentences[at + 1].bullet.isNull()
                          && analysis.sentences[at + 1].role != SentenceRole::Commentary;
    return goesOn(at) || goesOn(at + 1) || mayBeCut;
}

} // namespace

void checkKoreanEnding(const Sentence& sentence, SentenceCheck& check)
{
    if (sentence.modal.isEmpty())
        return;
    const bool isShall = sentence.modality == Modality::Shall;
    const ko::Doer doer =
        isShall ? ko::Doer::Unknown : ko::doerOf(check.analysis, sentence, check.itemKey, check.lexicon);
    Report report{sentence.modal, variantOfEnding(sentence), {nameOf(check.speech)}};
    if (grantsRight(sentence))
        report.detail = GrantedRight();
    else if (!sharesLineWithNotes(check.analysis, sentence))
        report.fix = ko::toObligation(sentence, doer, ko::UsersDeed::AsAbility, check.lexicon);
    if (isShall) {
        // Spacing alone is R13's.
        const auto solid = [](QString words) { return words.remove(u' '); };
        const QString written = solid(sentence.textOf(sentence.predicate).toString());
        if (!report.fix
            || solid(inRegister(report.fix->edits.last().replacement, check.speech, check.lexicon)) == written)
            return;
    }
    check.report(report);
}

} // namespace shallot
