#include "core/rules/facts.h"

#include "core/language/ko/dictionary.h"
#include "core/rules/habits.h"
#include "core/rules/sentence/topics.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

namespace shallot {

namespace {

int shallCountOf(const Sentence& sentence)
{
    static constexpr WordList shall{"modal-shall"};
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

// With `isLiteral`, every "and" and "or" counts, those in ranges, comparisons and quotes too.
Span conjunctionIn(const Sentence& sentence, bool isLiteral)
{
    static constexpr WordList fixedPhrases{"no-conjunction"};
    static constexpr WordList projectTerms{"project-terms"};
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

// "always ... unless"
Span exceptionToUniversalIn(const Analysis& analysis)
{
    static constexpr WordList universals{"universals"};
    static constexpr WordList exceptions{"exceptions"};
    for (const Sentence* sentence : analysis.obligations()) {
        const TokenRange universal = sentence->phrasesOf(universals).value(0);
        const TokenRange exception = sentence->phrasesOf(exceptions).value(0);
        if (!universal.isEmpty() && !exception.isEmpty())
            return sentence->spanOf(
                {std::min(universal.first, exception.first), std::max(universal.end, exception.end)});
    }
    return {};
}

Span conflictAmong(const QList<Claim>& claims)
{
    constexpr qsizetype mostCompared = 16;
    QMultiHash<std::size_t, const Claim*> byTopic;
    for (const Claim& claim : claims) {
        for (const Claim* earlier : byTopic.values(claim.topic)) {
            if (const auto conflict = conflictBetween(*earlier, claim))
                return {std::min(conflict->first.begin, conflict->second.begin),
                        std::max(conflict->first.end, conflict->second.end)};
        }
        if (byTopic.count(claim.topic) < mostCompared)
            byTopic.insert(claim.topic, &claim);
    }
    return {};
}

} // namespace

QString dictionaryMissingFor(QStringView text)
{
    return std::ranges::any_of(text, isSyllable) ? ko::dictionaryFailure() : QString();
}

Message whyUnchecked(QStringView text)
{
    const QString folder = dictionaryMissingFor(text);
    return folder.isEmpty() ? Message{"score.otherLanguage"} : Message{"score.noKoreanDictionary", {folder}};
}

ItemFacts factsOf(const Analysis& analysis, const Settings& settings, const QString& file)
{
    ItemFacts facts{
        .language = analysis.language, .pattern = patternOf(analysis), .safetyPattern = safetyPatternOf(analysis)};
    facts.claims = claimsOf(analysis, settings.lexicon(), file);
    facts.faultHandling = faultHandlingOf(analysis);
    facts.bag = wordBagOf(analysis, settings.lexicon());
    facts.usages = usagesIn(analysis, settings.lexicon());
    facts.settledTopics = topicsSettledBy(analysis);
    facts.contradiction = settings.config.style == Style::Strict ? exceptionToUniversalIn(analysis) : Span();
    if (facts.contradiction.isEmpty())
        facts.contradiction = conflictAmong(facts.claims.all);
    for (const Sentence* sentence : analysis.obligations()) {
        if (facts.bindingForm.isEmpty() || (facts.shallCount == 0 && sentence->modality == Modality::Shall)) {
            facts.bindingForm = bindingFormOf(*sentence);
            facts.bindingWords = sentence->spanOf(sentence->modal);
        }
        facts.statesTime = facts.statesTime || std::ranges::any_of(sentence->quantities, &Quantity::isTime);
        facts.hasVerb = facts.hasVerb || sentence->modality != Modality::None;
        facts.shallCount += shallCountOf(*sentence);
        const auto words = sentence->textOf(sentence->all()).count(u' ') + 1;
        facts.longestSentence = std::max(facts.longestSentence, static_cast<int>(words));
        if (facts.conjunction.isEmpty()) {
            facts.conjunction = conjunctionIn(*sentence, settings.config.literalAtomicity);
            facts.conjunctionJoinsActions = sentence->actions.size() > 1;
            facts.isSanctionedPair = isSanctionedPair(*sentence);
        }
    }
    return facts;
}

} // namespace shallot
