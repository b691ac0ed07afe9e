#include "core/rules/scenario/scenario_reading.h"

namespace shallot {

namespace {

bool areOpposites(const QString& one, const QString& other)
{
    static const QSet<std::pair<QString, QString>> pairs = [] {
        const Lexicon& lexicon = Lexicon::builtIn();
        QSet<std::pair<QString, QString>> all;
        for (const QString& entry : lexicon.lists().value(u"scn-opposites"_s)) {
            for (const QString& left : entry.section(u" / "_s, 0, 0).split(u'|')) {
                for (const QString& right : entry.section(u" / "_s, 1).split(u'|'))
                    all.insert({roughStem(left, lexicon), roughStem(right, lexicon)});
            }
        }
        return all;
    }();
    const auto undoes = [](const QString& a, const QString& b) {
        return pairs.contains({a, b}) || b == u"un"_s + a || b == u"in"_s + a || b == u"dis"_s + a || b == u"de"_s + a;
    };
    return undoes(one, other) || undoes(other, one);
}

// A suite uses the same steps again and again. A project's own lexicon may go away, so nothing is kept for it.
StepWords wordsOfStep(const QString& text, const Lexicon& lexicon)
{
    constexpr qsizetype mostKept = 4000;
    thread_local QHash<QString, StepWords> known;
    if (&lexicon != &Lexicon::builtIn())
        return {text, lexicon};
    if (const auto found = known.constFind(text); found != known.cend())
        return *found;
    if (known.size() >= mostKept)
        known.clear();
    return *known.emplace(text, text, lexicon);
}

QStringList without(QStringList words, const QStringList& others)
{
    words.removeIf([&](const QString& word) { return others.contains(word); });
    return words;
}

} // namespace

ReadSteps readSteps(const QList<ScenarioStep>& steps, const Lexicon& lexicon)
{
    ReadSteps read;
    for (const ScenarioStep& step : steps)
        read.append({wordsOfStep(step.words.text(), lexicon), &step});
    return read;
}

const ReadStep* firstWith(const ReadSteps& steps, const StepPattern& pattern)
{
    const auto found = std::ranges::find_if(steps, [&](const ReadStep& step) { return step.has(pattern); });
    return found == steps.end() ? nullptr : &*found;
}

QSet<QString> contentOf(const ReadSteps& steps)
{
    QSet<QString> all;
    for (const ReadStep& step : steps)
        all.unite({step.content().begin(), step.content().end()});
    return all;
}

QList<ScenarioReading> readScenarios(const Feature& feature, const Lexicon& lexicon)
{
    QList<ReadSteps> backgrounds{readSteps(feature.background, lexicon)};
    for (const ScenarioGroup& rule : feature.rules)
        backgrounds << backgrounds.first() + readSteps(rule.background, lexicon);
    QList<ScenarioReading> readings;
    for (const Scenario& scenario : feature.scenarios) {
        ScenarioReading reading{&scenario, readings.size(), backgrounds[scenario.rule + 1]};
        for (ReadStep& step : readSteps(scenario.steps, lexicon)) {
            const Keyword kind = step.step->kind;
            if (kind != Keyword::And)
                (kind == Keyword::Given ? reading.givens : (kind == Keyword::When ? reading.whens : reading.thens))
                    << std::move(step);
        }
        reading.isRejection =
            feature.hasTag(scenario, u"rejection") || std::ranges::any_of(reading.thens, &StepWords::isRejection);
        readings << std::move(reading);
    }
    return readings;
}

bool isAssertion(const ReadStep& step)
{
    static const StepPattern assertion{"assertion"};
    return step.has(assertion);
}

bool contradict(const ReadStep& one, const ReadStep& other)
{
    static const StepPattern holdsMany{"holds-many"};
    static const StepPattern success{"success"};
    const QStringList onlyOne = without(one.content(), other.content());
    const QStringList onlyOther = without(other.content(), one.content());
    if (one.step->argument != other.step->argument)
        return false;
    if (one.isNegative() != other.isNegative())
        return onlyOne.isEmpty() && onlyOther.isEmpty();
    if (one.isNegative() || onlyOne.isEmpty() || onlyOther.isEmpty())
        return false;
    if (onlyOne.size() == 1 && onlyOther.size() == 1 && areOpposites(onlyOne.first(), onlyOther.first()))
        return true;
    // With more values, the one that differs may name the subject.
    const bool differsInValue = without(onlyOne, one.values()).isEmpty() && without(onlyOther, other.values()).isEmpty()
                                && onlyOne == one.values().mid(one.values().size() - 1)
                                && onlyOther == other.values().mid(other.values().size() - 1);
    const bool isCount = differsInValue && onlyOne.first().front().isDigit();
    const bool isPredicate =
        differsInValue
        && (one.isKorean() ? one.content().first() != onlyOne.first() : one.content().last() == onlyOne.first());
    if (differsInValue && one.content().first() != onlyOne.first() && (isCount || (isPredicate && !one.has(holdsMany))))
        return true;
    const bool sharesSubject = one.content().first() == other.content().first();
    return sharesSubject && one.isRejection() != other.isRejection() && (one.isRejection() ? other : one).has(success);
}

} // namespace shallot
