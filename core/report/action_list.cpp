#include "core/report/action_list.h"

#include "core/assess/agenda.h"
#include "core/review/item_verdicts.h"

namespace shallot {

namespace {

bool isRaisedByHand(const Finding& finding)
{
    return finding.rule()->id == u"REVIEWER";
}

QList<ActionEntry> entriesOfFindings(const ReportModel& report)
{
    QHash<QString, QList<const Finding*>> cases;
    for (const Finding* finding : report.withNotes) {
        if (!finding->convention.isEmpty() && finding->where.isValid())
            cases[finding->convention] << finding;
    }
    QList<ActionEntry> entries;
    QHash<QString, qsizetype> byKind;
    for (const Finding* finding : report.findings) {
        if (!finding->stands())
            continue;
        const auto* habit = finding->as<HabitSummary>();
        QString kind = finding->rule()->id + severityNames.nameOf(finding->severity);
        if (habit)
            kind += finding->variant() + u' ' + habit->name;
        else if (isRaisedByHand(*finding) || !finding->where.isValid())
            kind = finding->id();
        if (!byKind.contains(kind)) {
            byKind.insert(kind, entries.size());
            entries.append({finding->severity});
        }
        ActionEntry& entry = entries[byKind.value(kind)];
        entry.findings << finding;
        if (finding->where.isValid())
            entry.items << finding->where;
        for (const Finding* single : habit ? cases.value(finding->id()) : QList<const Finding*>()) {
            entry.items << single->where;
            entry.firstCase = entry.firstCase ? entry.firstCase : single;
        }
        if (isShared(*finding))
            entry.items += finding->related();
    }
    return entries;
}

// One key gives one answer, for however many requirements.
QList<ActionEntry> entriesOfDenials(const ReportModel& report)
{
    const Review& review = report.review;
    QList<ActionEntry> entries;
    QHash<QString, qsizetype> byAnswer;
    const auto add = [&](const DecisionPtr& answer, ItemRef item) {
        if (!answer || !answer->answersNo())
            return;
        const QString key =
            answer->time + answer->reviewer + textOfQuestion(answer->as<Answer>()->question, Language::English);
        if (!byAnswer.contains(key)) {
            byAnswer.insert(key, entries.size());
            entries.append({.denial = answer});
        }
        if (item.isValid())
            entries[byAnswer.value(key)].items << item;
    };
    for (const Question& question :
         report.scope.isEmpty() && !report.changes ? questionsOfSet(review) : QList<Question>())
        add(question.answer, {});
    for (const ItemRef ref : report.items) {
        for (const DecisionPtr& answer :
             review.record().answersOn(review.project().item(ref), review.settings().lexicon()))
            add(answer, ref);
    }
    return entries;
}

auto importanceOf(const ActionEntry& entry, const Review& review)
{
    int level = 0;
    for (const ItemRef ref : entry.items)
        level = std::max(
            level,
            static_cast<int>(
                integrityOf(review.project().item(ref), review.settings().lexicon()).value_or(Integrity()).origin));
    const Finding* first = entry.findings.value(0);
    const bool isPersonal = !first || isRaisedByHand(*first);
    const bool isOnSafety = first && (first->rule()->id.startsWith(u"SAFE-") || first->rule()->id == u"LINK-ASIL");

    return std::tuple(entry.severity, !isPersonal, !isOnSafety, -level, -entry.items.size());
}

} // namespace

QString ActionEntry::title(Language language) const
{
    if (denial)
        return say("action.denied", language);
    const QString& name = (firstCase ? firstCase : findings.first())->rule()->title.in(language);
    if (firstCase || isLesser)
        return say(firstCase ? MessageId("action.habit") : "action.lesser", language, {name});
    return name;
}

QString ActionEntry::reason(Language language) const
{
    if (denial)
        return Inquiry{.reach = items.size() == 1 ? Reach::Requirement : Reach::Group,
                       .parts = {{.asked = denial->as<Answer>()->question}}}
            .text(language);
    const Finding& first = *findings.first();
    if (firstCase)
        return firstCase->rule()->why.in(language);
    return isRaisedByHand(first) || first.as<HabitSummary>() ? QString() : first.rule()->why.in(language);
}

QString ActionEntry::remedy(Language language) const
{
    if (denial)
        return say("action.settleDenial", language);
    const Finding& first = *findings.first();
    if (isRaisedByHand(first))
        return say("action.settleRaised", language);
    if (first.as<HabitSummary>())
        return say("action.settleHabit", language);
    const QString advice = first.advice(language);
    const auto advisesAlike = [&](const Finding* other) { return other->advice(language) == advice; };
    return std::ranges::all_of(findings, advisesAlike) ? advice : QString();
}

bool ActionEntry::hasOneMessage() const
{
    const QString first = findings.isEmpty() ? QString() : findings.first()->message(Language::English);
    return std::ranges::all_of(findings,
                               [&](const Finding* other) { return other->message(Language::English) == first; });
}

QList<ActionEntry> actionsOf(const ReportModel& report)
{
    QList<ActionEntry> entries = entriesOfDenials(report) + entriesOfFindings(report);
    QList<std::pair<decltype(importanceOf({}, report.review)), qsizetype>> order;
    for (ActionEntry& entry : entries) {
        std::sort(entry.items.begin(), entry.items.end());
        entry.items.erase(std::unique(entry.items.begin(), entry.items.end()), entry.items.end());
        order.append({importanceOf(entry, report.review), order.size()});
    }
    std::sort(order.begin(), order.end());
    QList<ActionEntry> sorted;
    QHash<const Rule*, Severity> gravest;
    for (const auto& [importance, index] : std::as_const(order)) {
        ActionEntry& entry = sorted.emplace_back(entries[index]);
        const Rule* rule = entry.denial ? nullptr : entry.findings.first()->rule();
        entry.isLesser = gravest.value(rule, entry.severity) < entry.severity;
        gravest.insert(rule, gravest.value(rule, entry.severity));
    }
    return sorted;
}

} // namespace shallot
