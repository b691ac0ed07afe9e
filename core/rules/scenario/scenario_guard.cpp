#include "core/rules/scenario/scenario_guard.h"

#include "core/language/en/word_classes.h"
#include "core/rewrite/content_words.h"

namespace shallot {

namespace {

struct Expectation {
    QList<const ReadStep*> setup;
    const ReadStep* outcome;
};

QList<Expectation> expectationsOf(const ScenarioReading& scenario)
{
    QList<Expectation> all;
    for (const ReadStep& then : scenario.thens) {
        Expectation& expectation = all.emplace_back(Expectation{{}, &then});
        for (const ReadSteps* steps : {&scenario.givens, &scenario.whens}) {
            for (const ReadStep& step : *steps) {
                if (step.step < then.step)
                    expectation.setup << &step;
            }
        }
        std::ranges::sort(expectation.setup, {}, &ReadStep::step);
    }
    return all;
}

bool isAmong(const Expectation& wanted, const QList<Expectation>& others, const Lexicon& lexicon)
{
    const auto isSame = [&lexicon](const ReadStep* one, const ReadStep* other) {
        return one->step->argument == other->step->argument
               && (one->text() == other->text() || saysTheSame(*one, *other, lexicon));
    };
    return std::ranges::any_of(others, [&](const Expectation& other) {
        return isSame(wanted.outcome, other.outcome) && std::ranges::equal(wanted.setup, other.setup, isSame);
    });
}

} // namespace

bool saysTheSame(const StepWords& before, const StepWords& after, const Lexicon& lexicon)
{
    const auto wordsOf = [](const StepWords& step) {
        const Sentence sentence{.tokens = step.tokens()};
        ContentWords words = contentWordsOf(sentence, sentence.all());
        words.removeIf([](const ContentWord& word) {
            return word.text == u"has" || word.text == u"have" || word.text.startsWith(u"상태이");
        });
        return words;
    };
    const auto areAll = [](const ContentWords& words, unsigned classes) {
        return std::ranges::all_of(words, [classes](const ContentWord& word) {
            const WordClasses own = en::classesOf(word.text);
            return word.kind == TokenKind::Word && (own == 0 || (own & classes) != 0);
        });
    };
    const ContentWords lost = unmatchedIn(wordsOf(before), wordsOf(after), Repeats::Count, lexicon);
    const ContentWords gained = unmatchedIn(wordsOf(after), wordsOf(before), Repeats::Count, lexicon);
    // An irregular verb keeps at least its first letter.
    const auto startAlike = [](const ContentWord& one, const ContentWord& other) {
        return one.text[0] == other.text[0];
    };
    return before.values() == after.values() && before.isNegative() == after.isNegative()
           && std::ranges::equal(lost, gained, startAlike) && areAll(lost + gained, Verb | ThirdPerson | Participle);
}

bool keepsOutcomes(const ScenarioReading& scenario, const QList<ScenarioReading>& parts,
                   const QList<ScenarioReading>& siblings, const Lexicon& lexicon)
{
    const QList<Expectation> before = expectationsOf(scenario);
    QList<Expectation> after;
    for (const ScenarioReading& part : parts)
        after += expectationsOf(part);
    const auto isKept = [&](const Expectation& old) {
        return isAmong(old, after, lexicon) || std::ranges::any_of(siblings, [&](const ScenarioReading& sibling) {
                   return sibling.scenario != scenario.scenario && sibling.scenario->rule == scenario.scenario->rule
                          && isAmong(old, expectationsOf(sibling), lexicon);
               });
    };
    return std::ranges::all_of(after, [&](const Expectation& now) { return isAmong(now, before, lexicon); })
           && std::ranges::all_of(before, isKept);
}

} // namespace shallot
