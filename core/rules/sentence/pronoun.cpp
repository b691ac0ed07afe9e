#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/ko/korean_words.h"

namespace shallot {

namespace {

bool pointsAtSomething(const Sentence& sentence, qsizetype at)
{
    static const WordList selfReferences{"self-references"};
    static const WordList reportingVerbs{"reporting-verbs"};
    const Token& before = sentence[at - 1];
    const Token& next = sentence[at + 1];
    if (next.is(selfReferences) || next.is(en::relatives))
        return false;
    if (sentence.isKorean())
        return !ko::isLoneParticle(sentence, at) && !next.isJoined;
    if (!sentence[at].is(u"that"))
        return true;
    // Mostly "that" starts a clause. It points only where a noun phrase must start.
    const bool followsVerb = !before.is(reportingVerbs) && std::ranges::any_of(sentence.actions, [at](const Action& a) {
        return a.verb == at - 1 && !a.isPassive;
    });
    return at == sentence.subject.first || ((followsVerb || before.is(en::prepositions)) && en::isNominal(next));
}

// The nouns before the pronoun that agree with it in number.
qsizetype possibleAntecedents(const Sentence& sentence, qsizetype pronoun)
{
    static const WordList people{"people"};
    const Token& word = sentence[pronoun];
    const bool isPlural = word.folded.startsWith(u"the") || word.is(u"those");
    const bool isPersonal = word.folded.startsWith(u'h') || word.is(u"she");
    QSet<QStringView> nouns;
    for (qsizetype at = 0; at < pronoun; ++at) {
        const Token& noun = sentence[at];
        const bool endsPhrase =
            en::isNominal(noun) && (!en::isNominal(sentence[at + 1]) || sentence[at + 2].is(en::determiners));
        const bool isNoun = noun.classes == 0 || noun.canBe(Noun | PluralNoun);
        const bool isVerb = isMainVerb(sentence, at) || sentence[at - 1].is(u"to")
                            || (noun.canBe(ThirdPerson) && sentence[at + 1].is(en::determiners));
        const bool isMany = noun.text.endsWith(u's') && !noun.canBe(Noun);
        // "They" often stands for data or a system as well.
        if (endsPhrase && isNoun && !isVerb && noun.kind != TokenKind::Number
            && (isPersonal ? noun.is(people) : isPlural || !isMany))
            nouns.insert(noun.text);
    }
    return nouns.size();
}

const char* variantOf(const Sentence& sentence, TokenRange words)
{
    if (words.first == sentence.subject.first && sentence.subject.length() == 1)
        return "subject";
    return sentence.isKorean() || (words.length() == 1 && possibleAntecedents(sentence, words.first) == 1)
               ? ""
               : "ambiguous";
}

} // namespace

void checkPronoun(const Sentence& sentence, Reporter& reporter)
{
    static const WordList demonstratives{"demonstratives"};
    static const WordList indefinite{"indefinite-pronouns"};
    static const WordList positions{"positional-references"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& token = sentence[at];
        TokenRange words = sentence.phraseAt(at, indefinite);
        const bool isUnit = sentence[at - 1].kind == TokenKind::Number && token.is(u"us");
        if (token.is(en::pronouns) && !token.isAcronym() && !isUnit && !(sentence.isKorean() && token.isJoined))
            words = {at, at + 1};
        else if (token.is(demonstratives) && pointsAtSomething(sentence, at) && !sentence.isWithin(at, positions))
            words = {at, at + (en::isNominal(sentence[at + 1]) ? 2 : 1)};
        if (!words.isEmpty() && !(at == sentence.subject.first && hasEmptySubject(sentence)))
            reporter.report({words, variantOf(sentence, words)});
    }
}

} // namespace shallot
