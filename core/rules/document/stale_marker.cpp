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
    const auto isNamed = [&](const Item& other) { return other.id == marker.itemId; };
    const bool namesIt = markerItemId(item.id) == marker.itemId;
    if (!namesIt && (item.hasOwnId || std::ranges::any_of(document.items, isNamed)))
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

const Marker* markerOf(const Finding& finding, const Document& document)
{
    if (document.markers.isEmpty())
        return nullptr;
    auto found = std::ranges::find(document.markers, finding.id, &Marker::findingId);
    // The id differs once nearby words have changed, or if the project was opened from another folder.
    if (found == document.markers.end()) {
        const Item* item = finding.where.isValid() ? &document.items[finding.where.item] : nullptr;
        const QString ownId = item && item->hasOwnId ? markerItemId(item->id) : QString();
        const QString words = markerWords(finding.excerpt);
        found = std::ranges::find_if(document.markers, [&](const Marker& marker) {
            if (marker.rule != finding.rule->id || marker.words != words
                || (!ownId.isEmpty() && marker.itemId != ownId))
                return false;
            return item ? belongsTo(marker, *item, document)
                        : document.frs || document.story
                              || (finding.marker && isBeside(marker, *finding.marker, document));
        });
    }
    return found == document.markers.end() ? nullptr : &*found;
}

QList<Finding> checkStaleMarkers(const Document& document, const QList<Finding>& findings, const Config& config)
{
    static const Rule& rule = ruleNamed("DOC-MARKER");
    QSet<const Marker*> used;
    for (const Finding& finding : findings)
        used.insert(markerOf(finding, document));
    QList<Finding> stale;
    for (const Marker& marker : document.markers) {
        // A rule that is off, unknown to this version or project-wide may still have its finding.
        const Rule* deferred = findRule(marker.rule);
        if (used.contains(&marker) || !deferred || deferred->scope == RuleScope::Project
            || !severityIn(config, *deferred))
            continue;
        const QString& source = document.source(marker.part).text();
        auto finding = makeFinding(config, rule, {}, document.file, marker.words, marker.line.of(source));
        if (!finding || std::ranges::any_of(stale, [&](const Finding& other) { return other.id == finding->id; }))
            continue;
        finding->arguments = {marker.rule, marker.itemId, marker.findingId};
        finding->part = marker.part;
        finding->places = {trimmed(marker.line, source)};
        finding->fix = Fix{.safety = document.frs ? Safety::Review : Safety::Safe,
                           .repair = document.format->removeMarkers(document, marker.part, {marker.line})};
        stale.append(*finding);
    }
    return stale;
}

} // namespace shallot
