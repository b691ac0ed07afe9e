#include "core/rules/scenario/empty_outcome.h"

#include "core/language/en/english_words.h"

namespace shallot {

namespace {

StepTerms substanceOf(StepTerms terms)
{
    static constexpr WordList light{"scn-light-words"};
    const StepTerms all = terms;
    // The "on" of "the lamp is on" is no preposition.
    terms.removeIf([&](const StepTerm& term) {
        return term.is(light) && (term.token != all.last().token || (term.base != u"on" && term.base != u"in"));
    });
    return terms;
}

bool isSameTerm(const StepTerm& one, const StepTerm& other)
{
    return one.stem == other.stem
           || (one.isValue != other.isValue && roughStem(one.stem.toLower()) == roughStem(other.stem.toLower()));
}

bool isAmong(const StepTerm& term, const StepTerms& others)
{
    return std::ranges::any_of(others, [&](const StepTerm& other) { return isSameTerm(term, other); });
}

bool areAmong(const StepTerms& terms, const StepTerms& others)
{
    return std::ranges::all_of(terms, [&](const StepTerm& term) { return isAmong(term, others); });
}

StepTerms numbersIn(StepTerms terms)
{
    terms.removeIf([](const StepTerm& term) { return !term.isValue || !term.stem.front().isDigit(); });
    return terms;
}

// "She wants to leave" and "it opens if …" do not say that anything is so.
bool statesFact(const ReadStep& given)
{
    const Sentence& sentence = given.sentence();
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if ((sentence[at].is(u"to") && sentence[at + 1].isSurely(WordTag::Verb)) || en::conditionAt(sentence, at))
            return false;
    }
    return (!acts(given) || !given.step->argument.isEmpty())
           && (given.frame().form != VerbForm::Expected || given.frame().isCheck);
}

// The "delete dialog" of a Given does not make "is deleted" true.
bool hasVerbOf(const ReadStep& then, const ReadStep& given, const StepTerms& wanted)
{
    const StepTerm& verb = then.verb();
    if (std::ranges::find(wanted, verb.token, &StepTerm::token) == wanted.end())
        return true;
    const bool isOngoing = then.frame().form == VerbForm::Ongoing;
    if (given.verb().stem == verb.stem)
        return (given.frame().form == VerbForm::Ongoing) == isOngoing
               && given.frame().isPassive == then.frame().isPassive;
    return given.sentence().has(then.sentence()[verb.token].folded, given.sentence().all());
}

// The Then's terms. "At least 2" becomes the 3 that is stated, since that meets it.
StepTerms withBoundMet(const ReadStep& then, const StepTerms& stated)
{
    StepTerms wanted = substanceOf(then.terms());
    const StepTerms numbers = numbersIn(stated);
    for (StepTerm& term : wanted) {
        const Token& bound = then.sentence()[term.token - 1];
        const double excess = numbers.size() == 1 ? numbers.first().stem.toDouble() - term.stem.toDouble() : 0;
        if (term.isValue && ((bound.is(u"least") && excess > 0) || (bound.is(u"most") && excess < 0)))
            term.stem = numbers.first().stem;
    }
    return wanted;
}

// How closely one clause of the Given says what the Then says.
std::optional<Weakness> closenessOf(const ReadStep& given, TokenRange clause, const ReadStep& then,
                                    const ScenarioReading& scenario)
{
    const StepTerms stated = substanceOf(given.termsIn(clause));
    const StepTerms wanted = withBoundMet(then, stated);
    const QString& content = given.step->argument;
    const auto isStated = [&](const StepTerm& term) {
        return isAmong(term, stated)
               || (term.isValue && term.stem.size() > 2
                   && (content.contains(term.stem) || given.text().contains(term.stem)));
    };
    // "The file "a" exists" says no more than a name.
    const bool isOnlyNamed = wanted.size() == 1 && wanted.first().isValue && then.verb().base == u"exist";
    const bool isAllStated = (isOnlyNamed || wanted.size() + int{!then.step->argument.isEmpty()} >= 2)
                             && isAmong(wanted.first(), stated) && std::ranges::all_of(wanted, isStated)
                             && content.contains(then.step->argument);
    if (!isAllStated || given.isNegative() != then.isNegative() || !hasVerbOf(then, given, wanted)
        || (!numbersIn(wanted).isEmpty() && !std::ranges::equal(numbersIn(wanted), numbersIn(stated), isSameTerm)))
        return std::nullopt;
    // The same members in another order are another list.
    QStringList statedValues = given.values();
    statedValues.removeIf([&](const QString& value) { return !then.values().contains(value); });
    if (statedValues.size() > 1 && statedValues != then.values()
        && std::ranges::is_permutation(statedValues, then.values()))
        return std::nullopt;
    const bool isSame = (areAmong(stated, wanted) && areAmong(wanted, stated) && then.values().size() < 2)
                        || std::ranges::equal(stated.mid(0, wanted.size()), wanted, isSameTerm);
    if (isOnlyNamed && !isAmong(headOf(then, then.frame().subject), given.terms()))
        return std::nullopt;
    if (isSame && content == then.step->argument && (!isOnlyNamed || given.verb().base == u"exist"))
        return Weakness::Already;
    const StepTerms subject = substanceOf(then.termsIn(then.frame().subject));
    const bool isPronoun = then.sentence()[then.frame().start].isAnyOf({u"he", u"she", u"they"});
    const bool sharesSubject = isPronoun ? namesPerson(given, given.frame().subject)
                                         : !subject.isEmpty()
                                               && isAmong(subject.first(), given.termsIn(given.frame().subject)
                                                                               + given.termsIn(given.frame().object));
    const bool isValueLeftAlone =
        !then.values().isEmpty() && !contentOf(scenario.whens).intersects({then.values().begin(), then.values().end()});
    return sharesSubject || isValueLeftAlone ? std::optional(Weakness::Implied) : std::nullopt;
}

// The When puts the state at risk, so that keeping it is the behaviour.
bool threatens(const ReadStep& when, const ReadStep& then)
{
    static constexpr WordList threats{"scn-threats"};
    const bool setsOtherValue = then.verb().base != u"have" && isAmong(headOf(then, then.frame().subject), when.terms())
                                && !when.values().isEmpty() && !then.values().isEmpty()
                                && !when.values().contains(then.values().last());
    return when.has(threats) || when.isNegative() || when.isRejection() || setsOtherValue;
}

std::optional<Weakness> heldBefore(const ScenarioReading& scenario, const ReadStep& then, const Lexicon& lexicon)
{
    static constexpr WordList invariants{"scn-invariant-words"};
    const auto isRisky = [&](const ReadStep& when) { return threatens(when, then); };
    if (scenario.isRejection || std::ranges::any_of(scenario.whens, isRisky)
        || std::ranges::count_if(scenario.whens, isDeed) > 1 || then.terms().isEmpty())
        return std::nullopt;
    for (ReadSteps givens = scenario.background + scenario.givens; !givens.isEmpty();) {
        const ReadStep given = givens.takeLast();
        for (const TokenRange clause : statesFact(given) ? clausesOf(given) : QList<TokenRange>()) {
            if (const auto closeness = closenessOf(given, clause, then, scenario)) {
                const StepWords title(scenario.scenario->name, lexicon);
                const bool isMeant = title.has(invariants) || title.isNegative() || title.isRejection();
                return isMeant ? Weakness::Implied : closeness;
            }
        }
        // It may have undone an earlier one.
        if (acts(given) || isAmong(substanceOf(then.terms()).value(0), given.termsIn(given.frame().subject)))
            break;
    }
    return std::nullopt;
}

// With a value that the Then leaves out, the read has to choose.
std::optional<Weakness> readBack(const ScenarioReading& scenario, const ReadStep& then)
{
    static constexpr WordList reading{"scn-reading-verbs"};
    static constexpr WordList fromStore{"scn-store-verbs"};
    static constexpr WordList echoWords{"scn-echo-words"};
    if (scenario.whens.size() != 1 || !scenario.whens.first().verb().is(reading) || then.values().isEmpty()
        || then.isNegative() || !then.step->argument.isEmpty() || scenario.givens.isEmpty())
        return std::nullopt;
    const ReadStep& when = scenario.whens.first();
    QSet<QString> stored = contentOf(scenario.givens);
    const auto isOneRecord = [](const ReadStep& given) { return given.step->tableRows == 2; };
    for (const ReadStep& given : scenario.givens) {
        for (const QString& cell : isOneRecord(given) ? given.step->argument.split(u'|') : QStringList())
            stored << cell.trimmed() << roughStem(cell.trimmed().toLower());
    }
    const QSet<QString> asked = contentOf({when, then});
    const auto isKnown = [&](const StepTerm& term) {
        return stored.contains(term.stem) || (!term.isValue && (term.is(echoWords) || isAmong(term, when.terms())));
    };
    const auto isAllAsked = [&](const ReadStep& given) {
        return (given.step->argument.isEmpty() || isOneRecord(given)) && !acts(given)
               && std::ranges::all_of(given.terms(), [&](const StepTerm& term) {
                      const bool namesIt = scenario.givens.size() == 1 && given.frame().subject.contains(term.token);
                      return !term.isValue || namesIt || asked.contains(term.stem);
                  });
    };
    if (!std::ranges::all_of(substanceOf(then.terms()), isKnown) || !std::ranges::all_of(scenario.givens, isAllAsked))
        return std::nullopt;
    return when.verb().is(fromStore) ? Weakness::Echo : Weakness::Implied;
}

} // namespace

std::optional<Weakness> restatementIn(const ScenarioReading& scenario, const ReadStep& then, const Lexicon& lexicon)
{
    const auto opensWhen = [](const ReadStep& when) { return when.step->keyword == Keyword::When; };
    if (std::ranges::count_if(scenario.whens, opensWhen) != 1 || scenario.whens.last().step > then.step)
        return std::nullopt;
    const auto echo = readBack(scenario, then);
    const auto held = echo == Weakness::Echo ? std::nullopt : heldBefore(scenario, then, lexicon);
    return held ? held : echo;
}

} // namespace shallot
