#include "core/rules/scenario/scenario_check.h"

namespace shallot {

namespace {

QStringList columnOf(const Scenario& scenario, const QString& name)
{
    QStringList cells;
    for (const Examples& block : scenario.examples) {
        for (const QStringList& row : block.rows)
            cells << row.value(block.header.indexOf(name));
    }
    cells.removeDuplicates();
    return cells;
}

// Sentences, most of which have no word in common.
bool areUnrelated(const QStringList& cells, const Lexicon& lexicon)
{
    constexpr qsizetype fewestRows = 3;
    QHash<QString, qsizetype> uses;
    qsizetype sentences = 0;
    for (const QString& cell : cells) {
        const StepWords words(cell, lexicon);
        sentences += cell.count(u' ') >= (words.isKorean() ? 1 : 3) ? 1 : 0;
        for (const QString& stem : words.stems())
            ++uses[stem];
    }
    return cells.size() >= fewestRows && 2 * sentences > cells.size()
           && std::ranges::none_of(uses, [&](qsizetype count) { return 2 * count > cells.size(); });
}

// Whole outcomes, most of which are about different things.
bool differInShape(const QStringList& cells, const Lexicon& lexicon)
{
    constexpr qsizetype fewestShapes = 3;
    QSet<QString> subjects;
    for (const QString& cell : cells) {
        const StepWords words = wordsOfStep(cell, lexicon);
        if (words.frame().form != VerbForm::None)
            subjects << headOf(words, words.frame().subject).stem;
    }
    return subjects.size() >= fewestShapes && 2 * subjects.size() > cells.size();
}

bool isMatrix(const Scenario& scenario, const Lexicon& lexicon)
{
    static const StepPattern lowLevel{"low-level"};
    constexpr qsizetype manyRows = 12;
    constexpr qsizetype tooManyRows = 20;
    const qsizetype rows = scenario.rowCount();
    if (rows < manyRows || rows >= tooManyRows)
        return rows >= tooManyRows;
    const Examples& first = scenario.examples.first();
    qsizetype combinations = 1;
    for (qsizetype column = 0; column < first.header.size() && combinations < rows; ++column) {
        combinations *= columnOf(scenario, first.header[column]).size();
        if (column > 0 && combinations == rows)
            return true;
    }
    return StepWords((first.header + first.rows.value(0)).join(u' '), lexicon).has(lowLevel);
}

} // namespace

bool checkOutline(ScenarioCheck& check, const ScenarioReading& reading)
{
    static const QRegularExpression placeholder(uR"((?<!")<([^<>]+)>)"_s);
    const Scenario& scenario = *reading.scenario;
    if (isMatrix(scenario, check.lexicon)) {
        check.atScenario("SCN-OUTLINE", "matrix", reading, QString::number(scenario.rowCount()),
                         scenario.examples.first().headline);
        return true;
    }
    for (const ReadStep& step : scenario.rowCount() == 0 ? ReadSteps() : reading.steps()) {
        const auto found = placeholder.match(step.text());
        if (!found.hasMatch() || step.stems().size() > 2)
            continue;
        const QStringList cells = columnOf(scenario, found.captured(1));
        const bool isWholeOutcome = step.step->kind == Keyword::Then && step.terms().size() == 1;
        if (areUnrelated(cells, check.lexicon) || (isWholeOutcome && differInShape(cells, check.lexicon))) {
            check.atWords("SCN-OUTLINE", "", reading, step, {found.capturedStart(), found.capturedEnd()});
            return true;
        }
    }
    return false;
}

} // namespace shallot
