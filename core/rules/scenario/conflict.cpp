#include "core/rules/scenario/scenario_check.h"

namespace shallot {

namespace {

QString keyOf(const ReadStep& step)
{
    return QString(step.isNegative() ? u'-' : u'+') + step.content().join(u' ') + u'\n' + step.step->argument;
}

// The Givens count in any order, and so does the surface that a tag names.
QString situationOf(const Feature& feature, const ScenarioReading& scenario)
{
    QStringList keys;
    for (const ReadStep& given : scenario.background + scenario.givens)
        keys << keyOf(given);
    for (const Tag& tag : feature.tagsOf(*scenario.scenario)) {
        if (tag.name.startsWith(u"surface."))
            keys << tag.name;
    }
    keys.sort();
    keys.removeDuplicates();
    for (const ReadStep& when : scenario.whens)
        keys << u"when"_s + keyOf(when);
    return keys.join(u'\n');
}

bool reportDuplicate(ScenarioCheck& check, const ScenarioReading& earlier, const ScenarioReading& later)
{
    const auto isSame = [](const ScenarioStep& one, const ScenarioStep& other) {
        return one.kind == other.kind && one.words.text() == other.words.text() && one.argument == other.argument;
    };
    if (!std::ranges::equal(earlier.scenario->steps, later.scenario->steps, isSame))
        return false;
    Finding& finding = check.atScenario("SCN-DUPLICATE", "", later, later.scenario->name, later.scenario->headline);
    finding.arguments = {earlier.scenario->name};
    finding.related = {{-1, earlier.index}};
    return true;
}

bool reportConflict(ScenarioCheck& check, const ScenarioReading& earlier, const ScenarioReading& later)
{
    for (const ReadStep& then : later.thens) {
        const auto opposite =
            std::ranges::find_if(earlier.thens, [&](const ReadStep& other) { return contradict(then, other); });
        const auto isShared = [&](const ReadStep& other) { return keyOf(other) == keyOf(then); };
        if (opposite == earlier.thens.end() || std::ranges::any_of(earlier.thens, isShared))
            continue;
        Finding& finding = check.atWords("SCN-CONFLICT", "", later, then, then.all());
        finding.arguments = {opposite->text(), earlier.scenario->name};
        finding.related = {{-1, earlier.index}};
        return true;
    }
    return false;
}

} // namespace

void checkConflicts(ScenarioCheck& check)
{
    QHash<QString, QList<const ScenarioReading*>> bySituation;
    for (const ScenarioReading& scenario : check.scenarios) {
        if (scenario.whens.isEmpty() || scenario.scenario->rowCount() > 0
            || scenario.scenario->language == Language::Other)
            continue;
        QList<const ScenarioReading*>& alike = bySituation[situationOf(check.feature, scenario)];
        for (const ScenarioReading* earlier : std::as_const(alike)) {
            if (reportDuplicate(check, *earlier, scenario) || reportConflict(check, *earlier, scenario))
                break;
        }
        alike << &scenario;
    }
}

} // namespace shallot
