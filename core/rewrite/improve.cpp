#include "core/rewrite/improve.h"

namespace shallot {

namespace {

constexpr int mostImprovingRounds = 8;

// A split goes first and alone. Otherwise, all the fixes that do not touch each other.
std::optional<Fix> nextRound(const QList<Finding>& findings)
{
    Fix combined;
    for (const Finding& finding : findings) {
        if (finding.fix && finding.fix->isSplit())
            return finding.fix;
        if (finding.fix && !collide(combined.edits, finding.fix->edits))
            combined.edits += finding.fix->edits;
    }
    return combined.edits.isEmpty() ? std::nullopt : std::optional(combined);
}

} // namespace

QList<Passage> improve(const Passage& statement, const SentenceChecker& checker,
                       const std::function<bool(const Finding&)>& leaveAlone)
{
    QList<Passage> parts{statement};
    for (int round = 0; round < mostImprovingRounds; ++round) {
        QList<Passage> next;
        for (const Passage& part : std::as_const(parts)) {
            QList<Finding> findings = checker.check(checker.analyse(part), {});
            if (leaveAlone)
                findings.removeIf(leaveAlone);
            const auto fix = nextRound(findings);
            next += fix ? fix->partsOf(part) : QList{part};
        }
        if (next == parts)
            break;
        parts = next;
    }
    return parts == QList{statement} ? QList<Passage>() : parts;
}

} // namespace shallot
