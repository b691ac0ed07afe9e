#pragma once

#include "core/rules/facts.h"
#include "core/rules/finding.h"

#include <span>

namespace shallot {

enum class Axis : quint8 {
    Atomicity,
    InternalConsistency,
    Verifiability,
    Completeness,
    ExternalConsistency,
    NoDuplication,
    Schema,
    Maintainability,
    Unambiguity,
    Comprehensibility,
    Feasibility,
};
constexpr std::size_t axisCount = 11;
inline constexpr EnumNames<Axis, axisCount> axisNames{
    {"atomicity", "internal_consistency", "verifiability", "completeness", "external_consistency", "no_duplication",
     "schema", "maintainability", "unambiguity_prose", "comprehensibility", "feasibility"}};

// The axes of the requirement alone first, as the window and the report show them.
inline constexpr std::array shownAxes{
    Axis::Atomicity,           Axis::InternalConsistency, Axis::Unambiguity,    Axis::Comprehensibility,
    Axis::Feasibility,         Axis::Verifiability,       Axis::Schema,         Axis::Completeness,
    Axis::ExternalConsistency, Axis::NoDuplication,       Axis::Maintainability};

// Worst first. NotChecked: a need that is no requirement, or one in a language that Shallot does not read.
enum class Grade : quint8 { Fail, NeedsWork, Pass, NotChecked };
inline constexpr EnumNames<Grade, 4> gradeNames{{"fail", "needs_work", "pass", "not_checked"}};

struct AxisScore {
    std::optional<double> score;
    bool isDeferred = false; // needs the whole set
    QList<Message> reasons;
    std::optional<Message> action;
    bool isOverridden = false;

    QString reason(Language language) const;
    // "2/3", "0.5/1", or a dash.
    QString shown(Axis axis) const;
};

// 0 or 1, or 0 to 3.
int highestScoreOf(Axis axis);
QString axisTitle(Axis axis, Language language);
QString gradeTitle(Grade grade, Language language);

struct Scorecard {
    std::array<AxisScore, axisCount> axes;
    Grade overall = Grade::NotChecked;
    Grade wording = Grade::NotChecked;
    Grade traceability = Grade::NotChecked;
    // Only in a review that follows the house style, where the grades go by what is shown and not by the axes.
    std::optional<Grade> wordingByFindings;
    // What reviewers have raised or answered. No verdict is better than this, in either style.
    Grade byPeople = Grade::NotChecked;
    QList<Message> traceReasons;

    const AxisScore& operator[](Axis axis) const { return axes.at(static_cast<std::size_t>(axis)); }
    AxisScore& operator[](Axis axis) { return axes.at(static_cast<std::size_t>(axis)); }
    // Each names its axis and what must change.
    QStringList actionItems(Language language) const;
};

// What the Coverage page shows as missing.
struct Gaps {
    bool parent = false;
    bool child = false;
    bool test = false;
};

// What an item is scored on. docs/scoring.md has the table.
struct Evidence {
    const Project& project;
    const Item& item;
    const ItemFacts& facts;
    std::span<const Finding> findings;
    std::optional<Gaps> gaps; // nothing where the project has no links

    bool followsStyle() const { return project.settings().config.style == Style::Follow; }
    // It stands, and is no note that a review hides.
    bool counts(const Finding& finding) const
    {
        return finding.stands() && (finding.severity != Severity::Note || !followsStyle());
    }
};

// A scenario has no axes, and is graded by its findings alone.
Scorecard score(const Evidence& evidence);
// Sets the three grades, after an axis has changed too.
void setGrades(Scorecard& card);
Grade gradeByFindings(std::span<const Finding> findings);

// A word or a name, which makes no claim that a rule could have found fault with.
bool isFragment(const Evidence& evidence);
// Fills in atomicity, internal consistency and the three ordinal axes.
void scoreWording(const Evidence& evidence, Scorecard& card);
// "R7 “quickly”, R8 “if possible”": the findings that count and fail one of the criteria, and how many there are.
std::pair<QString, qsizetype> citedFindings(const Evidence& evidence, std::initializer_list<QStringView> criteria,
                                            Severity least = Severity::Note);

} // namespace shallot
