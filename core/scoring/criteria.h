#pragma once

#include "core/language/pattern.h"
#include "core/rules/finding.h"

namespace shallot {

enum class Outcome : quint8 { Pass, Fail, NotApplicable, NeedsJudgement };
inline constexpr EnumNames<Outcome, 4> outcomeNames{{"pass", "fail", "not_applicable", "needs_judgement"}};

struct CriterionOutcome {
    const Criterion* criterion = nullptr;
    Outcome outcome = Outcome::Pass;
    std::optional<Message> reason; // why it does not apply, or the evidence for the reviewer

    // What the reviewer must answer; empty unless it needs judgement.
    QString question(Language language) const;
};

// What the criteria are judged on.
struct Grounds {
    const Analysis& analysis;
    const QList<Finding>& findings;
    const Settings& settings;
    bool isInProject = false;
    QStringList parents; // that were found
};

// All 64. One fails exactly when a finding lists it, and passes only if rules could have failed it.
QList<CriterionOutcome> judgeCriteria(const Grounds& grounds);

} // namespace shallot
