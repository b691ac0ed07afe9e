#include "core/language/en/tagger.h"

#include "core/language/en/english_words.h"

namespace shallot::en {

namespace {

// How much speaks for a word as the verb of its clause.
enum Evidence : int { Against = -1, Bare = 0, Likely = 2, Strong = 4 };

bool endsClause(const Sentence& sentence, qsizetype at)
{
    const Token& token = sentence[at];
    return at >= sentence.wordsEnd() || (isClauseBreak(token) && !token.is(u"then")) || token.is(WordTag::Modal)
           || token.is(WordTag::Subordinator);
}

bool mayBePlural(const Token& subject)
{
    static constexpr WordList collective{"plural-without-s"};
    static constexpr WordList singular{"singular-in-s"};
    if (subject.is(functionWords) || subject.is(singular))
        return subject.isAnyOf({u"they", u"we"});
    return subject.canBe(PluralNoun) || subject.is(collective)
           || (subject.classes == 0 && subject.text.size() > 2 && subject.text.endsWith(u's')
               && !subject.folded.endsWith(u"'s"));
}

int evidenceForVerb(const Sentence& sentence, qsizetype at, bool isSubordinate)
{
    static constexpr std::array deeds{WordList{"action-verbs"}, WordList{"actor-verbs"}};
    const Token& word = sentence[at];
    const Token& next = sentence[at + 1];
    const qsizetype subject = skipAdverbsBack(sentence, at - 1);
    const Token& before = sentence[subject];
    // In "the sites they run" the pronoun opens a clause within a phrase.
    const bool isOwnPronoun = before.is(WordTag::Pronoun) && !mayBeNominal(sentence[subject - 1]);
    const bool followsArticle =
        before.kind == TokenKind::Word && before.is(WordTag::None) && sentence[subject - 1].is(WordTag::Determiner);
    const bool followsSubject = (mayBeNominal(before) && !before.is(WordTag::Number))
                                || before.isAnyOf({u")", u"%", u"this"}) || isOwnPronoun || followsArticle;
    const bool isPlural = word.canBe(Verb) && mayBePlural(before) && !word.isCapitalised();
    const bool isPast = isSubordinate && word.canBe(Participle) && !word.canBe(Verb);
    if (!word.is(WordTag::None) || !followsSubject || !(word.canBe(ThirdPerson) || isPlural || isPast) || next.is(u"of")
        || next.is(WordTag::FiniteVerb) || next.is(WordTag::Modal))
        return Against;
    const bool takesObject = (next.is(WordTag::Determiner) || next.is(WordTag::Pronoun)) && !next.is(u"that");
    if (isPast && !word.canBe(ThirdPerson))
        return takesObject ? Strong : Bare;
    if (takesObject || before.is(WordTag::Pronoun) || !word.canBe(Noun | PluralNoun | Adjective))
        return Strong;
    const bool isDeed = isPlural && std::ranges::any_of(deeds, [&word](WordList list) { return word.is(list); });
    if (!isSubordinate && at + 1 >= sentence.wordsEnd())
        return Bare;
    return word.canBe(MostlyVerb) || next.is(verbParticles) || next.is(u"that") || isDeed ? Likely : Bare;
}

// The clause's subject starts at `first`. False if nothing has the least evidence.
bool tagVerbOfClause(Sentence& sentence, qsizetype first, bool isSubordinate, int least)
{
    qsizetype best = -1;
    int most = least - 1;
    for (qsizetype at = first; most < Strong && !(at > first && endsClause(sentence, at)); ++at) {
        if (sentence[at].depth != sentence[first].depth)
            continue;
        // "When the test reports are ready": a word that only may be a verb gives way to one that must.
        if (sentence[at].is(WordTag::FiniteVerb)) {
            if (isSubordinate || most < Likely)
                return true;
            break;
        }
        if (sentence[at].is(u"to") && sentence[at + 1].canBe(MostlyVerb) && sentence[at + 1].canBe(Verb))
            ++at;
        else if (const int evidence = at > first ? evidenceForVerb(sentence, at, isSubordinate) : Against;
                 evidence > most)
            std::tie(best, most) = std::pair(at, evidence);
        // "ensure that the test reports shall …"
        if (sentence[at + 1].is(WordTag::Modal) && most < Strong && !conditionAt(sentence, first - 1))
            return isSubordinate;
    }
    if (best < 0)
        return false;
    sentence.tokens[best].tag = WordTag::FiniteVerb;
    sentence.tokens[best].isTagSure = most >= Likely;
    return true;
}

// "frames that fail", but not "ensure that access is denied".
bool tagVerbOfRelative(Sentence& sentence, qsizetype opener)
{
    static constexpr WordList reporting{"reporting-verbs"};
    const Token& before = sentence[opener - 1];
    const qsizetype verb = skipAdverbs(sentence, opener + 1);
    const Token& word = sentence[verb];
    const bool isRelative = sentence[opener].isAnyOf({u"which", u"who", u"that"}) && !before.is(reporting)
                            && !before.isAnyOf({u"so", u"such"}) && !before.is(WordTag::Preposition);
    if (word.is(WordTag::FiniteVerb) || word.is(WordTag::Modal))
        return true;
    if (!isRelative || !word.is(WordTag::None) || !word.canBe(Verb | ThirdPerson | Participle)
        || (sentence[verb + 1].is(WordTag::FiniteVerb) && word.canBe(Noun | PluralNoun)))
        return false;
    sentence.tokens[verb].tag = WordTag::FiniteVerb;
    return true;
}

bool isOrder(const Sentence& sentence, qsizetype at)
{
    const Token& word = sentence[at];
    const Token& next = sentence[at + 1];
    if (!word.is(WordTag::None) || !word.canBe(Verb) || word.isAcronym() || next.is(WordTag::FiniteVerb))
        return false;
    if (next.is(determiners) || !word.canBe(Noun | Adjective)
        || (word.canBe(MostlyVerb) && next.isAnyOf({u"if", u"whether"})))
        return true;
    // "Plan and follow a route"
    if (next.is(u"and") && sentence[at + 2].canBe(MostlyVerb) && sentence[at + 3].is(determiners))
        return true;
    const bool nextIsVerb = next.canBe(ThirdPerson) && (next.canBe(MostlyVerb) || sentence[at + 2].is(determiners));
    return word.canBe(MostlyVerb) && mayBeNominal(next) && !nextIsVerb && !word.opensTerm;
}

} // namespace

void tagVerbOfMainClause(Sentence& sentence)
{
    const qsizetype start = leadInEnd(sentence);
    const auto modal = std::ranges::find(sentence.tokens, WordTag::Modal, &Token::tag);
    qsizetype end = start;
    while (
        end < sentence.wordsEnd()
        && (sentence[end].depth > 0 || !(sentence[end].is(WordTag::Subordinator) || sentence[end].is(WordTag::Modal))))
        ++end;
    // The words up to a modal are its subject, and a modal further on may have a subject with a clause in it.
    if (sentence[end].is(WordTag::Modal))
        return;
    const bool mayBeSubject = modal != sentence.tokens.end() && sentence[end].is(relatives) && end <= start + 3;
    if (isOrder(sentence, start) && (!mayBeSubject || sentence[start + 1].is(WordTag::Determiner))) {
        sentence.tokens[start].tag = WordTag::Verb;
        return;
    }
    // A comma or a label may stand inside the subject.
    for (qsizetype at = start; at < end; ++at) {
        if ((at == start || isClauseBreak(sentence[at - 1]))
            && tagVerbOfClause(sentence, at, false, mayBeSubject ? Strong : Likely))
            break;
    }
    // "…, and the lamp goes out"
    for (qsizetype at = start + 1; at < end; ++at) {
        if (sentence[at].is(WordTag::Conjunction) && sentence[at + 1].is(WordTag::Determiner))
            tagVerbOfClause(sentence, at + 1, false, Likely);
    }
}

void tagVerbOfStep(Sentence& sentence, qsizetype start)
{
    const auto tag = [&sentence](qsizetype at, WordTag verb) {
        if (sentence[at].kind == TokenKind::Word && sentence[at].is(WordTag::None))
            sentence.tokens[at].tag = verb;
    };
    qsizetype end = start;
    const auto mustBeVerb = [](const Token& word) {
        return word.is(WordTag::FiniteVerb) || word.is(WordTag::Modal)
               || (word.canBe(ThirdPerson) && !word.canBe(Noun | PluralNoun));
    };
    while (!endsClause(sentence, end) && !mustBeVerb(sentence[end]))
        ++end;
    const bool mayBeOrder = !mustBeVerb(sentence[end]) && sentence[start].canBe(Verb) && !sentence[start].isAcronym();
    if (sentence[start].isAnyOf({u"i", u"we", u"you", u"they", u"he", u"she", u"it"}))
        tag(skipAdverbs(sentence, start + 1), WordTag::FiniteVerb);
    else if (sentence[start].canBe(ThirdPerson) && sentence[start + 1].is(WordTag::Determiner))
        tag(start, WordTag::FiniteVerb); // it shares the subject of the step before
    else if ((mayBeOrder && isOrder(sentence, start))
             || (!tagVerbOfClause(sentence, start, false, Likely) && !tagVerbOfClause(sentence, start, true, Bare)
                 && mayBeOrder))
        tag(start, WordTag::Verb);
    // "…, and the lamp goes out"
    for (qsizetype at = start + 1; at < sentence.wordsEnd(); ++at) {
        if (sentence[at].is(WordTag::Conjunction) && sentence[at + 1].is(WordTag::Determiner))
            tagVerbOfClause(sentence, at + 1, false, Likely);
    }
}

void tagVerbsOfInnerClauses(Sentence& sentence)
{
    bool isInClause = false;
    for (qsizetype at = 0; at < sentence.wordsEnd(); ++at) {
        const Token& token = sentence[at];
        if (token.is(WordTag::Subordinator)) {
            const bool isElliptic = sentence[at + 1].canBe(Gerund) && sentence[at + 2].is(WordTag::Determiner);
            isInClause =
                !isElliptic && (tagVerbOfRelative(sentence, at) || tagVerbOfClause(sentence, at + 1, true, Bare));
            // "shall record that event"
            if (!isInClause && token.is(u"that") && sentence[at - 2].is(WordTag::Modal)
                && mayBeNominal(sentence[at + 1]))
                sentence.tokens[at].tag = WordTag::Determiner;
        } else if (token.isAnyOf({u"after", u"before", u"until", u"once", u"since", u"as"})) {
            const bool isTime = !token.is(u"as") || sentence[at - 1].isAnyOf({u"soon", u"long"});
            const bool hasSubject = sentence[at + 1].is(WordTag::Determiner) || sentence[at + 1].is(WordTag::Pronoun);
            if (isTime && !sentence[at + 1].canBe(Gerund)
                && tagVerbOfClause(sentence, at + 1, true, hasSubject ? Likely : Strong))
                sentence.tokens[at].tag = WordTag::Subordinator;
        } else if (isInClause && token.is(WordTag::Conjunction) && sentence[at + 1].is(WordTag::Determiner)) {
            tagVerbOfClause(sentence, at + 1, true, Likely);
        }
        isInClause = isInClause && !token.is(WordTag::Modal);
    }
}

} // namespace shallot::en
