#include "core/scoring/facts.h"

#include <QRegularExpression>

namespace shallot {

namespace {

int shallCountOf(const Sentence& sentence)
{
    static const WordList shall{"modal-shall"};
    if (!sentence.isKorean())
        return static_cast<int>(sentence.phrasesOf(shall).size());
    const auto inner =
        std::ranges::count_if(sentence.actions, [](const Action& action) { return !action.modal.isEmpty(); });
    return static_cast<int>(inner) + (sentence.modality == Modality::Shall ? 1 : 0);
}

// The "and" of "between 5 V and 12 V".
bool closesRange(const Sentence& sentence, qsizetype at)
{
    qsizetype before = at - 1;
    while (before > 0 && !sentence[before].is(u"between") && !sentence[before].is(u"and"))
        --before;
    return sentence[at].is(u"and") && sentence[before].is(u"between")
           && (sentence[at + 1].kind == TokenKind::Number || sentence[at + 2].kind == TokenKind::Number);
}

Span conjunctionIn(const Sentence& sentence, bool isLiteral)
{
    static const WordList fixedPhrases{"no-conjunction"};
    static const WordList projectTerms{"project-terms"};
    static const QRegularExpression anyConjunction(uR"(\b(and|or)\b)"_s, QRegularExpression::CaseInsensitiveOption);
    for (qsizetype at = sentence.clause.first; at < sentence.clause.end; ++at) {
        const Token& token = sentence[at];
        const bool isConjunction =
            token.is(u"and") || token.is(u"or") || token.is(u"및") || token.is(u"또는") || token.is(u"혹은");
        if (isConjunction
            && (isLiteral
                || !(sentence.isWithin(at, fixedPhrases) || sentence.isWithin(at, projectTerms)
                     || closesRange(sentence, at))))
            return token.span;
        if (isLiteral && token.kind == TokenKind::Literal && anyConjunction.match(token.text.toString()).hasMatch())
            return token.span;
    }
    if (sentence.isKorean() && sentence.actions.size() > 1)
        return sentence[sentence.actions[1].joiner.first].span;
    return {};
}

// The action's words without its modal and its "not", and whether it had one.
std::pair<QString, bool> polarityOf(const Sentence& sentence, const Action& action)
{
    const TokenRange subject = action.subject.isEmpty() ? sentence.subject : action.subject;
    const qsizetype start = action.modal.isEmpty() ? action.range.first : action.modal.end;
    QString words = sentence.textOf(subject).toString() + sentence.textOf({action.verb, action.range.end}).toString();
    for (const Condition& condition : sentence.conditions)
        words += sentence.textOf(condition.range);
    const bool inheritsNot = action.modal.isEmpty() && sentence.isNegated;
    return {words.toLower(), inheritsNot || sentence[start].is(u"not") || sentence[start].is(u"never")};
}

// "always ... unless", or one action both demanded and forbidden.
Span contradictionIn(const Analysis& analysis)
{
    static const WordList universals{"universals"};
    static const WordList exceptions{"exceptions"};
    QHash<QString, bool> polarities;
    for (const Sentence* sentence : analysis.obligations()) {
        const TokenRange universal = sentence->phrasesOf(universals).value(0);
        const TokenRange exception = sentence->phrasesOf(exceptions).value(0);
        if (!universal.isEmpty() && !exception.isEmpty())
            return sentence->spanOf(
                {std::min(universal.first, exception.first), std::max(universal.end, exception.end)});
        for (const Action& action : sentence->isKorean() ? QList<Action>() : sentence->actions) {
            const auto [words, isNegative] = polarityOf(*sentence, action);
            if (polarities.value(words, isNegative) != isNegative)
                return sentence->spanOf(action.range);
            polarities.insert(words, isNegative);
        }
    }
    return {};
}

} // namespace

ItemFacts factsOf(const Analysis& analysis, bool literalAtomicity)
{
    ItemFacts facts{
        .language = analysis.language, .pattern = patternOf(analysis), .safetyPattern = safetyPatternOf(analysis)};
    facts.contradiction = contradictionIn(analysis);
    for (const Sentence* sentence : analysis.obligations()) {
        facts.hasVerb = facts.hasVerb || sentence->modality != Modality::None;
        facts.shallCount += shallCountOf(*sentence);
        const auto words = sentence->textOf(sentence->all()).count(u' ') + 1;
        facts.longestSentence = std::max(facts.longestSentence, static_cast<int>(words));
        if (facts.conjunction.isEmpty()) {
            facts.conjunction = conjunctionIn(*sentence, literalAtomicity);
            facts.conjunctionJoinsActions = sentence->actions.size() > 1;
            facts.isSanctionedPair = isSanctionedPair(*sentence);
        }
    }
    return facts;
}

} // namespace shallot
