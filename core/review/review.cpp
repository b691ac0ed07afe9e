#include "core/review/review.h"

#include "core/base/parallel.h"
#include "core/formats/format.h"
#include "core/review/kinds/review_kind.h"
#include "core/review/kinds/scenario_review.h"
#include "core/review/offers.h"
#include "core/review/recurring_findings.h"
#include "core/review/states.h"
#include "core/review/weighing.h"
#include "core/rules/document/document_rules.h"
#include "core/rules/habits.h"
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

void renumber(QList<ItemRef>& items, const QHash<qsizetype, QList<qsizetype>>& newIndexes)
{
    for (ItemRef& item : items) {
        if (newIndexes.contains(item.document))
            item.item = newIndexes.value(item.document).value(item.item, -1);
    }
}

} // namespace

Review::Review(std::shared_ptr<const Settings> settings, QList<CheckedPtr> checked, QList<DocumentPtr> references,
               const History& history, const Review* previous, ReviewScope scope, const SetChecker& checkSet)
    : m_scope(scope), m_checked(std::move(checked)), m_record(history, settings->isAssessing()),
      m_reviewed(m_checked.size() + 1)
{
    const bool followsOn = previous && previous->project().sharedSettings() == settings;
    if (previous && !followsOn)
        m_scope = ReviewScope::WholeProject;
    const bool carriesOver = followsOn && !isComplete();
    m_project =
        carriesOver ? previous->m_project : Project(std::move(settings), documentsOf(m_checked), std::move(references));
    m_suite = carriesOver ? previous->m_suite : suiteOf(m_checked);
    FindingsByDocument ofProject;
    if (carriesOver) {
        ofProject = carryOver(*previous);
    } else if (isComplete()) {
        ofProject = checkWhole(followsOn ? previous : nullptr, checkSet);
    } else {
        m_graph = std::make_shared<const TraceGraph>(TraceGraph::withoutLinks(m_project));
        m_isGraphExact = false;
    }

    const DecisionIndex decisions(m_project, m_record);
    std::vector<QList<Finding>> fromSetRules(m_reviewed.size());
    for (auto entry = ofProject.begin(); entry != ofProject.end(); ++entry)
        fromSetRules[entry.key() + 1] = std::move(*entry);
    const auto isMadeAnew = [&](qsizetype document) {
        return !carriesOver || std::as_const(ofProject).contains(document);
    };
    const QList<HouseStylePtr> styles = houseStylesOf(m_checked, this->settings(), isMadeAnew);
    parallelFor(m_reviewed.size(), [&, results = m_reviewed.data()](qsizetype slot) {
        const qsizetype document = slot - 1;
        if (!isMadeAnew(document)) {
            results[slot] = previous->m_reviewed[slot];
            return;
        }
        auto reviewed = std::make_shared<ReviewedDocument>(
            m_project, document, std::as_const(m_checked).value(document), styles.value(document),
            std::move(fromSetRules[slot]), *m_suite, decisions);
        grade(*reviewed, document, carriesOver ? previous : nullptr);
        results[slot] = std::move(reviewed);
    });
    for (const ReviewedPtr& reviewed : std::as_const(m_reviewed)) {
        m_findings.append(reviewed->findings);
        for (const qsizetype index : reviewed->withRelated) {
            for (const ItemRef other : reviewed->findings[index].related())
                m_byRelatedItem.insert(other, &reviewed->findings[index]);
        }
    }
}

Review::FindingsByDocument Review::checkWhole(const Review* previous, const SetChecker& checkSet)
{
    const auto linksAlike = [](const DocumentPtr& a, const DocumentPtr& b) { return TraceGraph::linksAlike(*a, *b); };
    const bool keepsGraph = previous && previous->m_isGraphExact
                            && std::ranges::equal(previous->project().documents(), m_project.documents(), linksAlike);
    m_graph = keepsGraph ? previous->m_graph : std::make_shared<const TraceGraph>(m_project);
    ProjectIndex index{m_project, *m_graph};
    // A name is reported where it is first used, unless some document explains it.
    QSet<QString> settledNames;
    for (const CheckedPtr& one : std::as_const(m_checked)) {
        index.facts.append(one->facts);
        settledNames += one->definedNames;
    }
    FindingsByDocument found;
    const auto add = [&found](QList<Diagnosis> diagnoses) {
        for (Diagnosis& diagnosis : diagnoses) {
            throwIfCancelled();
            const qsizetype document = diagnosis.where.document;
            found[document].emplace_back(std::move(diagnosis));
        }
    };
    QList<Diagnosis> ofSet = checkSet ? checkSet(index) : checkProject(index);
    foldRecurring(ofSet, m_project);
    add(std::move(ofSet));
    for (const ReviewKind* kind : allReviewKinds())
        add(kind->checkTogether(m_project, m_checked));
    for (qsizetype document = 0; document < m_checked.size(); ++document) {
        for (const Diagnosis& diagnosis : m_checked.at(document)->findings) {
            if (diagnosis.rule->isReportedOnce && !settledNames.contains(diagnosis.excerpt)) {
                settledNames.insert(diagnosis.excerpt);
                found[document].emplace_back(DiagnosisPtr(m_checked.at(document), &diagnosis), document);
            }
        }
    }
    return found;
}

