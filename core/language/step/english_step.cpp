#include "core/language/step/step_parser.h"

#include "core/language/en/coordination.h"
#include "core/language/en/english_words.h"
#include "core/language/en/tagger.h"

namespace shallot {

namespace {

bool isFormOfBe(const Token& word)
{
    static constexpr WordList forms{"scn-forms-of-be"};
    return word.is(forms);
}

bool isFormOfHave(const Token& word)
{
    return word.isAnyOf({u"have", u"has", u"had", u"haven't", u"hasn't", u"i've"});
}

bool isFormOfDo(const Token& word)
{
    return word.isAnyOf({u"do", u"does", u"did", u"don't", u"doesn't", u"didn't"});
}

bool isFinite(const Token& word)
{
    return word.is(WordTag::FiniteVerb) || word.is(WordTag::Modal);
}

// Steps speak in the first person and contract their verbs, as requirements do not.
void tagSpokenWords(Sentence& sentence)
{
    static constexpr WordList pronouns{"scn-pronouns"};
    for (Token& word : sentence.tokens) {
        if (!word.is(WordTag::None))
            continue;
        if (word.is(pronouns))
            word.tag = WordTag::Pronoun;
        else if (word.isAnyOf({u"my", u"some"}))
            word.tag = WordTag::Determiner;
        else if (isFormOfBe(word) || isFormOfHave(word) || isFormOfDo(word))
            word.tag = WordTag::FiniteVerb;
    }
}

// "[API] …", "Login page: …"
qsizetype afterLabel(const Sentence& sentence)
{
    constexpr qsizetype longestLabel = 4;
    if (sentence[0].text.startsWith(u'['))
        return 1;
    const qsizetype colon = sentence.find(u":", {0, longestLabel + 1});
    const bool isLabel = colon <= longestLabel && colon + 3 < sentence.wordsEnd() && sentence[0].isCapitalised()
                         && !sentence[0].is(u"i") && sentence[colon - 1].isCapitalised();
    return isLabel ? colon + 1 : 0;
}

// Where the checked clause starts. In "I expect it to stop" and "I expect to stop", "to" does the work of a modal.
void openCheck(Sentence& sentence, StepFrame& frame)
{
    static constexpr WordList checks{"scn-checking-verbs"};
    qsizetype verb = frame.start + int{sentence[frame.start].isAnyOf({u"i", u"we"})};
    verb += int{sentence[verb].is(WordTag::Modal)};
    const qsizetype clause = sentence.phraseAt(verb, checks).end;
    const bool hasOpener = sentence[clause].isAnyOf({u"that", u"if", u"whether"});
    if (clause == verb)
        return;
    qsizetype at = clause;
    const auto isInfinitive = [&] {
        return sentence[verb].is(u"expect") && sentence[at].is(u"to") && sentence[at + 1].canBe(Verb);
    };
    while (at < sentence.size() && !isFinite(sentence[at]) && !isInfinitive()
           && !sentence[at].is(WordTag::Subordinator))
        ++at;
    // In "I see the books I have lent" the second verb is an inner clause's.
    const bool isOfClause = at == clause + 1 || !sentence[at - 1].is(WordTag::Pronoun);
    frame.isCheck = hasOpener || isInfinitive() || (at > clause && isFinite(sentence[at]) && isOfClause);
    const bool isOwn = isInfinitive() && en::skipAdverbs(sentence, clause) == at;
    for (qsizetype word = isOwn ? verb : at; isInfinitive() && word <= at; ++word)
        sentence.tokens[word].tag = WordTag::Modal;
    if (frame.isCheck && !isOwn)
        frame.start = clause + int{hasOpener};
}

// The first word of the main clause's verbs; -1 if it has none.
qsizetype firstVerbFrom(const Sentence& sentence, qsizetype start)
{
    int openClauses = 0;
    for (qsizetype at = start; at < sentence.size(); ++at) {
        const Token& word = sentence[at];
        if (word.depth > 0)
            continue;
        openClauses += int{at > start && word.is(WordTag::Subordinator)};
        if ((at == start && word.is(WordTag::Verb)) || (isFinite(word) && openClauses-- == 0))
            return at;
    }
    // Where an inner clause ends is easily missed, and "should" hardly stands in one.
    const qsizetype should = sentence.find(u"should", {start, sentence.size()});
    return should < sentence.size() ? should : -1;
}

// From a helping verb to the one that it helps; the same place if it is itself the main verb.
qsizetype helpedVerb(Sentence& sentence, qsizetype at, StepFrame& frame)
{
    static constexpr WordList bare{"bare-participles"};
    const Token& helper = sentence[at];
    const qsizetype next = en::skipAdverbs(sentence, at + 1);
    const Token& word = sentence[next];
    const bool isOpen = word.kind == TokenKind::Word && !word.isCapitalised() && word.is(WordTag::None);
    const bool isParticiple = word.is(u"been") || (isOpen && (word.canBe(Participle) || word.is(bare)));
    const auto take = [&](WordTag tag, VerbForm form) {
        sentence.tokens[next].tag = tag;
        frame.form = frame.form == VerbForm::Present ? form : frame.form;
        return next;
    };
    if (isParticiple && isFormOfHave(helper))
        return take(WordTag::Participle, VerbForm::Done);
    if (isParticiple && (isFormOfBe(helper) || helper.isAnyOf({u"get", u"gets"}))) {
        frame.isPassive = true;
        return take(WordTag::Participle, frame.form);
    }
    if (isFormOfBe(helper) && (word.is(u"being") || (isOpen && word.canBe(Gerund))))
        return take(WordTag::Gerund, VerbForm::Ongoing);
    const bool isDenied = next > at + 1 || helper.folded.endsWith(u"n't");
    return isFormOfDo(helper) && isDenied && word.canBe(Verb) ? take(WordTag::Verb, frame.form) : at;
}

void readVerbs(Sentence& sentence, qsizetype first, StepFrame& frame)
{
    const Token& opener = sentence[first];
    const bool isPast = opener.isAnyOf({u"was", u"were", u"had", u"did"})
                        || (opener.canBe(Participle) && !opener.canBe(Verb | ThirdPerson) && !isFormOfBe(opener)
                            && !isFormOfHave(opener));
    frame.form = opener.is(WordTag::Modal) ? VerbForm::Expected : (isPast ? VerbForm::Done : VerbForm::Present);
    qsizetype at = first;
    while (sentence[at].is(WordTag::Modal))
        ++at;
    at = std::min(en::skipAdverbs(sentence, at), sentence.size() - 1);
    do
        frame.verb = at;
    while ((at = helpedVerb(sentence, at, frame)) != frame.verb);
}

TokenRange objectAfter(const Sentence& sentence, qsizetype verb)
{
    qsizetype first = en::skipAdverbs(sentence, verb + 1);
    first += int{sentence[first].is(u"with") || (sentence[first].is(en::verbParticles) && !isFormOfBe(sentence[verb]))};
    return {first, sentence[first].is(WordTag::Pronoun) ? first + 1 : en::fullNounPhraseEnd(sentence, first)};
}

} // namespace

StepFrame parseEnglishStep(Sentence& sentence)
{
    static constexpr WordList negations{"scn-negations"};
    en::tagClosedClasses(sentence);
    tagSpokenWords(sentence);
    StepFrame frame{.start = afterLabel(sentence)};
    openCheck(sentence, frame);
    en::tagVerbOfStep(sentence, frame.start);
    en::tagVerbsOfInnerClauses(sentence);
    const qsizetype first = firstVerbFrom(sentence, frame.start);
    if (first >= 0)
        readVerbs(sentence, first, frame);
    en::tagOpenWords(sentence);
    sentence.nounPhrases = en::nounPhrasesOf(sentence);
    frame.subject = {frame.start, first < 0 ? en::fullNounPhraseEnd(sentence, frame.start)
                                            : std::max(frame.start, en::skipAdverbsBack(sentence, first - 1) + 1)};
    if (first >= 0 && !frame.isPassive)
        frame.object = objectAfter(sentence, frame.verb);
    frame.isDenied = sentence[frame.start].is(negations)
                     || (first >= 0 && sentence.has(negations, {frame.subject.end, frame.verb + 2}));
    return frame;
}

} // namespace shallot
