#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/ko/ending.h"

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

} // namespace

void checkPronoun(const Sentence& sentence, Reporter& reporter)
{
    static const WordList demonstratives{"demonstratives"};
    static const WordList indefinite{"indefinite-pronouns"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& token = sentence[at];
        TokenRange words = sentence.phraseAt(at, indefinite);
        if (token.is(en::pronouns) && !token.isAcronym() && !(sentence.isKorean() && token.isJoined))
            words = {at, at + 1};
        else if (token.is(demonstratives) && pointsAtSomething(sentence, at))
            words = {at, at + (en::isNominal(sentence[at + 1]) ? 2 : 1)};
        const bool isSubject = at == sentence.subject.first && sentence.subject.end == at + 1;
        if (!words.isEmpty() && !(isSubject && hasEmptySubject(sentence)))
            reporter.report({words, isSubject ? "subject" : ""});
    }
}

} // namespace shallot
