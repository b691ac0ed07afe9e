#include "core/review/review.h"

#include "core/formats/format.h"
#include "core/review/states.h"
#include "core/rules/frs/frs_rules.h"
#include "core/rules/set/set_rules.h"
#include "core/scoring/set_axes.h"

#include <numeric>

namespace shallot {

namespace {

QList<DocumentPtr> documentsOf(const QList<CheckedPtr>& checked)
{
    QList<DocumentPtr> documents;
    for (const CheckedPtr& one : checked)
        documents.append(one->document);
    return documents;
}

} // namespace

Review::Review(std::shared_ptr<const Settings> settings, QList<CheckedPtr> checked, QList<DocumentPtr> references,
               const History& history, const Review* previous)
    : m_project(std::move(settings), documentsOf(checked), std::move(references)), m_checked(std::move(checked))
{
    const auto linksAlike = [](const DocumentPtr& a, const DocumentPtr& b) { return TraceGraph::linksAlike(*a, *b); };
    const bool keepsGraph = previous && &previous->settings() == &m_project.settings()
                            && std::ranges::equal(previous->project().documents(), m_project.documents(), linksAlike);
    m_graph = keepsGraph ? previous->m_graph : std::make_shared<const TraceGraph>(m_project);
    ProjectIndex index{m_project, *m_graph};
    for (const CheckedPtr& one : std::as_const(m_checked))
        index.facts.append(one->facts);
    m_findings = checkProject(index) + checkFrsIds(m_project);
    // A name is reported where it is first used, unless some document explains it.
    QSet<QString> settledNames;
    for (const CheckedPtr& one : std::as_const(m_checked))
        settledNames += one->definedNames;
    for (qsizetype document = 0; document < m_checked.size(); ++document) {
        for (const Finding& finding : m_checked.at(document)->findings) {
            if (finding.rule->isReportedOnce && settledNames.contains(finding.excerpt))
                continue;
            if (finding.rule->isReportedOnce)
                settledNames.insert(finding.excerpt);
            Finding& placed = m_findings.emplace_back(finding);
            placed.where.document = document;
            for (ItemRef& other : placed.related)
                other.document = document;
        }
    }
    m_record = Record(history, m_project.settings().isAssessing());
    m_findings += m_record.raisedFindings(m_project);
    applyDecisions(m_findings, m_project, m_record.latest());
    for (Finding& finding : m_findings) {
        const Item* item = finding.fix ? itemOf(finding) : nullptr;
        if (item)
            finding.refusal = refusalOf(*item, finding.fix->isSplit());
        if (finding.decision)
            finding.dissent = m_record.dissentOn(finding.id);
    }
    sortAndIndex();
}

void Review::sortAndIndex()
{
    // An item's findings stay together, even around a nested item.
    std::vector<std::tuple<qsizetype, qsizetype, qsizetype, qsizetype, qsizetype>> order;
    order.reserve(m_findings.size());
    for (qsizetype i = 0; i < m_findings.size(); ++i) {
        const Finding& finding = m_findings.at(i);
        const Item* item = itemOf(finding);
        const qsizetype place = finding.places.isEmpty() ? 0 : finding.sourcePlaces(*documentOf(finding)).first().begin;
        order.emplace_back(finding.where.document, item ? item->source.begin : place, finding.where.item, place, i);
    }
    std::sort(order.begin(), order.end());

    for (const DocumentPtr& document : m_project.documents())
        m_rangesByItem.append(QList<Span>(document->items.size()));
    QList<Finding> unsorted = std::exchange(m_findings, {});
    m_findings.reserve(unsorted.size());
    m_byId.reserve(unsorted.size());
    for (const auto& key : order) {
        const qsizetype index = m_findings.size();
        const Finding& finding = m_findings.emplace_back(std::move(unsorted[std::get<4>(key)]));
        m_byId.insert(finding.id, index);
        for (const ItemRef other : finding.related)
            m_byRelatedItem.insert(other, index);
        if (finding.where.isValid()) {
            Span& range = m_rangesByItem[finding.where.document][finding.where.item];
            range = {range.isEmpty() ? index : range.begin, index + 1};
        }
    }
}

std::span<const Finding> Review::findingsOf(ItemRef item) const
{
    const Span range = m_rangesByItem[item.document][item.item];
    return {m_findings.constData() + range.begin, static_cast<std::size_t>(range.length())};
}

QList<const Finding*> Review::findingsAbout(ItemRef item) const
{
    QList<const Finding*> found;
    for (const qsizetype index : m_byRelatedItem.values(item))
        found.append(&m_findings[index]);
    std::sort(found.begin(), found.end());
    return found;
}

QStringList Review::withSameRenaming(const QStringList& ids) const
{
    static const Rule& synonym = ruleNamed("SET-SYNONYM");
    const Finding* chosen = ids.size() == 1 ? find(ids.first()) : nullptr;
    if (!chosen || chosen->rule != &synonym)
        return ids;
    QStringList all = ids;
    for (const Finding& other : m_findings) {
        if (&other != chosen && other.rule == &synonym && other.state == State::Open
            && other.arguments == chosen->arguments)
            all << other.id;
    }
    return all;
}

QStringList Review::openIdsOf(ItemRef item) const
{
    QStringList ids;
    for (const Finding& finding : findingsOf(item)) {
        if (finding.state == State::Open)
            ids.append(finding.id);
    }
    return ids;
}

const Finding* Review::find(const QString& id) const
{
    const qsizetype index = m_byId.value(id, -1);
    return index < 0 ? nullptr : &m_findings[index];
}

const Item* Review::itemOf(const Finding& finding) const
{
    return finding.where.isValid() ? &m_project.item(finding.where) : nullptr;
}

const Document* Review::documentOf(const Finding& finding) const
{
    return finding.where.document < 0 ? nullptr : &m_project.document(finding.where.document);
}

Location Review::locationOf(const Finding& finding) const
{
    const Document* document = documentOf(finding);
    if (!document || finding.places.isEmpty())
        return {document ? document->file : QString()};
    const qsizetype offset = finding.sourcePlaces(*document).first().begin;
    const SourceText& source = document->source(finding.part);
    const Place place = document->placeAt(offset);
    return {document->file, place.line > 0 ? place.line : source.lineAt(offset),
            place.line > 0 ? 1 : source.columnAt(offset), place.name};
}

const char* Review::refusalOf(const Item& item, bool splits) const
{
    // A proposal writes nothing.
    if (item.layout.refusal && !settings().isAssessing())
        return item.layout.refusal;
    return splits ? item.layout.splitRefusal : nullptr;
}

QString Review::previewOf(const Finding& finding) const
{
    if (!finding.fix)
        return {};
    if (finding.fix->repair.isEmpty())
        return textsOf(finding.fix->partsOf(itemOf(finding)->statement().passage())).join(u'\n');
    const QString& source = documentOf(finding)->source(finding.part).text();
    const TextEdits edits = sorted(finding.fix->repair);
    if (documentOf(finding)->feature && itemOf(finding))
        return rewrittenScenario(source, itemOf(finding)->source, edits);
    const QString repaired = applied(source, edits);
    const qsizetype end = shifted(std::max(edits.last().span.end, finding.places.last().end), edits, Side::After);
    return Span{lineStartAt(repaired, edits.first().span.begin), lineEndAt(repaired, end)}
        .of(repaired)
        .trimmed()
        .toString();
}

SentenceChecker Review::checkerFor(qsizetype document) const
{
    return {settings(), m_project.document(document).file, m_checked[document]->usualRegister};
}

Scorecard Review::scorecardOf(ItemRef item) const
{
    Scorecard card = score({m_project, m_project.item(item), factsOf(item), findingsOf(item)});
    m_record.applyOverrides(m_project.item(item), card);
    return card;
}

Scorecard Review::projectScorecardOf(ItemRef item) const
{
    Scorecard card = scorecardOf(item);
    if (card.overall == Grade::NotChecked || m_project.item(item).kind == ItemKind::Scenario)
        return card;
    QList<const Finding*> involved = findingsAbout(item);
    bool hasFix = false;
    for (const Finding& finding : findingsOf(item)) {
        involved.append(&finding);
        hasFix = hasFix || (finding.fix && finding.rule->scope == RuleScope::Sentence);
    }
    scoreInProject({m_project, *m_graph, item, involved}, card);
    card[Axis::Maintainability] = maintainabilityScore(
        hasFix ? roundsToSettle(m_project.item(item).statement().passage(), checkerFor(item.document)) : 0);
    m_record.applyOverrides(m_project.item(item), card);
    return card;
}

Scorecard Review::scorecardWith(ItemRef item, const Passage& statement) const
{
    Item changed = m_project.item(item);
    changed.segments = {{SegmentRole::Statement, MappedText::detached(statement, 0)}};
    const SentenceChecker checker = checkerFor(item.document);
    const Analysis analysis = checker.analyse(statement);
    const QList<Finding> findings = checker.check(analysis, changed.key);
    return score({m_project, changed, shallot::factsOf(analysis, settings()), findings});
}

Improvement Review::improvementOf(ItemRef item) const
{
    const Document& document = m_project.document(item.document);
    const Item& own = m_project.item(item);
    if (own.kind != ItemKind::Requirement || !document.format->canEdit(own))
        return {};
    const auto leaveAlone = [&](const Finding& candidate) {
        const auto isDecided = [&](const Finding& known) {
            return known.isLike(candidate) && (known.state == State::Rejected || known.state == State::Deferred);
        };
        return std::ranges::any_of(findingsOf(item), isDecided)
               || (candidate.fix && candidate.fix->isSplit() && !document.format->canSplit(own));
    };
    return improve(own.statement().passage(), checkerFor(item.document), leaveAlone);
}

std::optional<Fix> Review::rewriteOf(ItemRef item) const
{
    const QList<Passage> parts = improvementOf(item).parts;
    return parts.isEmpty() ? std::nullopt : std::optional(Fix::leadingTo(m_project.item(item).text(), textsOf(parts)));
}

QList<Passage> Review::withFixesOf(ItemRef item, const QStringList& findingIds) const
{
    const SentenceChecker checker = checkerFor(item.document);
    QList<Passage> parts{m_project.item(item).statement().passage()};
    for (const QString& id : findingIds) {
        if (const Finding& finding = *find(id); finding.rule->scope == RuleScope::Project && finding.fix
                                                && parts.first().text == m_project.item(item).text())
            parts = finding.fix->partsOf(parts.first());
        // Each fix is worked out anew on the text that the one before has left, as accepting them does.
        const QList<Finding> live = checker.check(checker.analyse(parts.first()), {});
        const auto same = std::ranges::find_if(live, [&](const Finding& f) { return f.fix && f.isLike(*find(id)); });
        if (same != live.end())
            parts = same->fix.value_or(Fix()).partsOf(parts.first()) + parts.mid(1);
    }
    return parts;
}

QList<Error> Review::errors() const
{
    QList<Error> errors;
    for (const DocumentPtr& document : m_project.documents()) {
        if (document->error)
            errors.append(*document->error);
    }
    return errors;
}

} // namespace shallot
