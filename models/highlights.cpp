#include "models/highlights.h"

#include "core/formats/format.h"
#include "core/kinds/scenario/feature.h"
#include "core/report/reading_account.h"
#include "core/report/sentence_report.h"
#include "core/review/offers.h"
#include "core/review/step.h"
#include "core/rules/sentence_checker.h"
#include "core/text/diff.h"
#include "models/interface_language.h"

namespace shallot {

namespace {

using Kind = Highlight::Kind;

// One highlight for each line, so that indentation is not tinted.
void addLineByLine(QList<Highlight>& highlights, QStringView source, const Highlight& whole)
{
    for (qsizetype at = whole.span.begin; at < whole.span.end; at = lineEndAt(source, at) + 1) {
        Highlight part = whole;
        part.span = trimmed({at, std::min(whole.span.end, lineEndAt(source, at))}, source);
        if (!part.span.isEmpty())
            highlights.append(part);
    }
}

void addSentenceParts(QList<Highlight>& highlights, QStringView source, const Item& item,
                      const SentenceChecker& checker)
{
    const Analysis analysis = checker.analyse(item.statement().passage());
    for (const Sentence* sentence : analysis.obligations()) {
        const auto add = [&](TokenRange range, Kind kind, MessageId name = {}) {
            if (!range.isEmpty())
                addLineByLine(highlights, source,
                              {item.statement().toSource(sentence->spanOf(range)), kind, Severity::Note,
                               say(name, interfaceLanguage())});
        };
        if (sentence->modality == Modality::Shall || sentence->modality == Modality::Binding) {
            add(sentence->clause, Kind::Clause);
            add(sentence->modal, Kind::Modal, "part.modal");
        }
        for (const Condition& condition : sentence->conditions)
            add(condition.range, Kind::Condition, "part.condition");
        add(sentence->subject, Kind::Subject, "part.subject");
        for (const Action& action : sentence->actions) {
            add(action.subject, Kind::Subject, "part.subject");
            add({action.verb, action.verb + 1}, Kind::Verb, "part.action");
            add(action.object, Kind::Clause, "part.object");
        }
        for (const Quantity& quantity : sentence->quantities)
            add(quantity.unit().isEmpty() ? TokenRange() : quantity.range, Kind::Value, "part.value");
    }
}

// In the colours of a requirement's condition, action and clause.
void addStepKeywords(QList<Highlight>& highlights, const Scenario& scenario)
{
    for (const ScenarioStep& step : scenario.steps) {
        if (step.kind == Keyword::Then)
            highlights.append({step.words.sourceSpan(), Kind::Clause});
        highlights.append({step.keywordSpan, step.kind == Keyword::Given
                                                 ? Kind::Condition
                                                 : (step.kind == Keyword::Then ? Kind::Modal : Kind::Verb)});
    }
}

QString toolTipFor(const Finding& finding)
{
    const Language language = interfaceLanguage();
    return u"%1 %2: %3\n%4\n%5"_s.arg(finding.rule()->id, finding.rule()->title.in(language), finding.message(language),
                                      finding.rule()->why.in(language), finding.advice(language));
}

// A draft never holds only a part of what was proposed. Where a split has no place, its parts stay in the one
// statement.
std::optional<Fix> writtenWhole(Fix fix, const Document& document, const Item& item, const Settings& settings)
{
    if (fix.isSplit() && refusalOf(document, item, fix, settings))
        fix = Fix::leadingTo(item.text(), {textsOf(fix.partsOf(item.statement().passage())).join(u' ')});
    const bool losesSomething = !refusalOf(document, item, settings) && refusalOf(document, item, fix, settings);
    return losesSomething ? std::nullopt : std::optional(fix);
}

} // namespace

QList<Highlight> highlightsOf(const QList<Finding>& findings, qsizetype start)
{
    QList<Highlight> highlights;
    for (const Finding& finding : findings) {
        for (const Span place : finding.severity == Severity::Note ? QList<Span>() : finding.location().spans)
            highlights.append(
                {{start + place.begin, start + place.end}, Kind::Fault, finding.severity, toolTipFor(finding)});
    }
    return highlights;
}

QList<Highlight> highlightsIn(const Review& review, qsizetype document, Span visible, const Finding* selected)
{
    const Document& shown = review.project().document(document);
    const SentenceChecker checker = review.checkerFor(document);
    QList<Highlight> highlights;
    for (const Item& item : shown.items) {
        if (item.kind == ItemKind::Scenario && item.source.overlaps(visible))
            addStepKeywords(highlights, featureOf(shown)->scenarios[&item - shown.items.constData()]);
        if (item.kind == ItemKind::Requirement && item.source.overlaps(visible))
            addSentenceParts(highlights, shown.source(item.part).text(), item, checker);
    }
    for (const Unread& unread : shown.unread) {
        // One that has no words in the text marks the character at its place.
        const Span span{unread.source.begin, std::max(unread.source.end, unread.source.begin + 1)};
        if (span.overlaps(visible) && isLost(unread, review.project()))
            highlights.append({span, Kind::Unread, Severity::Note, unreadTitle(unread, interfaceLanguage())});
    }
    for (const Finding& finding : review.reviewed(document).findings) {
        const Item* item = review.itemOf(finding);
        const bool isSelected = &finding == selected;
        if ((item && !item->source.overlaps(visible))
            || (!isSelected && (!finding.stands() || finding.severity == Severity::Note)))
            continue;
        const QString toolTip = toolTipFor(finding);
        for (const Span place : finding.sourceSpans(shown)) {
            const QStringView source = shown.source(finding.location().part).text();
            if (isSelected)
                addLineByLine(highlights, source, {place, Kind::Selected});
            if (finding.stands())
                addLineByLine(highlights, source,
                              {place, finding.state == State::Open ? Kind::Fault : Kind::DeferredFault,
                               finding.severity, toolTip});
        }
    }
    return highlights;
}

QList<Highlight> differencesFrom(const Review& review, ItemRef item, ItemRef other)
{
    const Item& requirement = review.project().item(item);
    QList<Highlight> highlights;
    for (const TextEdit& edit : wordDifference(requirement.text(), review.project().item(other).text())) {
        if (const Span words = trimmed(edit.span, requirement.text()); !words.isEmpty())
            addLineByLine(highlights, review.project().document(item.document).source(requirement.part).text(),
                          {requirement.statement().toSource(words), Kind::Differs});
    }
    return highlights;
}

Proposal proposalFor(const Review& review, qsizetype document, const Finding* finding, bool wholeRewrite)
{
    const Document& shown = review.project().document(document);
    Proposal proposal{.source = shown.parts.isEmpty() ? QString()
                                                      : shown.source(finding ? finding->location().part : 0).text()};
    if (!finding || finding->where.document != document)
        return proposal;
    if (finding->rule()->isMutual && !finding->related().isEmpty())
        proposal.removals = differencesFrom(review, finding->where, finding->related().first());
    if (wholeRewrite && finding->where.isValid() && !shown.kind->holdsScenarios)
        proposal.fix = review.rewriteOf(finding->where);
    else if (const Fix* suggestion = finding->suggestion())
        proposal.fix = *suggestion;
    const std::optional<Fix>& fix = proposal.fix;
    if (!fix)
        return proposal;
    if (const Item* item = review.itemOf(*finding))
        proposal.refusal = refusalOf(shown, *item, *fix, review.settings());
    proposal.edits = sorted(proposedEdits(review, *finding, *fix));
    proposal.source = applied(proposal.source, proposal.edits);
    qsizetype shift = 0;
    for (const auto& [span, replacement] : std::as_const(proposal.edits)) {
        const Span added{span.begin + shift, span.begin + shift + replacement.size()};
        shift += replacement.size() - span.length();
        addLineByLine(proposal.removals, shown.source(finding->location().part).text(), {span, Kind::Removed});
        addLineByLine(proposal.highlights, proposal.source, {added, Kind::Added});
    }
    if (const Item* item = shown.kind->holdsScenarios ? nullptr : review.itemOf(*finding)) {
        const QList<Passage> parts = fix->partsOf(item->statement().passage());
        proposal.parts = textsOf(parts);
        proposal.scorecard = review.scorecardWith(finding->where, parts.first());
    }
    return proposal;
}

QString draftFor(const Review& review, const Finding& finding, bool wholeRewrite)
{
    std::optional<Fix> fix = finding.suggestion() ? std::optional(*finding.suggestion()) : std::nullopt;
    const Item* item = review.itemOf(finding);
    if (item && wholeRewrite && item->kind == ItemKind::Requirement
        && review.documentOf(finding)->format->canEdit(*item)) {
        QStringList parts;
        for (const SentenceReport::Part& part : SentenceReport(review, finding.where).parts)
            parts << (part.withSlots.isEmpty() ? part.text : part.withSlots);
        fix = Fix::leadingTo(item->text(), parts);
    } else if (item && !finding.slot().isEmpty() && review.documentOf(finding)->format->canEdit(*item)) {
        fix = Fix{.edits = finding.slot()};
    } else if (!finding.slot().isEmpty() && review.documentOf(finding)->kind->holdsScenarios) {
        fix = Fix{.repair = finding.slot()};
    }
    if (fix && item)
        fix = writtenWhole(*fix, *review.documentOf(finding), *item, review.settings());
    const QString& source = review.documentOf(finding)->source(finding.location().part).text();
    return fix ? applied(source, proposedEdits(review, finding, *fix)) : source;
}

} // namespace shallot
