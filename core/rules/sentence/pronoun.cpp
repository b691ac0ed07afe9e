#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"

namespace shallot {

namespace {

bool pointsAtSomething(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList selfReferences{"self-references"};
    const Token& next = sentence[at + 1];
    if (next.is(selfReferences) || next.is(en::relatives))
        return false;
    return !sentence[at].is(WordTag::Subordinator);
}

// The nouns before the pronoun that agree with it in number.
qsizetype possibleAntecedents(const Sentence& sentence, qsizetype pronoun)
{
    static constexpr WordList people{"people"};
    const Token& word = sentence[pronoun];
    const bool isPlural = word.folded.startsWith(u"the") || word.is(u"those");
    const bool isPersonal = word.folded.startsWith(u'h') || word.is(u"she");
    QSet<QStringView> nouns;
    for (const TokenRange phrase : sentence.nounPhrases) {
        const Token& noun = sentence[phrase.end - 1];
        const bool isMany = noun.text.endsWith(u's') && (noun.classes == 0 || en::isPluralNoun(noun));
        // "They" often stands for data or a system as well.
        if (phrase.end <= pronoun && noun.is(WordTag::Noun) && (isPersonal ? noun.is(people) : isPlural || !isMany))
            nouns.insert(noun.text);
    }
    return nouns.size();
}

// "its own" and "itself" can only mean the subject, and the "it" of "it is possible to" means nothing.
bool hasNoOtherReading(const Sentence& sentence, qsizetype at)
{
    const Token& word = sentence[at];
    if (sentence[at + 1].is(u"own") || word.folded.contains(u"sel"))
        return true;
    if (word.is(u"it") && at + 1 == sentence.modal.first && sentence.has(u"required", sentence.modal))
        return true;
    qsizetype predicate = at + 1;
    while (sentence[predicate].is(WordTag::Modal) || sentence[predicate].is(WordTag::Adverb)
           || en::isCopula(sentence[predicate]))
        ++predicate;
    return word.is(u"it") && sentence[predicate].is(WordTag::Adjective)
           && sentence[predicate + 1].isAnyOf({u"to", u"that", u"for", u"whether"});
}

const char* variantOf(const Analysis& analysis, const Sentence& sentence, TokenRange words)
{
    if (words.length() == 1 && hasNoOtherReading(sentence, words.first))
        return "plain";
    if (words.first == sentence.subject.first && sentence.subject.length() == 1) {
        const bool followsItsNoun = &sentence != analysis.sentences.constData() || sentence.isInCondition(0);
        return followsItsNoun || !en::isFirmDemand(sentence) ? "subject-nearby" : "subject";
    }
    return words.length() == 1 && possibleAntecedents(sentence, words.first) == 1 ? "" : "ambiguous";
}

} // namespace

void checkPronoun(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList demonstratives{"demonstratives"};
    static constexpr WordList indefinite{"indefinite-pronouns"};
    static constexpr WordList positions{"positional-references"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& token = sentence[at];
        TokenRange words = sentence.phraseAt(at, indefinite);
        const bool isUnit = sentence[at - 1].kind == TokenKind::Number && token.is(u"us");
        if (token.is(en::pronouns) && !token.isAcronym() && !isUnit)
            words = {at, at + 1};
        else if (token.is(demonstratives) && pointsAtSomething(sentence, at) && !sentence.isWithin(at, positions))
            words = {at, at + (en::isNominal(sentence[at + 1]) ? 2 : 1)};
        if (!words.isEmpty() && !(at == sentence.subject.first && hasEmptySubject(sentence)))
            check.report({words, variantOf(check.analysis, sentence, words)});
    }
}

} // namespace shallot
