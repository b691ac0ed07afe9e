#include "core/rules/scenario/empty_outcome.h"

#include "core/language/en/english_words.h"
#include "core/language/ko/word_parts.h"

namespace shallot {

namespace {

constexpr WordList machinery{"scn-machinery"};
constexpr WordList anyResults{"scn-any-results"};
constexpr WordList approvals{"scn-approvals"};
constexpr WordList presence{"scn-presence-words"};

bool isGeneric(const StepWords& step, const StepTerm& term)
{
    return term.is(machinery) || term.is(anyResults) || namesPerson(step, {term.token, term.token + 1});
}

StepTerms termsOutside(const StepWords& step, std::initializer_list<TokenRange> ranges)
{
    StepTerms terms = step.terms();
    terms.removeIf([&](const StepTerm& term) {
        return std::ranges::any_of(ranges, [&](TokenRange range) { return range.contains(term.token); });
    });
    return terms;
}

bool anyIs(const StepTerms& terms, WordList list)
{
    return std::ranges::any_of(terms, [list](const StepTerm& term) { return term.is(list); });
}

// After "I start the server", that it runs is the effect.
bool isStartedBy(const ScenarioReading& scenario)
{
    static constexpr WordList starting{"scn-starting-verbs"};
    return std::ranges::any_of(scenario.whens, [](const ReadStep& when) { return when.verb().is(starting); });
}

// Its predicate says only that things go on, go well, or do not go wrong.
bool claimsNothing(const ScenarioReading& scenario, const ReadStep& then)
{
    static constexpr WordList idle{"scn-idle-verbs"};
    static constexpr WordList running{"scn-running-words"};
    static constexpr WordList goingOn{"scn-going-on"};
    static constexpr WordList mishaps{"scn-mishaps"};
    static constexpr WordList hedges{"scn-hedges"};
    static constexpr WordList overall{"scn-overall-words"};
    static constexpr WordList seeming{"scn-seeming-verbs"};
    const StepFrame& frame = then.frame();
    const StepTerms predicate = termsOutside(then, {frame.subject});
    const bool goesOn = anyIs(predicate, goingOn);
    const bool approves = then.has(approvals);
    const bool isIdle = then.verb().is(idle) || ((goesOn || approves) && anyIs(predicate, idle));
    const bool runs = anyIs(predicate, running);
    // Whatever it is that "is handled" or "is processed properly", nothing is said of it.
    StepTerms said =
        isIdle || (approves && then.verb().is(running)) ? termsOutside(then, {frame.subject, frame.object}) : predicate;
    said.removeIf([&](const StepTerm& term) {
        return !term.isValue
               && (term.is(idle) || term.is(running) || term.is(goingOn) || term.is(approvals) || term.is(mishaps)
                   || term.is(hedges) || term.is(seeming) || term.is(overall)
                   || (isGeneric(then, term) && term.token != frame.verb));
    });
    // After "copes well", only a value or a further verb could still say something.
    if (then.verb().is(idle) && approves)
        said.removeIf(
            [&](const StepTerm& term) { return !term.isValue && !en::isVerbal(then.sentence()[term.token]); });

    if (!said.isEmpty() || frame.verb < 0)
        return false;
    if (frame.isDenied)
        return then.has(mishaps) || (runs && then.sentence()[frame.start].is(u"nothing"));
    const bool isOfAnything = std::ranges::all_of(then.termsIn(frame.subject), [&](const StepTerm& term) {
        return isGeneric(then, term) || term.is(approvals) || term.is(hedges);
    });
    if (isIdle || (approves && (runs || goesOn || isOfAnything)))
        return !anyIs(predicate, mishaps) || approves;
    if (namesPerson(then, frame.subject) || frame.subject.isEmpty() || then.has(mishaps))
        return false;
    return (runs && goesOn) || (isOfAnything && (runs || goesOn) && !isStartedBy(scenario));
}

// "is not null", "should not be empty"
std::optional<Weakness> deniedBlankIn(const ReadStep& then)
{
    static constexpr WordList blanks{"scn-blanks"};
    static constexpr WordList valued{"scn-valued-things"};
    const StepTerms said = termsOutside(then, {then.frame().subject});
    const auto isBlank = [](const StepTerm& term) { return term.is(blanks); };
    if (said.isEmpty() || !std::ranges::all_of(said, isBlank))
        return std::nullopt;
    // That a cart is no longer empty is an effect, if a weak one.
    const StepTerm head = headOf(then, then.frame().subject);
    const bool hasValue = head.is(anyResults) || head.is(valued) || head.token < 0 || said.first().base != u"empty";
    return hasValue ? Weakness::Existence : Weakness::Unvalued;
}

bool isDefinite(const StepWords& step, TokenRange thing)
{
    const Token& first = step.sentence()[thing.first];
    return first.isAnyOf({u"the", u"my", u"its", u"their", u"his", u"her", u"this", u"that", u"all", u"each", u"every"})
           || first.folded.endsWith(u"'s") || first.is(WordTag::Pronoun);
}

// It says that something is there, and not what.
std::optional<Weakness> existenceIn(const ReadStep& then)
{
    static constexpr WordList hedges{"scn-hedges"};
    static constexpr WordList valued{"scn-valued-things"};
    static constexpr WordList arising{"scn-arising-words"};
    static constexpr WordList anything{"scn-anythings"};
    static constexpr WordList filled{"scn-filled-words"};
    static const StepPattern anyAmount{"any-amount"};
    static const StepPattern ofSomeKind{"of-some-kind"};
    if (then.frame().isDenied)
        return deniedBlankIn(then);
    if (then.has(ofSomeKind)
        || (then.values().isEmpty()
            && anyIs(then.termsIn(then.isKorean() ? then.sentence().all() : thingOf(then)), anything)
            && !then.sentence().has(u"like", then.sentence().all())))
        return Weakness::Existence;
    const StepTerms said = termsOutside(then, {then.frame().subject});
    if ((said.size() == 1 && said.first().is(filled)) || (then.has(anyAmount) && then.values().size() <= 1))
        return Weakness::Unvalued;
    const TokenRange thing = thingOf(then);
    const StepTerms thingTerms = then.termsIn(thing);
    const auto isBeside = [&](const StepTerm& term) {
        return !term.isValue
               && (term.is(presence) || term.is(hedges) || isGeneric(then, term) || term.base == u"in"
                   || term.base == u"on");
    };
    // In Korean a place comes first, as in 응답에 … 항목이 있다.
    const bool followsPlace = ko::endsIn(then.sentence()[thing.first - 1], ko::Tag::AdverbialParticle);
    const TokenRange place = then.isKorean() ? TokenRange{0, followsPlace ? thing.first : 0} : then.frame().subject;
    if (!then.verb().is(presence) || thingTerms.isEmpty() || std::ranges::any_of(thingTerms, &StepTerm::isValue)
        || !std::ranges::all_of(termsOutside(then, {thing, place}), isBeside) || then.isNegative())
        return std::nullopt;
    const bool isHedged = anyIs(then.termsIn({then.isKorean() ? 0 : thing.first, thing.end}), hedges);
    if (isHedged && !then.sentence()[thing.first + 1].is(u"of"))
        return Weakness::Existence;
    const StepTerm head = headOf(then, thing);
    if (std::ranges::all_of(thingTerms, [](const StepTerm& term) { return term.is(anyResults); }))
        return isDefinite(then, thing) ? Weakness::Unvalued : Weakness::Existence;
    // In "returns allow" the bare word is the value.
    const bool isBareWord = !then.isKorean() && thing.length() == 1 && !then.sentence()[thing.first].canBe(PluralNoun);
    const bool arises = anyIs(termsOutside(then, {thing}), arising) && then.values().isEmpty() && !isBareWord;
    if ((head.is(valued) && (!isDefinite(then, thing) || arises)) || (arises && !isDefinite(then, thing)))
        return Weakness::Unvalued;
    return std::nullopt;
}

} // namespace

std::optional<Weakness> emptinessOf(const ScenarioReading& scenario, const ReadStep& then)
{
    static const StepPattern accepted{"accepted-normally"};
    static constexpr WordList occurring{"scn-occurring-verbs"};
    static constexpr WordList correct{"scn-correct-words"};
    if (!then.step->argument.isEmpty())
        return std::nullopt;
    // That a request "is processed normally" may be the accepting side of a gate.
    if (claimsNothing(scenario, then))
        return then.has(accepted) ? Weakness::Unstated : Weakness::NoClaim;
    if (then.isRejection())
        return std::nullopt;
    if (const auto existence = existenceIn(then))
        return existence;
    const bool onlyOccurs = then.terms().value(then.terms().size() - 1).is(occurring) && then.terms().size() <= 4;
    const StepTerms said = termsOutside(then, {then.frame().subject});
    const bool onlyApproves = said.size() == 1 && said.first().is(approvals);
    if ((then.has(correct) || onlyOccurs || onlyApproves) && then.values().isEmpty() && !then.isNegative()
        && clausesOf(then).size() == 1)
        return Weakness::Unstated;
    return std::nullopt;
}

} // namespace shallot
