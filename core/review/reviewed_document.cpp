#include "core/review/reviewed_document.h"

#include "core/formats/format.h"
#include "core/review/kinds/review_kind.h"
#include "core/review/offers.h"
#include "core/review/weighing.h"
#include "core/rules/document/document_rules.h"

#include <algorithm>
#include <tuple>

namespace shallot {

namespace {

void lowerReplaced(QList<Finding>& findings, qsizetype madeByProject)
{
    QSet<std::pair<qsizetype, QString>> replaced;
    for (const Finding& finding : std::span(findings.constData(), madeByProject)) {
        if (const QString& rule = finding.rule()->variant(finding.variant()).replaces; !rule.isEmpty())
            replaced.insert({finding.where.item, rule});
    }
    if (replaced.isEmpty())
        return;
    for (Finding& finding : findings) {
        if (replaced.contains({finding.where.item, finding.rule()->id}))
            finding.severity = Severity::Note;
    }
}

} // namespace

ReviewedDocument::ReviewedDocument(const Project& project, qsizetype index, const CheckedPtr& checked,
                                   HouseStylePtr ownStyle, QList<Finding> ofProject, const Suite& suite,
                                   const DecisionIndex& decisions)
    : style(std::move(ownStyle))
{
    const Document* document = checked ? checked->document.get() : nullptr;
    const Span madeByProject{0, ofProject.size()};
    QList<Finding> all = std::move(ofProject);
    if (checked) {
        const ReviewKind& kind = reviewKindOf(*document);
        all.reserve(all.size() + checked->findings.size());
        for (const Diagnosis& diagnosis : checked->findings) {
            if (diagnosis.rule->isReportedOnce || isListedBeside(diagnosis, *document, project.settings().lexicon())
                || isDetailedNearby(diagnosis, checked->facts))
                continue;
            // The checked document goes on owning it, so it is stored once.
            if (DiagnosisPtr standing = kind.amongOthers({checked, &diagnosis}, *checked, suite, project.settings()))
                weigh(all.emplace_back(std::move(standing), index), *document, *style, project.settings().config);
        }
    }
    if (style)
        all += findingsFrom(style->findingsIn(index));
    lowerReplaced(all, madeByProject.end);
    decisions.applyTo(all, index);
    for (Finding& finding : all) {
        if (document)
            settleOffer(finding, *document, project.settings());
        open += int{finding.state == State::Open && finding.severity != Severity::Note};
    }
    sortAndIndex(std::move(all), document, madeByProject);
    for (qsizetype i = 0; i < byItem.size(); ++i) {
        const ItemKind kind = project.item({index, i}).kind;
        requirements += int{kind == ItemKind::Requirement};
        scenarios += int{kind == ItemKind::Scenario};
    }
}

void ReviewedDocument::sortAndIndex(QList<Finding> unsorted, const Document* document, Span madeByProject)
{
    // An item's findings stay together, even around a nested item.
    std::vector<std::tuple<qsizetype, qsizetype, qsizetype, qsizetype>> order;
    order.reserve(unsorted.size());
    for (qsizetype i = 0; i < unsorted.size(); ++i) {
        const Finding& finding = unsorted.at(i);
        const Item* item = document && finding.where.isValid() ? &document->items[finding.where.item] : nullptr;
        const Span first = finding.location().spans.value(0);
        const qsizetype place =
            item && finding.location().isInStatement() ? item->statement().toSource(first).begin : first.begin;
        order.emplace_back(item ? item->source.begin : place, finding.where.item, place, i);
    }
    std::sort(order.begin(), order.end());
    byItem.resize(document ? document->items.size() : 0);
    findings.reserve(unsorted.size());
    byId.reserve(unsorted.size());
    for (const auto& key : order) {
        const qsizetype index = findings.size();
        const Finding& finding = findings.emplace_back(std::move(unsorted[std::get<3>(key)]));
        byId.insert(finding.id(), index);
        if (madeByProject.contains(std::get<3>(key)))
            fromProject << index;
        if (!finding.related().isEmpty())
            withRelated << index;
        if (finding.where.isValid()) {
            Span& range = byItem[finding.where.item];
            range = {range.isEmpty() ? index : range.begin, index + 1};
        }
    }
}

std::span<const Finding> ReviewedDocument::findingsOf(qsizetype item) const
{
    return {findings.constData() + byItem[item].begin, static_cast<std::size_t>(byItem[item].length())};
}

QList<Finding> ReviewedDocument::carriedOver(const Document& before, const Document& now) const
{
    const QList<qsizetype> indexes = indexesIn(now, before);
    QList<Finding> carried;
    for (const qsizetype index : fromProject) {
        Finding finding = findings[index];
        const qsizetype moved = indexes.value(finding.where.item, -1);
        if (&before == &now)
            carried << finding;
        if (&before == &now || moved < 0)
            continue;
        const Item& old = before.items[finding.where.item];
        const Item& item = now.items[moved];
        if (old.text() != item.text() && (finding.location().isInStatement() || finding.rule()->isMutual))
            continue;
        const auto shift = [&](qsizetype at) {
            return std::clamp(at - old.source.begin + item.source.begin, item.source.begin, item.source.end);
        };
        finding.revise([&](Diagnosis& diagnosis) {
            for (Span& span : diagnosis.location.spans)
                span = diagnosis.location.isInStatement() ? span : Span{shift(span.begin), shift(span.end)};
            if (finding.fix() && !diagnosis.fix->repair.isEmpty())
                diagnosis.fix.reset();
            diagnosis.where.item = moved;
        });
        finding.where.item = moved;
        carried << finding;
    }
    return carried;
}

} // namespace shallot
