#include "core/review/states.h"

#include "core/rules/document/document_rules.h"

namespace shallot {

namespace {

void setState(Finding& finding, const Project& project, const std::shared_ptr<const Decision>& logged)
{
    const Item* item = finding.where.isValid() ? &project.item(finding.where) : nullptr;
    const bool isBlocker = finding.severity == Severity::Blocker;
    if (logged && logged->verdict == Verdict::Reject && logged->textHash == textHashOf(item)
        && (!isBlocker || (project.settings().config.allowsWaivers && !logged->reason.isEmpty()))) {
        finding.state = State::Rejected;
        finding.decision = logged;
        return;
    }
    // A change that is only proposed leaves the fault standing.
    if (logged && logged->isProposal && changesText(logged->verdict) && logged->textHash == textHashOf(item)) {
        finding.state = State::Deferred;
        finding.decision = logged;
        return;
    }
    if (isBlocker)
        return;
    const Marker* marker =
        finding.where.document < 0 ? nullptr : markerOf(finding, project.document(finding.where.document));
    if (marker) {
        finding.state = State::Deferred;
        finding.decision = std::make_shared<const Decision>(Decision{.verdict = Verdict::Defer,
                                                                     .reviewer = marker->reviewer,
                                                                     .time = marker->date,
                                                                     .reason = marker->reason,
                                                                     .hasMarker = true});
    } else if (logged && logged->verdict == Verdict::Defer && !logged->hasMarker
               && logged->textHash == textHashOf(item)) {
        finding.state = State::Deferred;
        finding.decision = logged;
    }
}

std::optional<Finding> acceptedFinding(const std::shared_ptr<const Decision>& decision, const Project& project)
{
    const Rule* rule = findRule(decision->rule);
    const qsizetype document = project.indexOfFile(decision->file);
    if (!changesText(decision->verdict) || decision->isProposal || !rule || document < 0)
        return std::nullopt;
    Finding finding{.id = decision->findingId,
                    .rule = rule,
                    .variant = decision->variant,
                    .severity = decision->severity,
                    .excerpt = decision->excerpt,
                    .arguments = decision->arguments,
                    .where = {document, project.findKey(decision->itemKey).item},
                    .state = State::Accepted,
                    .decision = decision};
    if (finding.where.isValid()) {
        const Item& item = project.item(finding.where);
        const qsizetype start = item.statement().isEmpty() ? item.source.begin : item.statement().sourceSpan().begin;
        finding.part = item.part;
        finding.places = {{start, start}};
    }
    return finding;
}

} // namespace

void applyDecisions(QList<Finding>& findings, const Project& project, History::Latest decisions)
{
    // A requirement that has moved to another file has new finding ids, and is known by its id and its words.
    QMultiHash<QString, DecisionPtr> moved;
    for (const DecisionPtr& decision : std::as_const(decisions)) {
        const bool keepsText =
            decision->isProposal || decision->verdict == Verdict::Reject || decision->verdict == Verdict::Defer;
        if (keepsText && !decision->itemKey.isEmpty() && !project.findKey(decision->itemKey).isValid())
            moved.insert(decision->itemId, decision);
    }
    for (Finding& finding : findings) {
        DecisionPtr logged = decisions.isEmpty() ? nullptr : decisions.take(finding.id);
        for (const DecisionPtr& own : logged || moved.isEmpty() || !finding.where.isValid()
                                          ? QList<DecisionPtr>()
                                          : moved.values(project.item(finding.where).id)) {
            if (own->rule == finding.rule->id && own->excerpt == finding.excerpt
                && (!logged || logged->time < own->time))
                logged = own;
        }
        setState(finding, project, logged);
    }
    QSet<QString> secondary;
    QList<Finding> accepted;
    for (const auto& decision : std::as_const(decisions)) {
        if (auto finding = acceptedFinding(decision, project)) {
            accepted.append(std::move(*finding));
            secondary.unite({decision->secondary.begin(), decision->secondary.end()});
        }
    }
    for (Finding& finding : findings)
        finding.isSecondary = secondary.contains(finding.id);
    std::sort(accepted.begin(), accepted.end(), [](const Finding& a, const Finding& b) {
        return std::tie(a.decision->time, a.id) < std::tie(b.decision->time, b.id);
    });
    findings += accepted;
}

} // namespace shallot
