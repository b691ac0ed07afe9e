#include "core/rules/scenario/scenario_check.h"

namespace shallot {

namespace {

enum class Hiddenness : quint8 { None, Likely, Certain };

bool isIdentifier(const Token& token)
{
    static const QRegularExpression identifier(uR"(^[a-z]{2,}[A-Z]|^[A-Z][a-z]+[A-Z][a-z]|^_?\w+_\w|^_[a-z])"_s);
    return token.kind == TokenKind::Name && identifier.match(token.text.toString()).hasMatch();
}

Hiddenness hiddennessOf(const ReadStep& then)
{
    static constexpr WordList hiding{"scn-hiding-words"};
    static constexpr WordList codeThings{"scn-code-things"};
    static constexpr WordList doubles{"scn-doubles"};
    static const StepPattern internal{"internal"};
    static const StepPattern likelyInternal{"likely-internal"};
    static const StepPattern visible{"visible"};
    constexpr qsizetype longestName = 3;
    if (then.has(visible))
        return Hiddenness::None;
    const StepTerms& terms = then.terms();
    const auto namesCode = [&](const StepTerm& term) { return isIdentifier(then.sentence()[term.token]); };
    bool hasNamedMember = false;
    for (qsizetype at = 0; at < terms.size(); ++at) {
        const StepTerms following = terms.mid(at + 1, longestName);
        // "a private message" and "an internal note" are the user's.
        if (terms[at].is(hiding) && std::ranges::any_of(following, [&](const StepTerm& term) {
                return term.is(codeThings) || namesCode(term);
            }))
            return Hiddenness::Certain;
        if (terms[at].is(doubles) && !then.sentence()[terms[at].token].canBe(Gerund)
            && then.frame().subject.contains(terms[at].token))
            return then.has(internal) || std::ranges::any_of(terms, namesCode) ? Hiddenness::Certain
                                                                               : Hiddenness::Likely;
        const bool isBesideName = std::ranges::any_of(terms.mid(std::max<qsizetype>(0, at - 1), 3), namesCode);
        hasNamedMember = hasNamedMember || (terms[at].is(codeThings) && isBesideName && !acts(then));
    }
    if (then.has(internal))
        return Hiddenness::Certain;
    return hasNamedMember || then.has(likelyInternal) ? Hiddenness::Likely : Hiddenness::None;
}

} // namespace

bool checkObservable(ScenarioCheck& check, const ScenarioReading& scenario)
{
    const ReadSteps outcomes = scenario.outcomes();
    QList<Hiddenness> all;
    std::ranges::transform(outcomes, std::back_inserter(all), hiddennessOf);
    if (all.isEmpty() || all.contains(Hiddenness::None))
        return false;
    const ReadStep& then = outcomes.first();
    check.atWords("SCN-OBSERVABLE", all.contains(Hiddenness::Certain) ? "" : "likely", scenario, then, then.all())
        .slot = {ScenarioRewriter::reword(*then.step, say("slot.outcome", scenario.scenario->language))};
    return true;
}

} // namespace shallot
