#include "core/rules/scenario/scenario_check.h"

namespace shallot {

namespace {

// The step as a statement of membership; nothing where its shape is not known.
std::optional<QString> asMembership(const ReadStep& step)
{
    static const std::array<std::pair<QRegularExpression, QString>, 7> shapes{{
        {QRegularExpression(uR"(^(.*?),? in (?:that|this|the following) order(:?)$)"_s), uR"(\1 in any order\2)"_s},
        {QRegularExpression(uR"(^the (?:first|second|third|fourth|last) (.+?) is (.+)$)"_s), uR"(one \1 is \2)"_s},
        {QRegularExpression(uR"(^(.+) is (?:the )?(?:first|second|third|last)(?: \w+)? (in|on|among) (.+)$)"_s),
         uR"(\1 is \2 \3)"_s},
        {QRegularExpression(uR"(^(.+) (?:comes|appears|is listed) (?:before|after|above|below) (.+)$)"_s),
         uR"(\1 and \2 are both present)"_s},
        {QRegularExpression(uR"(^the (.+) at (?:index|position) \d+ is (.+)$)"_s), uR"(one \1 is \2)"_s},
        {QRegularExpression(uR"(^(.*?)(?:(?:첫|두|세|네) ?번째|마지막) (.+?)[은는] (.+)$)"_s),
         uR"(\1\2 중 하나는 \3)"_s},
        {QRegularExpression(uR"(^(.+) 순(?:서대로|서로|으로) (.+)$)"_s), uR"(\1 모두 \2)"_s},
    }};
    for (const auto& [shape, membership] : shapes) {
        if (shape.match(step.text()).hasMatch())
            return QString(step.text()).replace(shape, membership);
    }
    return std::nullopt;
}

bool namesMember(const StepTerms& terms)
{
    return std::ranges::any_of(terms, [](const StepTerm& term) { return term.isValue || term.isName; });
}

// "The second user" of a Given is a name, and no position.
bool isNamedInSetup(const ScenarioReading& scenario, const StepTerms& phrase)
{
    return std::ranges::any_of(scenario.setup(), [&](const ReadStep& step) {
        const auto hasSameStem = [](const StepTerm& one, const StepTerm& other) { return one.stem == other.stem; };
        const StepTerms& terms = step.terms();
        return std::search(terms.begin(), terms.end(), phrase.begin(), phrase.end(), hasSameStem) != terms.end();
    });
}

// Its value is one of those that a Given lists.
bool namesOneOfSeveral(const ScenarioReading& scenario, const ReadStep& then)
{
    constexpr qsizetype several = 3;
    return !then.values().isEmpty() && std::ranges::any_of(scenario.givens, [&](const ReadStep& given) {
        return given.values().size() >= several && given.values().contains(then.values().last());
    });
}

// "The first row is …", "… is its last member", "… comes second", "… is at the top".
bool placesByOrdinal(const ScenarioReading& scenario, const ReadStep& then, qsizetype term)
{
    static constexpr WordList places{"scn-list-places"};
    static constexpr WordList names{"scn-ordinal-names"};
    static constexpr WordList listing{"scn-listing-verbs"};
    const Sentence& sentence = then.sentence();
    const qsizetype at = then.terms()[term].token;
    const TokenRange phrase{at + 1, sentence.nounPhraseAt(at + 1).end};
    const StepTerms following = then.termsIn(phrase);
    const bool isName = std::ranges::any_of(following, [](const StepTerm& word) { return word.is(names); })
                        && !namesOneOfSeveral(scenario, then);
    if (isName || then.terms()[term].isName
        || (!following.isEmpty() && isNamedInSetup(scenario, then.terms().mid(term, 2))))
        return false;
    const StepTerms predicate = then.termsIn({then.frame().verb + 1, sentence.size()});
    const auto isThing = [&](const StepTerm& word) {
        return word.isName || !sentence[word.token].is(WordTag::Adjective);
    };
    // "The last mail says …" is the latest one.
    if (then.frame().subject.contains(at))
        return then.verb().base == u"be" ? std::ranges::any_of(predicate, isThing) && !then.isNegative()
                                         : !sentence[at].is(u"last") && namesMember(predicate)
                                               && (!then.frame().isPassive || then.verb().is(listing));
    if (sentence[at].isAnyOf({u"top", u"bottom"}) && (following.isEmpty() || !following.last().is(places)))
        return sentence[at - 2].is(u"at") && (!sentence[at + 1].is(u"of") || then.content().contains(u"list"));
    if (sentence[at - 2].isAnyOf({u"in", u"at", u"as"}) && !following.isEmpty() && following.last().is(places))
        return namesMember(then.termsIn({0, at}));
    const bool isIdentified = sentence[at - 2].is(u"as") || (at <= then.frame().verb + 2 && then.verb().is(listing));
    return (then.verb().is(listing) && following.isEmpty()) || (isIdentified && then.verb().base != u"see");
}

// "A is listed before B"
bool placesByNeighbour(const ReadStep& then, qsizetype at)
{
    static constexpr WordList listing{"scn-listing-verbs"};
    const Sentence& sentence = then.sentence();
    const qsizetype first = at + 1 + int{sentence[at + 1].is(u"of")};
    const TokenRange neighbour = sentence.nounPhraseAt(first);
    const bool isPlace = sentence[at].isAnyOf({u"before", u"after", u"above", u"below", u"ahead", u"behind"})
                         && !sentence[at].is(WordTag::Subordinator) && at > then.frame().verb;
    // After "is" alone it may as well be a date or a level.
    return isPlace && then.verb().is(listing) && !neighbour.isEmpty() && !sentence[first].is(WordTag::Number)
           && (namesMember(then.termsIn(neighbour)) || at == then.frame().verb + 1)
           && (then.verb().base != u"be"
               || (sentence[first].kind == TokenKind::Literal && namesMember(then.termsIn(then.frame().subject))));
}

// The words that assert a position; empty if there are none.
Span positionIn(const ScenarioReading& scenario, const ReadStep& then)
{
    static constexpr WordList ordinals{"scn-ordinals"};
    static const StepPattern position{"position"};
    static const StepPattern koreanName{"ko-ordinal-name"};
    static const StepPattern pathIndex{"path-index"};
    static const StepPattern exactList{"exact-list"};
    static const StepPattern unordered{"unordered"};
    // One row under its header is in no order.
    if (then.step->tableRows == 1 || then.step->tableRows == 2 || actsUnderThen(then))
        return {};
    if (const Span words = then.find(position); !words.isEmpty())
        return then.find(koreanName).overlaps(words) ? Span() : words;
    if (const auto index = pathIndex.expression().match(then.text()); index.hasMatch())
        return {index.capturedStart(), index.capturedEnd()};
    if (then.has(exactList) && firstWith(scenario.setup(), unordered))
        return then.find(exactList);
    for (qsizetype term = 0; term < then.terms().size() && then.frame().verb >= 0; ++term) {
        const qsizetype at = then.terms()[term].token;
        const bool isOrdinal = then.sentence()[at].is(ordinals) && !then.sentence()[at - 1].is(WordTag::Number)
                               && !then.sentence()[at - 1].isAnyOf({u"per", u"one"});
        if (isOrdinal ? placesByOrdinal(scenario, then, term) : placesByNeighbour(then, at))
            return then.sentence().spanOf({at, std::max(at + 1, then.sentence().nounPhraseAt(at + 1).end)});
    }
    return {};
}

bool isOrderGuaranteed(const ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern guarantee{"order-guarantee"};
    static const StepPattern orderedThing{"ordered-thing"};
    static const StepPattern sortKey{"sort-key"};
    static const StepPattern sortClause{"sort-clause"};
    const ReadSteps setup = scenario.setup();
    const auto sorts = [](const ReadStep& step) {
        return step.step->argument.contains(sortClause.expression()) || step.text().contains(sortClause.expression());
    };
    return std::ranges::any_of(setup, sorts) || firstWith(setup, guarantee)
           || firstWith(setup + scenario.thens, orderedThing) || firstWith(scenario.thens, sortKey)
           || check.surroundingsOf(scenario).has(guarantee);
}

} // namespace

void checkOrder(ScenarioCheck& check, const ScenarioReading& scenario)
{
    static const StepPattern unordered{"unordered"};
    static const StepPattern seldomOrdered{"seldom-ordered"};
    ReadSteps positional = scenario.thens;
    positional.removeIf([&](const ReadStep& then) { return positionIn(scenario, then).isEmpty(); });
    if (positional.isEmpty())
        return;
    const ReadSteps setup = scenario.setup();
    const bool isUnordered = firstWith(setup + positional, unordered) != nullptr;
    if (!isUnordered && isOrderGuaranteed(check, scenario))
        return;
    // Of any other list, the order may be what the scenario is there to lay down.
    const bool isCertain = isUnordered || firstWith(setup + positional, seldomOrdered);
    Diagnosis& finding = check.atWords("SCN-ORDER", isCertain ? "" : "unstated", scenario, positional.first(),
                                       positionIn(scenario, positional.first()));
    TextEdits edits;
    for (const ReadStep& then : std::as_const(positional)) {
        if (const auto membership = asMembership(then)) {
            edits << ScenarioRewriter::reword(*then.step, *membership);
            check.ifSuiteHasWording(finding, *membership);
        }
    }
    ScenarioCheck::propose(finding, edits, MeaningChange::Outcome);
}

} // namespace shallot