// Has an entry for each document whose findings must be made anew.
Review::FindingsByDocument Review::carryOver(const Review& previous)
{
    QSet<qsizetype> touched;
    QHash<qsizetype, QList<qsizetype>> renumbered;
    auto graph = std::make_shared<TraceGraph>(*previous.m_graph);
    m_isGraphExact = previous.m_isGraphExact;
    for (qsizetype index = 0; index < m_checked.size(); ++index) {
        if (m_checked.at(index) == previous.m_checked[index])
            continue;
        const Document& before = previous.project().document(index);
        const DocumentPtr& now = m_checked.at(index)->document;
        touched << index;
        m_project.replaceDocument(index, now);
        m_isGraphExact = m_isGraphExact && TraceGraph::linksAlike(before, *now);
        if (!std::ranges::equal(before.items, now->items, {}, &Item::key, &Item::key))
            graph->renumber(index, renumbered[index] = indexesIn(*now, before), now->items.size());
    }
    m_graph = std::move(graph);
    for (const auto& [one, other] : {std::pair{&previous.record(), &record()}, {&record(), &previous.record()}}) {
        for (const DecisionPtr& decision : one->latest()) {
            if (other->latest().value(decision->subjectId) != decision)
                touched << m_project.indexOfFile(decision->file);
        }
    }
    for (auto about = previous.m_byRelatedItem.cbegin();
         !renumbered.isEmpty() && about != previous.m_byRelatedItem.cend(); ++about) {
        if (renumbered.contains(about.key().document))
            touched << (*about)->where.document;
    }

    const Document none;
    FindingsByDocument carried;
    for (const qsizetype index : std::as_const(touched)) {
        QList<Finding>& kept = carried[index];
        kept = previous.reviewed(index).carriedOver(index < 0 ? none : previous.project().document(index),
                                                    index < 0 ? none : m_project.document(index));
        for (Finding& finding : kept) {
            if (!renumbered.isEmpty() && !finding.related().isEmpty())
                finding.revise([&](Diagnosis& diagnosis) { renumber(diagnosis.related, renumbered); });
        }
        kept.removeIf(
            [](const Finding& finding) { return !std::ranges::all_of(finding.related(), &ItemRef::isValid); });
    }
    return carried;
}

void Review::grade(ReviewedDocument& reviewed, qsizetype document, const Review* previous) const
{
    reviewed.grades.resize(reviewed.byItem.size());
    const QList<qsizetype> earlier =
        previous && document >= 0 ? indexesIn(previous->project().document(document), m_project.document(document))
                                  : QList<qsizetype>();
    const auto standsAlike = [](const Finding& a, const Finding& b) {
        return a.rule() == b.rule() && a.state == b.state && a.severity == b.severity;
    };
    parallelForRuns(reviewed.grades.size(), 1024, [&, grades = reviewed.grades.data()](qsizetype first, qsizetype end) {
        for (ItemRef ref{document, first}; ref.item < end; ++ref.item) {
            const Item& item = m_project.item(ref);
            if (const ItemRef old{document, earlier.value(ref.item, -1)};
                previous && old.isValid() && previous->project().item(old).text() == item.text()
                && !m_record.speaksOf(item) && !previous->record().speaksOf(item)
                && std::ranges::equal(previous->findingsOf(old), reviewed.findingsOf(ref.item), standsAlike)) {
                grades[ref.item] = previous->gradesOf(old);
                continue;
            }
            Scorecard card = score({m_project, item, factsOf(ref), reviewed.findingsOf(ref.item), gapsOf(ref)});
            m_record.applyJudgements(item, settings().lexicon(), card);
            grades[ref.item] = {card.overall, card.wording, card.traceability};
        }
    });
}

