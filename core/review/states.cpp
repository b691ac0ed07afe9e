#include "core/review/states.h"

#include "core/rules/document/document_rules.h"

namespace shallot {

namespace {

void setState(Finding& finding, const Project& project, const std::shared_ptr<const Decision>& logged)
{
    const Item* item = finding.where.isValid() ? &project.item(finding.where) : nullptr;
    const bool isBlocker = finding.severity == Severity::Blocker;
    if (logged && logged->is<Rejection>() && logged->textHash == textHashOf(item)
        && (!isBlocker || (project.settings().config.allowsWaivers && !logged->reason.isEmpty()))) {
        finding.state = State::Rejected;
        finding.decision = logged;
        return;
    }
    // A change that is only proposed leaves the fault standing.
    if (logged && logged->isProposal && logged->is<TextChange>() && logged->textHash == textHashOf(item)) {
        finding.state = State::Deferred;
        finding.decision = logged;
        return;
    }
    if (isBlocker)
        return;
    const Marker* marker =
        finding.where.document < 0 ? nullptr : markerOf(finding.diagnosis(), project.document(finding.where.document));
    if (marker) {
        finding.state = State::Deferred;
        finding.decision = std::make_shared<const Decision>(
            Decision{.reviewer = marker->reviewer,
                     .time = marker->date,
                     .reason = marker->reason,
                     .payload = Deferral{.finding = DecidedFinding::of(finding), .hasMarker = true}});
    } else if (logged && logged->is<Deferral>() && !logged->as<Deferral>()->hasMarker
               && logged->textHash == textHashOf(item)) {
        finding.state = State::Deferred;
        finding.decision = logged;
    }
}

// What a person has confirmed weighs as much as if it were proven.
void weighByAnswer(Finding& finding, const DecisionPtr& record)
{
    const auto* answer = record ? record->as<PairAnswer>() : nullptr;
    if (answer && answer->verdict != PairVerdict::Fine)
        finding.severity = answer->verdict == PairVerdict::Duplicate ? Severity::Major : Severity::Blocker;
}

std::optional<Finding> acceptedFinding(const std::shared_ptr<const Decision>& decision, const Project& project)
{
    const DecidedFinding& decided = decision->as<TextChange>()->finding;
    const Rule* rule = findRule(decided.rule, project.settings().config);
    const qsizetype document = project.indexOfFile(decision->file);
    if (decision->isProposal || !rule || document < 0)
        return std::nullopt;
    Diagnosis diagnosis{.id = decision->subjectId,
                        .rule = rule,
                        .variant = decided.variant,
                        .severity = decided.severity,
                        .excerpt = decided.excerpt,
                        .arguments = decided.arguments,
                        .where = {document, project.findKey(decision->itemKey).item}};
    if (diagnosis.where.isValid()) {
        const Item& item = project.item(diagnosis.where);
        const qsizetype start = item.statement().isEmpty() ? item.source.begin : item.statement().sourceSpan().begin;
        diagnosis.location = FaultLocation::inSource({start, start}, item.part);
    }
    Finding finding(std::move(diagnosis));
    finding.state = State::Accepted;
    finding.stage = Stage::Closed;
    finding.isFound = false;
    finding.decision = decision;
    return finding;
}

} // namespace

DecisionIndex::DecisionIndex(const Project& project, const Record& record)
    : m_project(project), m_record(record), m_threads(project, record)
{
    for (const DecisionPtr& decision : record.latest()) {
        // A requirement that has moved to another file has new finding ids, and is known by its id and its words.
        const bool keepsText = decision->finding() && (decision->isProposal || !decision->is<TextChange>());
        if (keepsText && !decision->itemKey.isEmpty()) {
            const ItemRef named = project.findKey(decision->itemKey);
            if (!named.isValid())
                m_moved.insert(decision->itemId, decision);
            if (!named.isValid() || textHashOf(&project.item(named)) != decision->textHash)
                m_renumbered[project.indexOfFile(decision->file)].insert(decision->textHash, decision);
        }
        if (decision->is<TextChange>())
            m_accepted[project.indexOfFile(decision->file)].append(decision);
    }
}

DecisionPtr DecisionIndex::decisionOn(const Finding& finding) const
{
    DecisionPtr logged = m_record.latest().value(finding.id());
    const auto renumbered = m_renumbered.constFind(finding.where.document);
    if (!finding.where.isValid() || (renumbered == m_renumbered.cend() && (logged || m_moved.isEmpty())))
        return logged;
    const Item& item = m_project.item(finding.where);
    QList<DecisionPtr> others = logged ? QList<DecisionPtr>() : m_moved.values(item.id);
    if (renumbered != m_renumbered.cend()) {
        const QString hash = textHashOf(&item);
        if (logged && logged->textHash == hash)
            return logged;
        if (const QList<DecisionPtr> sameWords = renumbered->values(hash); !sameWords.isEmpty())
            others = sameWords;
    }
    DecisionPtr latest;
    for (const DecisionPtr& other : std::as_const(others)) {
        if (other->finding()->hasRuleAndWordsOf(finding) && (!latest || latest->time < other->time))
            latest = other;
    }
    return latest ? latest : logged;
}

void DecisionIndex::applyTo(QList<Finding>& findings, qsizetype document) const
{
    m_threads.attachTo(findings, document);
    QSet<QString> stillFound;
    for (Finding& finding : findings) {
        const DecisionPtr logged = decisionOn(finding);
        if (logged)
            stillFound.insert(finding.id());
        finding.state = State::Open;
        finding.decision.reset();
        setState(finding, m_project, logged);
        m_threads.setStageOf(finding);
        if (finding.as<AlikePair>() && finding.stands() && finding.stage != Stage::Open)
            weighByAnswer(finding, m_record.latest().value(pairPrefix + finding.id()));
    }
    QSet<QString> secondary;
    QList<Finding> accepted;
    for (const DecisionPtr& decision : m_accepted.value(document)) {
        if (auto finding =
                stillFound.contains(decision->subjectId) ? std::nullopt : acceptedFinding(decision, m_project)) {
            finding->thread = m_threads.threadOf(decision->subjectId);
            accepted.append(std::move(*finding));
            const QStringList& ids = decision->as<TextChange>()->secondaryIds;
            secondary.unite({ids.begin(), ids.end()});
        }
    }
    std::sort(accepted.begin(), accepted.end(), [](const Finding& a, const Finding& b) {
        return std::tie(a.decision->time, a.id()) < std::tie(b.decision->time, b.id());
    });
    for (Finding& finding : findings)
        finding.isSecondary = secondary.contains(finding.id());
    findings += accepted;
    for (Finding& finding : findings)
        finding.dissent = finding.decision ? m_record.dissentOn(finding.id()) : QList<DecisionPtr>();
}

} // namespace shallot
