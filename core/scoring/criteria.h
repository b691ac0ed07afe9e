#pragma once

#include "core/language/pattern.h"
#include "core/rules/finding.h"

namespace shallot {

enum class Outcome : quint8 { Pass, Fail, NotApplicable, NeedsJudgement };
inline constexpr EnumNames<Outcome, 4> outcomeNames{{"pass", "fail", "not_applicable", "needs_judgement"}};

struct CriterionOutcome {
    const Criterion* criterion;
    Outcome outcome;
    std::optional<Message> reason; // why it does not apply
};

// All 64. One fails exactly when a finding lists it, and passes only if a rule of its own has looked.
QList<CriterionOutcome> judgeCriteria(const Analysis& analysis, const QList<Finding>& findings);

} // namespace shallot