std::span<const Finding> Review::findingsOf(ItemRef item) const
{
    return reviewed(item.document).findingsOf(item.item);
}

QList<const Finding*> Review::findingsAbout(ItemRef item) const
{
    QList<const Finding*> found = m_byRelatedItem.values(item);
    std::sort(found.begin(), found.end(), [](const Finding* a, const Finding* b) {
        return std::tie(a->where.document, a) < std::tie(b->where.document, b);
    });
    return found;
}

QStringList Review::withSameRenaming(const QStringList& ids) const
{
    const Finding* chosen = ids.size() == 1 ? find(ids.first()) : nullptr;
    if (!chosen || !chosen->as<Renaming>())
        return ids;
    QStringList all = ids;
    for (const Finding& other : m_findings) {
        if (&other != chosen && other.state == State::Open && other.as<Renaming>()
            && *other.as<Renaming>() == *chosen->as<Renaming>())
            all << other.id();
    }
    return all;
}

QStringList Review::openIdsOf(ItemRef item) const
{
    QStringList ids;
    for (const Finding& finding : findingsOf(item)) {
        if (finding.state == State::Open)
            ids.append(finding.id());
    }
    return ids;
}

const Finding* Review::find(const QString& id) const
{
    // Ids are mostly asked for in the order of the documents.
    for (qsizetype tried = 0, slot = m_lastFoundIn; tried < m_reviewed.size() && !id.isEmpty();
         ++tried, slot = (slot + 1) % m_reviewed.size()) {
        if (const qsizetype index = m_reviewed[slot]->byId.value(id, -1); index >= 0) {
            m_lastFoundIn = slot;
            return &m_reviewed[slot]->findings[index];
        }
    }
    return nullptr;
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
    if (!document || finding.location().spans.isEmpty())
        return {document ? document->file : QString()};
    const qsizetype offset = finding.sourceSpans(*document).first().begin;
    const SourceText& source = document->source(finding.location().part);
    const Place place = document->placeAt(offset);
    return {document->file, place.line > 0 ? place.line : source.lineAt(offset),
            place.line > 0 ? 1 : source.columnAt(offset), place.name};
}

QString Review::previewOf(const Finding& finding) const
{
    const Fix* fix = finding.suggestion();
    if (!fix)
        return {};
    if (fix->repair.isEmpty())
        return textsOf(fix->partsOf(itemOf(finding)->statement().passage())).join(u'\n');
    const QString& source = documentOf(finding)->source(finding.location().part).text();
    const TextEdits edits = sorted(fix->repair);
    const Document& document = *documentOf(finding);
    if (auto rewritten =
            itemOf(finding) ? reviewKindOf(document).itemAfter(document, *itemOf(finding), edits) : std::nullopt)
        return *rewritten;
    const QString repaired = applied(source, edits);
    const qsizetype end =
        shifted(std::max(edits.last().span.end, finding.location().spans.last().end), edits, Side::After);
    return Span{lineStartAt(repaired, edits.first().span.begin), lineEndAt(repaired, end)}
        .of(repaired)
        .trimmed()
        .toString();
}

SentenceChecker Review::checkerFor(qsizetype document) const
{
    return {settings(), m_project.document(document).file, m_checked[document]->usualRegister,
            m_checked[document]->terms};
}

std::optional<Gaps> Review::gapsOf(ItemRef item) const
{
    if (m_graph->isEmpty())
        return std::nullopt;
    return Gaps{m_graph->lacksParent(m_project, item) && !m_record.justificationOf(m_project.item(item)),
                m_graph->isChildless(item),
                !settings().config.conventions.verifiesByWording && m_graph->lacksTest(m_project, item)};
}

Scorecard Review::scorecardOf(ItemRef item) const
{
    Scorecard card = score({m_project, m_project.item(item), factsOf(item), findingsOf(item), gapsOf(item)});
    m_record.applyJudgements(m_project.item(item), settings().lexicon(), card);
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
        hasFix = hasFix || (finding.fix() && finding.rule()->scope == RuleScope::Sentence);
    }
    scoreInProject({m_project, *m_graph, item, involved}, card);
    if (card[Axis::InternalConsistency].score)
        card[Axis::Maintainability] =
            maintainabilityScore(hasFix ? roundsToSettle(m_project.item(item).statement().passage(),
                                                         checkerFor(item.document).forItem(m_project.item(item)))
                                        : 0);
    m_record.applyJudgements(m_project.item(item), settings().lexicon(), card);
    return card;
}

