#include "core/rules/document/document_rules.h"

#include "core/formats/common/marker.h"
#include "core/formats/format.h"

namespace shallot {

namespace {

qsizetype distanceBetween(const Marker& marker, const Item& item)
{
    return std::abs(marker.line.begin - item.layout.marker.at);
}

// An id may repeat, and a generated one changes with the text. Then the marker belongs to the nearest item.
bool belongsTo(const Marker& marker, const Item& item, const Document& document)
{
    const bool namesIt = markerItemId(item.id) == marker.itemId;
    if (namesIt && marker.itemsNamed == 1)
        return true;
    if (!namesIt && (item.hasOwnId || marker.itemsNamed > 0))
        return false;
    return std::ranges::none_of(document.items, [&](const Item& other) {
        return (!namesIt || other.id == item.id) && distanceBetween(marker, other) < distanceBetween(marker, item);
    });
}

bool isBeside(const Marker& marker, const MarkerSlot& slot, const Document& document)
{
    const SourceText& source = document.source(marker.part);
    return std::abs(source.lineAt(slot.at) - source.lineAt(marker.line.begin)) <= 2;
}

} // namespace

const Marker* markerOf(const Diagnosis& finding, const Document& document)
{
    if (document.markers.isEmpty())
        return nullptr;
    if (const QList<qsizetype> indexes = document.markersBy.value(finding.id); !indexes.isEmpty())
        return &document.markers[indexes.first()];
    // The id differs once nearby words have changed, or if the project was opened from another folder.
    const Item* item = finding.where.isValid() ? &document.items[finding.where.item] : nullptr;
    const auto fits = [&, words = markerWords(finding.excerpt)](const Marker& marker) {
        if (marker.rule != finding.rule->id || marker.words != words)
            return false;
        return item ? belongsTo(marker, *item, document)
                    : document.kind->defersAsQuestions
                          || (finding.marker && isBeside(marker, *finding.marker, document));
    };
    if (!item) {
        const auto found = std::ranges::find_if(document.markers, fits);
        return found == document.markers.end() ? nullptr : &*found;
    }
    for (const qsizetype index :
         document.markersBy.value(u'#' + markerItemId(item->id))
             + (item->hasOwnId ? QList<qsizetype>() : document.markersBy.value(QString(u'#')))) {
        if (fits(document.markers[index]))
            return &document.markers[index];
    }
    return nullptr;
}

QList<Diagnosis> checkStaleMarkers(const Document& document, const QList<Diagnosis>& findings, const Config& config)
{
    static const Rule& rule = ruleNamed("DOC-MARKER");
    QSet<const Marker*> used;
    for (const Diagnosis& finding : findings)
        used.insert(markerOf(finding, document));
    QList<Diagnosis> stale;
    Reporter reporter(config, stale);
    for (const Marker& marker : document.markers) {
        // A rule that is off, unknown to this version or project-wide may still have its finding.
        const Rule* deferred = findRule(marker.rule, config);
        if (used.contains(&marker) || !deferred || deferred->scope == RuleScope::Project
            || !severityIn(config, *deferred))
            continue;
        const QString& source = document.source(marker.part).text();
        const auto location = FaultLocation::inSource(trimmed(marker.line, source), marker.part);
        Diagnosis& finding = reporter.reportOnce(FaultSubject::ofDocument(document, location),
                                                 {rule, {}, marker.words, marker.line.of(source).toString()});
        finding.arguments = {marker.rule, marker.itemId, marker.findingId};
        finding.setDetail(StaleMarker{marker.findingId});
        finding.fix = Fix{.safety = document.kind->isReviewedAsWhole ? Safety::Review : Safety::Safe,
                          .repair = document.format->removeMarkers(document, marker.part, {marker.line})};
    }
    return stale;
}

} // namespace shallot
