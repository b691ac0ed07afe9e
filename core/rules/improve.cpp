#include "core/rules/improve.h"

#include "core/rewrite/guard.h"
#include "core/text/diff.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

// Fixes settle long before either. They bound the work if a project's word lists make two of them undo each other.
constexpr int mostImprovingRounds = 32;
constexpr int mostRoundsForLine = 4;
constexpr qsizetype mostParts = 200;

// One fix at a time, so that each sees the sentence as the ones before have left it.
const Diagnosis* firstInPriority(const QList<Diagnosis>& findings, const Analysis& analysis, const Lexicon& lexicon)
{
    QList<const Diagnosis*> candidates;
    for (const Diagnosis& finding : findings) {
        if (finding.fix && !finding.fix->changesMeaning())
            candidates << &finding;
    }
    std::ranges::stable_sort(candidates, {}, [](const Diagnosis* finding) { return finding->rule->priority; });
    const auto first = std::ranges::find_if(std::as_const(candidates), [&](const Diagnosis* finding) {
        return finding->fix && passesGuard(*finding->fix, analysis, lexicon);
    });
    return first == candidates.cend() ? nullptr : *first;
}

bool isAboutKoreanEnding(const Diagnosis& finding)
{
    return finding.rule->id == u"KO-ENDING" && !finding.as<GrantedRight>();
}

// The statements of a card do not depend on each other, so each takes its next fix in the same round.
QList<const Diagnosis*> nextFixesOf(const QList<Diagnosis>& findings, const Analysis& analysis, const Lexicon& lexicon)
{
    const Diagnosis* first = firstInPriority(findings, analysis, lexicon);
    if (!first || !first->fix)
        return {};
    QList<const Diagnosis*> next{first};
    if (first->fix->isSplit() || analysis.sentences.last().statement == 0)
        return next;
    const auto statementOf = [&analysis](const Diagnosis& finding) {
        const auto endsBefore = [&](const Sentence& one) {
            return one.spanOf(one.all()).end <= finding.location.spans.first().begin;
        };
        return std::ranges::partition_point(analysis.sentences, endsBefore)->statement;
    };
    QSet<int> taken{statementOf(*first)};
    TextEdits edits = first->fix->edits;
    for (const Diagnosis& finding : findings) {
        if (finding.rule != first->rule || !finding.fix || finding.fix->changesMeaning() || finding.fix->isSplit()
            || taken.contains(statementOf(finding)) || collide(edits, finding.fix->edits)
            || !passesGuard(*finding.fix, analysis, lexicon))
            continue;
        taken << statementOf(finding);
        edits += finding.fix->edits;
        next << &finding;
    }
    return next;
}

// Whole words, before and after: “점등한다” and “점등해야 한다”.
QList<std::pair<QString, QString>> changedWordsOf(const QString& text, const Fix& fix)
{
    const auto isInWord = [&text](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == u'\'');
    };
    const auto bare = [](const QString& words) {
        return words.count(u'\'') == 1 && std::ranges::any_of(words, isSyllable) ? words.trimmed().remove(u'\'')
                                                                                 : words.trimmed();
    };
    QList<std::pair<QString, QString>> changes;
    for (const auto& [span, replacement] : wordDifference(text, applied(text, fix.edits))) {
        Span whole = span;
        const bool isInsideWord = isInWord(span.begin - 1) && isInWord(span.begin);
        while (isInsideWord && isInWord(whole.begin - 1))
            --whole.begin;
        while (isInsideWord && isInWord(whole.end))
            ++whole.end;
        const QString after = Span{whole.begin, span.begin}.of(text).toString() + replacement
                              + Span{span.end, whole.end}.of(text).toString();
        changes.append({bare(whole.of(text).toString()), bare(after)});
    }
    return changes;
}

} // namespace

QString Change::description(Language language) const
{
    const Fix fix = finding.fix.copy().value_or(Fix());
    const QString& reason = finding.rule->changed.in(language);
    if (fix.isSplit())
        return say("change.splitBecause", language, {QString::number(fix.newParts.size() + 1)});
    if (reason.isEmpty())
        return difference(language) + u' ' + finding.rule->why.in(language);
    QStringList changes;
    for (const auto& [before, after] : changedWordsOf(text, fix)) {
        if (before.isEmpty() != after.isEmpty())
            changes << say(after.isEmpty() ? MessageId("change.without") : "change.with", language, {before + after});
        else if (!before.isEmpty())
            changes << u"“%1” → “%2”"_s.arg(before, after);
    }
    changes.removeDuplicates();
    return fillIn(reason, {finding.excerpt, changes.isEmpty() ? say("change.spacing", language) : changes.join(u", ")});
}

QString Change::difference(Language language) const
{
    const Fix fix = finding.fix.copy().value_or(Fix());
    if (fix.isSplit())
        return say("change.split", language, {QString::number(fix.newParts.size() + 1)});
    QStringList sentences;
    for (const auto& [before, after] : changedWordsOf(text, fix)) {
        if (before.isEmpty() && after.isEmpty())
            sentences << say("change.spaced", language);
        else if (before.isEmpty() || after.isEmpty())
            sentences << say(after.isEmpty() ? MessageId("change.removed") : "change.added", language,
                             {before + after});
        else
            sentences << say("change.replaced", language, {before, after});
    }
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

Improvement improve(const Passage& statement, const SentenceChecker& checker,
                    const std::function<bool(const Diagnosis&)>& leaveAlone)
{
    QList<Passage> parts{statement};
    QList<Change> changes;
    Fix declared;
    qsizetype endingsLeft = 0;
    Passage respelt = statement; // the words that the later steps are held to
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const qsizetype mostRounds = mostImprovingRounds + mostRoundsForLine * parts[i].text.count(u'\n');
        for (qsizetype round = 0; round < std::min(mostRounds, mostParts) && parts.size() <= mostParts; ++round) {
            const Analysis analysis = checker.analyse(parts[i]);
            QList<Diagnosis> findings = checker.checkUnguarded(analysis, {});
            if (leaveAlone)
                findings.removeIf(leaveAlone);
            const QList<const Diagnosis*> next = nextFixesOf(findings, analysis, checker.lexicon());
            if (next.isEmpty()) {
                endingsLeft += std::ranges::count_if(findings, isAboutKoreanEnding);
                break;
            }
            Fix all{.newParts = next.first()->fix.copy().value_or(Fix()).newParts};
            for (const Diagnosis* finding : next) {
                const Fix single = finding->fix.copy().value_or(Fix());
                changes.append({*finding, parts[i].text});
                declared.declareAlso(single);
                all.edits += single.edits;
            }
            parts = parts.first(i) + all.partsOf(parts[i]) + parts.sliced(i + 1);
            if (parts.size() == 1 && next.first()->rule->id == u"R13")
                respelt = parts.first();
        }
    }
    // A card of which much stays an outline has not been rewritten.
    const auto endsAnew = [](const Change& change) { return isAboutKoreanEnding(change.finding); };
    if (endingsLeft * 3 > std::ranges::count_if(changes, endsAnew))
        return {};
    // 하여야 한다 is as good an obligation as 해야 한다, so contracting it is not by itself an improvement.
    const auto onlyContracts = [](const Change& change) {
        return change.finding.rule->id == u"KO-ENDING" && change.finding.excerpt.endsWith(u"하여야 한다");
    };
    if (std::ranges::all_of(changes, onlyContracts))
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
