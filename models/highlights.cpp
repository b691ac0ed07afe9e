#include "models/highlights.h"

#include "core/kinds/scenario/feature.h"
#include "core/report/reading_account.h"
#include "core/rules/sentence_checker.h"
#include "core/text/diff.h"
#include "models/interface_language.h"

namespace shallot {

namespace {

using Kind = Highlight::Kind;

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
        if (!isDemand(item.role) && item.kind != ItemKind::Scenario && item.source.overlaps(visible)
            && !item.statement().isEmpty())
            highlights.append(
                {item.statement().sourceSpan(), Kind::Role, Severity::Note, roleTitle(item.role, interfaceLanguage())});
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

void addLineByLine(QList<Highlight>& highlights, QStringView source, const Highlight& whole)
{
    for (qsizetype at = whole.span.begin; at < whole.span.end; at = lineEndAt(source, at) + 1) {
        Highlight part = whole;
        part.span = trimmed({at, std::min(whole.span.end, lineEndAt(source, at))}, source);
        if (!part.span.isEmpty())
            highlights.append(part);
    }
}

} // namespace shallot
