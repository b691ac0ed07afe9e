#pragma once

#include "core/assess/question.h"
#include "core/kinds/scenario/feature.h"
#include "core/kinds/scenario/ticket.h"
#include "core/review/review.h"
#include "core/rules/scenario/ticket_coverage.h"

namespace shallot {

enum class Lens : quint8 {
    Conflict,
    Boundary,
    Failure,
    Security,
    Persona,
    Surface,
    Demo,
    Invariant,
    Wiring,
    Scope,
    Negative,
    Ownership,
    Partition,
    Proof
};
inline constexpr EnumNames<Lens, 14> lensNames{{"conflict", "boundary", "failure", "security", "persona", "surface",
                                                "demo", "invariant", "wiring", "scope", "negative", "ownership",
                                                "partition", "proof"}};

// Both are for questions of the gate. A "no" to one that guards correctness is a Must Fix.
Lens lensOf(const Question& question);
bool guardsCorrectness(const Question& question);

// One feature file at the gate. It points into the review.
struct Gate {
    Gate(const Review& whole, qsizetype index);

    const Review& review;
    const Document& document;
    const Feature& feature;
    const Ticket* ticket; // null if it has none
    QList<ScenarioReading> scenarios;
    TicketCoverage coverage;
    QList<const Finding*> mustFix;
    QList<const Finding*> shouldStrengthen;
    QList<const Finding*> waived;
    QList<Message> looksGood;
    QList<Question> checklist;

    // With the questions that were answered "no".
    qsizetype mustFixCount() const;
    qsizetype shouldStrengthenCount() const;
    qsizetype unansweredCount() const { return std::ranges::count(checklist, nullptr, &Question::answer); }
    bool approves() const { return mustFixCount() == 0; }
    // "approve" or "request_changes"; empty in authoring mode.
    QString verdict() const;
};

// The documents that are feature files, or ledgers in their place.
QList<qsizetype> featuresOf(const Project& project);

struct ScenarioCheckResult {
    Bilingual title;
    const Rule* rule = nullptr;
    Grade grade = Grade::Pass;
    QList<const Finding*> findings;
};

// Each rule that reads one scenario, with how this one fares.
QList<ScenarioCheckResult> checksOf(const Review& review, ItemRef scenario);

} // namespace shallot
