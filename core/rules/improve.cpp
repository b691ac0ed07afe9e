#include "core/rules/improve.h"

#include "core/rewrite/guard.h"
#include "core/text/diff.h"

namespace shallot {

namespace {

// Fixes settle long before either. They bound the work if a project's word lists make two of them undo each other.
constexpr int mostImprovingRounds = 32;
constexpr int mostRoundsForLine = 4;
constexpr qsizetype mostParts = 200;

// One fix at a time, so that each sees the sentence as the ones before have left it.
const Finding* firstInPriority(const QList<Finding>& findings, const Analysis& analysis, const Lexicon& lexicon)
{
    QList<const Finding*> candidates;
    for (const Finding& finding : findings) {
        if (finding.fix && !finding.fix->changesMeaning())
            candidates << &finding;
    }
    std::ranges::stable_sort(candidates, {}, [](const Finding* finding) { return finding->rule->priority; });
    const auto first = std::ranges::find_if(std::as_const(candidates), [&](const Finding* finding) {
        return finding->fix && passesGuard(*finding->fix, analysis, lexicon);
    });
    return first == candidates.cend() ? nullptr : *first;
}

bool isAboutKoreanEnding(const Finding& finding)
{
    return finding.rule->id == u"KO-ENDING";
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
    bool lacksEnding = false;
    Passage respelt = statement; // the words that the later steps are held to
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const qsizetype mostRounds = mostImprovingRounds + mostRoundsForLine * parts[i].text.count(u'\n');
        for (qsizetype round = 0; round < std::min(mostRounds, mostParts) && parts.size() <= mostParts; ++round) {
            const Analysis analysis = checker.analyse(parts[i]);
            QList<Finding> findings = checker.checkUnguarded(analysis, {});
            if (leaveAlone)
                findings.removeIf(leaveAlone);
            const Finding* next = firstInPriority(findings, analysis, checker.lexicon());
            if (!next || !next->fix) {
                lacksEnding = lacksEnding || std::ranges::any_of(findings, isAboutKoreanEnding);
                break;
            }
            changes.append({*next, parts[i].text});
            declared.declareAlso(*next->fix);
            parts = parts.first(i) + next->fix->partsOf(parts[i]) + parts.sliced(i + 1);
            if (parts.size() == 1 && next->rule->id == u"R13")
                respelt = parts.first();
        }
    }
    // A Korean outline that is only respelt is no rewrite of it.
    if (lacksEnding && std::ranges::all_of(changes, [](const Change& change) {
            return change.finding.rule->id == u"R13" || change.finding.rule->id == u"R12";
        }))
        return {};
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
