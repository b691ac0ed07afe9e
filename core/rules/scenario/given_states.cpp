#include "core/rules/scenario/given_states.h"

#include "core/text/text_edit.h"

namespace shallot {

namespace {

StepTerms valuesOf(const StepWords& step)
{
    StepTerms values = step.terms();
    values.removeIf([](const StepTerm& term) { return !term.isValue; });
    return values;
}

QStringList subjectOf(const StepWords& step)
{
    QStringList stems;
    for (const StepTerm& term : step.termsIn(step.frame().subject))
        stems << term.stem;
    return stems;
}

// "I pay" leads to "I have paid", and "I open the door" to "the door is open", but "I pay" not to "I am paid".
bool keepsRoles(const StepWords& action, const StepWords& state)
{
    const bool isPerfect = state.frame().form == VerbForm::Done && !state.frame().isPassive;
    const bool keepsSubject = subjectOf(action) == subjectOf(state);
    if (isPerfect || action.frame().object.isEmpty())
        return keepsSubject
               && (isPerfect || action.sentence()[action.frame().verb + 1].isAnyOf({u"in", u"on", u"out"}));
    return subjectOf(action).isEmpty() && !keepsSubject;
}

} // namespace

bool isLastingState(const StepWords& step)
{
    const StepFrame& frame = step.frame();
    return frame.form == VerbForm::Done
           || (frame.form == VerbForm::Present && (frame.isPassive || step.verb().stem == u"be"));
}

StepKey stateKeyOf(const StepWords& words, const ScenarioStep& step, StepKey suite)
{
    QStringList stems = words.stems().values();
    for (const Token& token : words.tokens()) {
        if (token.is(WordTag::Preposition) || token.isAnyOf({u"my", u"their", u"his", u"her"}))
            stems << token.folded.toString();
    }
    stems.sort();
    return stepKey(suite, stems, words.values().size(), words.isNegative(), step.argument.isEmpty());
}

std::optional<QString> asState(const StepWords& action, const StepWords& state, const Lexicon& lexicon)
{
    const StepTerms actionValues = valuesOf(action);
    const StepTerms others = valuesOf(state);
    TextEdits edits;
    for (qsizetype at = 0; at < std::min(actionValues.size(), others.size()); ++at)
        edits.append(
            {state.sentence()[others[at].token].span, action.sentence()[actionValues[at].token].text.toString()});
    const StepWords result(applied(state.text(), edits), lexicon);
    // With several values, only their order tells which is which.
    const bool saysTheSame = actionValues.size() > 1 ? result.content() == action.content()
                                                     : std::ranges::is_permutation(result.content(), action.content());
    if (!saysTheSame || !keepsRoles(action, result) || wordingKeyOf(result) != wordingKeyOf(state))
        return std::nullopt;
    return result.text();
}

} // namespace shallot
