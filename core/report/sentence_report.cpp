#include "core/report/sentence_report.h"
#include "core/review/item_verdicts.h"
#include "core/rewrite/slots.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// Code is the only markup that a bare sentence is taken to have.
QString textWithSlots(const QString& text, const QList<Finding>& findings)
{
    TextEdits edits;
    for (const Finding& finding : findings) {
        // A unit and a deadline may both be missing at the end; the later finding is the nearer one.
        const TextEdit first = finding.slot().value(0);
        const auto same = std::ranges::find(edits, first.span, &TextEdit::span);
        if (finding.slot().size() == 1 && first.span.isEmpty() && same != edits.end())
            same->replacement.prepend(first.replacement);
        else if (!collide(edits, finding.slot()))
            edits += finding.slot();
    }
    return edits.isEmpty() ? QString() : applied(text, edits);
}

// A build option beside a trigger is no event, and a state beside one only matters where the pattern is complex.
QStringList conditionsOfPattern(const Analysis& analysis)
{
    QStringList all;
    QStringList telling;
    for (const Sentence* sentence : analysis.obligations().mid(0, 1)) {
        for (const Condition& condition : sentence->conditions) {
            all << sentence->textOf(condition.range).toString();
            if (condition.kind != ConditionKind::Qualification && !condition.isInner)
                telling << all.last();
        }
    }
    return telling.isEmpty() ? all : telling;
}

// A deleted 즉시 still stands for a time that nobody has given, in the sentence that has the word after it.
QList<Finding> timesLeftOpenIn(const Analysis& part, const QList<Change>& changes, const QList<Finding>& left)
{
    QList<Finding> open;
    for (const Change& change : changes) {
        if (change.finding.rule != &ruleNamed("R7") || !change.finding.criteria().contains(u"P5"))
            continue;
        const QString next = change.text.sliced(change.finding.location.spans.first().end).trimmed().left(2);
        for (const Sentence* sentence : part.obligations()) {
            if (sentence->actions.isEmpty() || !sentence->textOf(sentence->clause).contains(next))
                continue;
            Diagnosis finding = change.finding;
            finding.fix.reset();
            finding.slot = deadlineSlot(*sentence);
            const auto asksSame = [&finding](const Finding& other) { return other.slot() == finding.slot; };
            if (std::ranges::any_of(left + open, asksSame))
                finding.slot.clear();
            open.emplace_back(finding);
            break;
        }
    }
    return open;
}

} // namespace

SentenceReport::SentenceReport(const QString& input, Settings settings, const QString& id)
{
    settings.config.rules.removeIf([](const auto& rule) { return !rule.value(); });
    settings.config.style = Style::Strict;
    const SentenceChecker checker = SentenceChecker(settings, {}).forItem(id);
    const Passage passage = passageOf(input);
    const Analysis analysis = checker.analyse(passage);
    findings = findingsFrom(checker.check(analysis, {}));
    judge({analysis, findings, settings}, improve(passage, checker), checker);
}

SentenceReport::SentenceReport(const Review& review, ItemRef item)
{
    const Item& requirement = review.project().item(item);
    const SentenceChecker checker = review.checkerFor(item.document).forItem(requirement);
    const Analysis analysis = checker.analyse(requirement.statement().passage());
    const std::span<const Finding> all = review.findingsOf(item);
    const QList<Finding> standing = standingFindingsOf(review, item);
    const bool hidesNotes = review.settings().config.style == Style::Follow;
    const auto isHidden = [hidesNotes](const Finding& finding) {
        return hidesNotes && finding.severity == Severity::Note;
    };
    const auto isRejected = [&](const Finding& candidate) {
        if (isHidden(review.weighedIn(item, candidate.diagnosis())))
            return true;
        // A name that is reported with another requirement is not this one's fault either.
        const auto known = std::ranges::find_if(all, [&](const Finding& f) { return f.isLike(candidate); });
        return known == all.end() ? candidate.rule()->isReportedOnce : known->state == State::Rejected;
    };
    std::ranges::remove_copy_if(standing, std::back_inserter(findings), isHidden);
    judge({analysis, standing, review.settings(), true, parentsOf(review, item)}, review.improvementOf(item), checker,
          isRejected);
}

void SentenceReport::judge(const Grounds& grounds, const Improvement& improvement, const SentenceChecker& checker,
                           const std::function<bool(const Finding&)>& isRejected)
{
    text = grounds.analysis.text();
    facts = factsOf(grounds.analysis, grounds.settings);
    conditions = conditionsOfPattern(grounds.analysis);
    criteria = judgeCriteria(grounds);
    rewrite = textsOf(improvement.parts);
    changes = improvement.changes;
    if (rewrite.isEmpty()) {
        remaining = findings;
        parts.append({text, facts, conditions, textWithSlots(text, findings)});
    }
    for (const Passage& part : improvement.parts) {
        const Analysis analysis = checker.analyse(part);
        QList<Finding> left = findingsFrom(checker.check(analysis, {}));
        if (isRejected)
            left.removeIf(isRejected);
        left += timesLeftOpenIn(analysis, changes, left);
        parts.append({part.text, factsOf(analysis, grounds.settings), conditionsOfPattern(analysis),
                      textWithSlots(part.text, left)});
        remaining += left;
    }
    // No rewrite of one requirement mends what is wrong between it and the others.
    if (!rewrite.isEmpty())
        std::ranges::copy_if(findings, std::back_inserter(remaining),
                             [](const Finding& f) { return f.rule()->scope != RuleScope::Sentence; });
}

} // namespace shallot