Scorecard Review::scorecardWith(ItemRef item, const Passage& statement) const
{
    Item changed = m_project.item(item);
    changed.segments = {{SegmentRole::Statement, MappedText::detached(statement, 0)}};
    const SentenceChecker checker = checkerFor(item.document).forItem(changed);
    const Analysis analysis = checker.analyse(statement);
    const ItemFacts facts = shallot::factsOf(analysis, settings());
    QList<Finding> findings;
    for (const Diagnosis& diagnosis : checker.check(analysis, changed.key)
                                          + checkSelfContradiction(changed, facts.contradiction, settings().config)) {
        if (const Finding finding = weighedIn(item, diagnosis);
            !isDetailedNearby(finding.diagnosis(), m_checked[item.document]->facts))
            findings << finding;
    }
    std::ranges::copy_if(findingsOf(item), std::back_inserter(findings), [](const Finding& finding) {
        return finding.rule()->scope == RuleScope::Project && !finding.location().isInStatement();
    });
    return score({m_project, changed, facts, findings, gapsOf(item)});
}

Finding Review::weighedIn(ItemRef item, Diagnosis diagnosis) const
{
    const Document& document = m_project.document(item.document);
    diagnosis.where = item;
    if (isAboutBinding(diagnosis))
        diagnosis.habit = formInItem(diagnosis.habit, m_project.item(item), document, settings().lexicon());
    Finding finding(std::move(diagnosis));
    weigh(finding, document, *reviewed(item.document).style, settings().config);
    return finding;
}

Improvement Review::improvementOf(ItemRef item) const
{
    const Document& document = m_project.document(item.document);
    const Item& requirement = m_project.item(item);
    if (requirement.kind != ItemKind::Requirement || !document.format->canEdit(requirement))
        return {};
    // Where nothing can be written, the rewrite is there to be copied.
    const bool isWritable = !refusalOf(document, requirement, settings());
    const auto leaveAlone = [&](const Diagnosis& candidate) {
        const auto rulesOut = [&](const Finding& known) {
            return known.diagnosis().isLike(candidate)
                   && (known.state == State::Rejected || known.state == State::Deferred
                       || (known.refusal() && isWritable));
        };
        return !weighedIn(item, candidate).fix() || std::ranges::any_of(findingsOf(item), rulesOut)
               || bindsRecommendedItem(*candidate.fix, requirement, settings().lexicon())
               || (candidate.fix->isSplit() && !document.format->canSplit(requirement));
    };
    return improve(requirement.statement().passage(), checkerFor(item.document).forItem(requirement), leaveAlone);
}

std::optional<Fix> Review::rewriteOf(ItemRef item) const
{
    const QList<Passage> parts = improvementOf(item).parts;
    return parts.isEmpty() ? std::nullopt : std::optional(Fix::leadingTo(m_project.item(item).text(), textsOf(parts)));
}

QList<Passage> Review::withFixesOf(ItemRef item, const QStringList& findingIds) const
{
    const SentenceChecker checker = checkerFor(item.document).forItem(m_project.item(item));
    QList<Passage> parts{m_project.item(item).statement().passage()};
    for (const QString& id : findingIds) {
        if (const Finding& finding = *find(id); finding.rule()->scope == RuleScope::Project && finding.fix()
                                                && parts.first().text == m_project.item(item).text())
            parts = finding.fix()->partsOf(parts.first());
        // Each fix is worked out anew on the text that the one before has left, as accepting them does.
        const QList<Diagnosis> live = checker.check(checker.analyse(parts.first()), {});
        const auto same = std::ranges::find_if(live, [&](const Diagnosis& fresh) {
            const Finding& chosen = *find(id);
            return fresh.fix && chosen.fix() && fresh.isLike(chosen.diagnosis())
                   && (!fresh.fix->changesMeaning() || chosen.fix()->changesMeaning());
        });
        if (same != live.end())
            parts = same->fix->partsOf(parts.first()) + parts.mid(1);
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
