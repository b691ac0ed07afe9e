#include "core/formats/common/marker.h"
#include "core/formats/format.h"
#include "core/formats/frs/frs_reading.h"
#include "core/formats/markdown/house_styles.h"
#include "core/formats/self_check/chosen_roles.h"
#include "core/formats/self_check/self_check.h"
#include "core/project/need_conventions.h"
#include "core/project/settings.h"
#include "core/project/wording_role.h"
#include "core/text/merge_conflict.h"

namespace shallot {

namespace {

// Far beyond real use. docs/formats.md states them.
constexpr qsizetype deepestIndentation = 1000;
constexpr qsizetype longestStatement = 100'000;

std::optional<Error> tooDeepIn(const SourceText& source)
{
    const QString& text = source.text();
    for (qsizetype at = 0; at < text.size() && !source.package();) {
        const Span line{at, lineEndAt(text, at)};
        if (const Span content = line.length() > deepestIndentation ? trimmed(line, text) : Span();
            !content.isEmpty() && content.begin - at > deepestIndentation)
            return Error{Message{"file.tooIndented", {QString::number(deepestIndentation)}}, {}, source.lineAt(at)};
        at = line.end + 1;
    }
    return std::nullopt;
}

void readWithinLimits(Document& document, const Settings& settings)
{
    document.error = tooDeepIn(document.source());
    if (!document.error && !document.source().package())
        document.error = unfinishedMergeIn(document.source().text());
    if (!document.error)
        document.format->read(document, settings);
    const auto tooLong =
        std::ranges::find_if(document.items, [](const Item& item) { return item.text().size() > longestStatement; });
    if (tooLong != document.items.end())
        document = {.file = document.file,
                    .format = document.format,
                    .parts = document.parts,
                    .error = Error{Message{"file.statementTooLong", {QString::number(longestStatement)}},
                                   {},
                                   document.source(tooLong->part).lineAt(tooLong->source.begin)}};
}

// A blank id is no id, and the rules count on every item having one.
void nameTheUnnamed(Document& document)
{
    for (Item& item : document.items) {
        if (!item.id.isEmpty())
            continue;
        item.id = automaticIdOf(item.text());
        item.hasOwnId = false;
    }
}

void indexMarkers(Document& document, const QHash<QString, int>& usesOfIds)
{
    QHash<QString, int> usesOfNames;
    for (auto uses = usesOfIds.cbegin(); !document.markers.isEmpty() && uses != usesOfIds.cend(); ++uses)
        usesOfNames[markerItemId(uses.key())] += *uses;
    for (qsizetype i = 0; i < document.markers.size(); ++i) {
        Marker& marker = document.markers[i];
        marker.itemsNamed = usesOfNames.value(marker.itemId);
        document.markersBy[marker.findingId] << i;
        document.markersBy[u'#' + (marker.itemsNamed > 0 ? marker.itemId : QString())] << i;
    }
}

// Returns how many have each id.
QHash<QString, int> orderItems(Document& document, const Settings& settings)
{
    const auto isEarlier = [](const Item& a, const Item& b) {
        return std::tie(a.part, a.source.begin) < std::tie(b.part, b.source.begin);
    };
    if (!std::ranges::is_sorted(document.items, isEarlier))
        std::stable_sort(document.items.begin(), document.items.end(), isEarlier);
    QHash<QString, int> uses;
    uses.reserve(document.items.size());
    for (Item& item : document.items) {
        const QString name = lastingIdOf(item);
        const int use = ++uses[name];
        uses[item.id] += int{name != item.id};
        item.key = document.file + u'#' + name + (use > 1 ? u'~' + QString::number(use) : QString());
        // Most bodies are the statement, and need no characters of their own.
        if (item.body == item.text())
            item.body = item.text();
        item.kind = itemKindOf(settings, item, document.file);
        const int lineInFile = document.placeAt(item.source.begin).line;
        item.line = lineInFile > 0 ? lineInFile : document.source(item.part).lineAt(item.source.begin);
    }
    return uses;
}

// Only its wording made an item of a loose passage, so its wording may show it to be none.
void setAsideByWording(Document& document, const Lexicon& lexicon)
{
    for (Item& item : document.items) {
        const auto holdsIt = [&](const TableReading& table) { return table.source.contains(item.source.begin); };
        if (!item.statedRole && !item.hasOwnId && !item.hasNeedType() && item.title.isEmpty() && item.fields.isEmpty()
            && item.kind == ItemKind::Requirement && std::ranges::none_of(document.tables, holdsIt))
            item.statedRole = asideRoleOf(item.statement().passage(), lexicon);
    }
}

} // namespace

Document readDocument(const QString& file, const Format* format, const QList<Part>& parts, const Settings& settings)
{
    Document document{.file = file, .format = format, .parts = parts};
    readWithinLimits(document, settings);
    nameTheUnnamed(document);
    if (document.error)
        document.error->file = file;
    else
        readAsFrs(document, settings);
    setAsideByWording(document, settings.lexicon());
    QHash<QString, int> uses = orderItems(document, settings);
    if (!document.error) {
        const Passages passages(document, settings.lexicon());
        checkReading(document, passages, settings);
        if (applyChosenRoles(document, passages, settings))
            uses = orderItems(document, settings);
    }
    indexMarkers(document, uses);
    for (Error& warning : document.warnings)
        warning.file = file;
    return document;
}

void indexItems(Document& document, const Settings& settings)
{
    document.markersBy.clear();
    indexMarkers(document, orderItems(document, settings));
}

} // namespace shallot
