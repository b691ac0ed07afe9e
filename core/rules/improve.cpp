#include "core/rules/improve.h"

#include "core/rewrite/guard.h"
#include "core/text/diff.h"

namespace shallot {

namespace {

// Fixes settle long before either. They bound the work if a project's word lists make two of them undo each other.
constexpr int mostImprovingRounds = 32;
constexpr qsizetype mostParts = 200;

// One fix at a time, so that each sees the sentence as the ones before have left it.
const Finding* firstInPriority(const QList<Finding>& findings)
{
    const Finding* first = nullptr;
    for (const Finding& finding : findings) {
        if (finding.fix && !finding.fix->changesMeaning() && (!first || finding.rule->priority < first->rule->priority))
            first = &finding;
    }
    return first;
}

} // namespace

QString Change::description(Language language) const
{
    const Fix fix = finding.fix.value_or(Fix());
    if (fix.isSplit())
        return say("change.split", language, {QString::number(fix.twins.size() + 1)});
    if (const QString& own = finding.rule->changed.in(language); !own.isEmpty())
        return fillIn(own, {finding.excerpt});
    QStringList sentences;
    for (const auto& [span, replacement] : wordDifference(text, applied(text, fix.edits))) {
        const QString before = span.of(text).trimmed().toString();
        const QString after = replacement.trimmed();
        if (before.isEmpty() && after.isEmpty())
            sentences << say("change.spaced", language);
        else if (before.isEmpty() || after.isEmpty())
            sentences << say(after.isEmpty() ? "change.removed" : "change.added", language, {before + after});
        else
            sentences << say("change.replaced", language, {before, after});
    }
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

Improvement improve(const Passage& statement, const SentenceChecker& checker,
                    const std::function<bool(const Finding&)>& leaveAlone)
{
    QList<Passage> parts{statement};
    QList<Change> changes;
    Fix declared;
    Passage respelt = statement; // the words that the later steps are held to
    for (qsizetype i = 0; i < parts.size(); ++i) {
        for (int round = 0; round < mostImprovingRounds && parts.size() <= mostParts; ++round) {
            QList<Finding> findings = checker.check(checker.analyse(parts[i]), {});
            if (leaveAlone)
                findings.removeIf(leaveAlone);
            const Finding* next = firstInPriority(findings);
            if (!next || !next->fix)
                break;
            changes.append({*next, parts[i].text});
            declared.declareAlso(*next->fix);
            parts = parts.first(i) + next->fix->partsOf(parts[i]) + parts.sliced(i + 1);
            if (parts.size() == 1 && next->rule->id == u"R13")
                respelt = parts.first();
        }
    }
    // Each step has passed the guard against the one before it, which does not rule out a drift.
    const bool isSound =
        changes.size() < 2 || keepsMeaning(checker.analyse(respelt), parts, declared, checker.lexicon());
    return isSound && parts != QList{statement} ? Improvement{parts, changes} : Improvement();
}

int roundsToSettle(const Passage& statement, const SentenceChecker& checker)
{
    constexpr int mostRounds = 3;
    QList<Passage> unsettled{statement};
    for (int round = 0; round < mostRounds; ++round) {
        QList<Passage> changed;
        for (const Passage& part : unsettled.mid(0, mostParts))
            changed += improve(part, checker).parts;
        if (changed.isEmpty())
            return round;
        unsettled = changed;
    }
    return mostRounds;
}

} // namespace shallot
