#include "core/language/step/step_kinds.h"

#include "core/language/en/english_words.h"
#include "core/language/ko/korean_words.h"

namespace shallot {

namespace {

constexpr WordList machinery{"scn-machinery"};
constexpr WordList operating{"scn-operating-verbs"};

bool isPersonWord(const Token& word, const Lexicon& lexicon)
{
    static constexpr WordList people{"people"};
    static constexpr WordList others{"scn-people"};
    if (word.is(people) || word.is(others))
        return true;
    return word.kind == TokenKind::Hangul ? ko::namesPerson(word, lexicon)
                                          : word.canBe(Person) && !word.folded.endsWith(u"'s");
}

// A Korean given name is a word that the dictionary guesses at, or takes for a proper noun.
bool isOwnName(const StepWords& step, TokenRange range)
{
    static constexpr WordList anyResults{"scn-any-results"};
    const StepTerms terms = step.termsIn(range);
    if (range.length() != 1 || terms.isEmpty())
        return false;
    const Token& word = step.sentence()[range.first];
    const ko::Morpheme& first = ko::firstMorpheme(word);
    // A common noun would have its article.
    const bool isBare = word.isCapitalised() && !terms.first().isValue && !terms.first().is(machinery)
                        && !terms.first().is(anyResults) && !word.folded.endsWith(u's');
    return ((terms.first().isName || isBare) && !word.isAcronym()) || first.isGuessed || first.is(ko::Tag::ProperNoun);
}

bool isVerbOfDoing(const StepWords& step)
{
    static constexpr WordList stative{"scn-stative-verbs"};
    const ko::Morpheme& predicate = ko::predicateOf(step.sentence()[ko::lastWordOf(step.sentence())]);
    const bool isVerb = !step.isKorean() || predicate.is(ko::Tag::Verb) || predicate.is(ko::Tag::VerbSuffix);
    return step.frame().form == VerbForm::Present && isVerb && !step.frame().isDenied && !step.frame().isCheck
           && !step.verb().is(stative);
}

} // namespace

bool namesPerson(const StepWords& step, TokenRange range)
{
    const StepTerm head = headOf(step, range);
    return !range.isEmpty()
           && (isPersonWord(step.sentence()[head.token < 0 ? range.first : head.token], step.sentence().lexicon())
               || isOwnName(step, range));
}

bool acts(const StepWords& step)
{
    static constexpr WordList actions{"scn-action-verbs"};
    const StepFrame& frame = step.frame();
    if (!isVerbOfDoing(step) || frame.isPassive)
        return false;
    if (step.isKorean())
        return step.verb().is(actions)
               || (!frame.object.isEmpty() && (frame.subject.isEmpty() || namesPerson(step, frame.subject)));
    if (frame.subject.isEmpty())
        return step.verb().is(actions) || step.sentence()[frame.verb].canBe(MostlyVerb);
    // "Children pay half" is a rule.
    if (frame.subject.length() == 1 && en::isPluralNoun(step.sentence()[frame.subject.first])
        && !step.sentence()[frame.verb].canBe(ThirdPerson))
        return false;
    // "The plan creates a bucket" describes it.
    return namesPerson(step, frame.subject) || (step.verb().is(actions) && headOf(step, frame.subject).is(machinery));
}

bool actsUnderThen(const StepWords& step)
{
    static constexpr WordList receiving{"scn-receiving-verbs"};
    static constexpr WordList checks{"scn-checking-verbs"};
    const TokenRange subject = step.frame().subject;
    const bool isByTester = subject.isEmpty() || step.sentence()[subject.first].isAnyOf({u"i", u"we"});
    return acts(step) && isByTester && !step.isKorean() && !step.verb().is(receiving) && !step.verb().is(checks);
}

bool isAssertion(const StepWords& step)
{
    static const StepPattern foreign{"foreign-assertion"};
    const Sentence& sentence = step.sentence();
    if (step.isKorean())
        return sentence.modality == Modality::Shall || sentence.modality == Modality::Binding;
    const Token& modal = sentence[en::skipAdverbs(sentence, step.frame().subject.end)];
    return step.frame().isCheck || modal.isAnyOf({u"should", u"shouldn't", u"must", u"shall"}) || step.has(foreign);
}

bool onlyLooks(const StepWords& step)
{
    static constexpr WordList going{"scn-going-verbs"};
    static constexpr WordList readings{"scn-reading-verbs"};
    static constexpr WordList openings{"scn-opening-verbs"};
    static constexpr WordList places{"scn-screen-parts"};
    static constexpr WordList links{"scn-links"};
    const StepTerm& verb = step.verb();
    if (verb.is(openings))
        return step.has(places);
    return !isVerbOfDoing(step) || verb.is(going) || verb.is(readings) || (verb.is(operating) && step.has(links));
}

bool isDeed(const StepWords& step)
{
    static constexpr WordList filling{"scn-filling-verbs"};
    static constexpr WordList waits{"scn-waiting-verbs"};
    static constexpr WordList requestParts{"scn-request-parts"};
    return !onlyLooks(step) && !headOf(step, step.frame().object).is(requestParts) && !step.verb().is(filling)
           && !step.verb().is(operating) && !step.verb().is(waits);
}

TokenRange thingOf(const StepWords& step)
{
    const StepFrame& frame = step.frame();
    const bool describes =
        step.verb().stem == u"be" && !frame.subject.isEmpty() && !step.sentence()[frame.start].is(u"there");
    return frame.object.isEmpty() || describes ? frame.subject : frame.object;
}

StepTerm headOf(const StepWords& step, TokenRange range)
{
    const Sentence& sentence = step.sentence();
    StepTerm head;
    for (const StepTerm& term : step.termsIn(range)) {
        const bool isInFirstPhrase = step.isKorean() || sentence.nounPhraseAt(range.first).contains(term.token);
        const bool isNoun = step.isKorean() || sentence[term.token].is(WordTag::Noun);
        if (isInFirstPhrase && isNoun && !term.isValue)
            head = term;
    }
    return head;
}

QList<TokenRange> clausesOf(const StepWords& step)
{
    const Sentence& sentence = step.sentence();
    const auto hasVerb = [&](qsizetype first, qsizetype end) {
        return std::any_of(sentence.tokens.begin() + first, sentence.tokens.begin() + end,
                           [](const Token& word) { return word.is(WordTag::FiniteVerb) || word.is(WordTag::Modal); });
    };
    QList<TokenRange> clauses{{step.frame().start, sentence.size()}};
    for (qsizetype at = step.frame().start; at + 1 < sentence.size(); ++at) {
        const bool joins = step.isKorean() ? ko::isConnective(sentence[at]) && at + 1 < step.frame().verb
                                           : sentence[at].is(WordTag::Conjunction) && hasVerb(clauses.last().first, at)
                                                 && hasVerb(at, sentence.size());
        if (joins) {
            clauses.last().end = at + int{step.isKorean()};
            clauses.append({at + 1, sentence.size()});
        }
    }
    return clauses;
}

} // namespace shallot
