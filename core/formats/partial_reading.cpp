#include "core/formats/partial_reading.h"

#include "core/formats/format.h"
#include "core/text/diff.h"

namespace shallot {

namespace {

// A shorter file is quickly read whole.
constexpr qsizetype fewestItemsToReadPartly = 500;
constexpr qsizetype mostItemsInExcerpt = 100;
// The start of a file tells its readers how to take the rest.
constexpr qsizetype itemsInHead = 3;

using OffsetMap = std::function<qsizetype(qsizetype)>;

void mapSpan(Span& span, const OffsetMap& map)
{
    span = {map(span.begin), map(span.end)};
}

void mapLayout(Layout& layout, const OffsetMap& map)
{
    layout.marker.at = map(layout.marker.at);
    if (!layout.newPart)
        return;
    mapSpan(layout.newPart->head, map);
    mapSpan(layout.newPart->tail, map);
    layout.newPart->at = map(layout.newPart->at);
    if (layout.newPart->titleEnd)
        layout.newPart->titleEnd = map(*layout.newPart->titleEnd);
}

Item mappedItem(Item item, const OffsetMap& map)
{
    mapSpan(item.source, map);
    mapLayout(item.layout, map);
    for (Field& field : item.fields) {
        mapSpan(field.whole, map);
        mapSpan(field.valueSpan, map);
    }
    for (Segment& segment : item.segments)
        segment.text.mapSource(map);
    return item;
}

// But for what the rest of the file and the check give it.
bool isReadAlike(Item item, const Item& other)
{
    item.key = other.key;
    item.line = other.line;
    item.role = other.role;
    return item == other;
}

// It has nothing whose place or meaning an edit could change from afar.
bool isOnlyItems(const Document& document)
{
    return !document.error && document.kind.isPlain() && document.warnings.isEmpty() && document.markupFaults.isEmpty()
           && document.extensions.isEmpty() && !document.namesOtherFiles;
}

// The head of a text and one stretch of it, read as a document of its own. The stretch starts and ends with an item
// that is there only to be a neighbour.
class Excerpt {
public:
    Excerpt(const Document& whole, const SourceText& source, qsizetype headEnd, Span stretch, const Settings& settings)
        : m_headEnd(headEnd), m_stretch(stretch)
    {
        const QString text = source.text().first(headEnd) + stretch.of(source.text()).toString();
        m_read = readDocument(whole.file, whole.format,
                              {{whole.parts.first().path, SourceText(text, source.encoding())}}, settings);
    }

    const Document& document() const { return m_read; }

    // Those that start in that span of the whole text, with their places in it. `tableEnd` is the true place for the
    // last one's marker: that of a row goes after its table, which the stretch may cut short.
    QList<Item> itemsIn(Span span, std::optional<qsizetype> tableEnd) const
    {
        QList<Item> items;
        for (const Item& item : m_read.items) {
            if (span.contains(inWhole(item.source.begin)))
                items << mappedItem(item, [this](qsizetype offset) { return inWhole(offset); });
        }
        const qsizetype cut = items.isEmpty() ? 0 : items.last().layout.marker.at;
        for (Item& item : items)
            item.layout.marker.at = item.layout.marker.at == cut ? tableEnd.value_or(cut) : item.layout.marker.at;
        return items;
    }

    QList<Marker> markersInStretch() const
    {
        QList<Marker> markers = m_read.markers;
        markers.removeIf([this](const Marker& marker) { return marker.line.begin < m_headEnd; });
        for (Marker& marker : markers)
            marker.line = {inWhole(marker.line.begin), inWhole(marker.line.end)};
        return markers;
    }

private:
    qsizetype inWhole(qsizetype offset) const
    {
        return offset < m_headEnd ? offset : offset - m_headEnd + m_stretch.begin;
    }

    qsizetype m_headEnd;
    Span m_stretch;
    Document m_read;
};

class PartialReader {
public:
    PartialReader(const Document& before, const QList<Part>& parts, const Settings& settings)
        : m_before(before), m_parts(parts), m_settings(settings)
    {
        const QString& text = before.source().text();
        const TextEdit edit = difference(text, parts.first().source.text());
        m_edited = edit.span;
        m_growth = edit.replacement.size() - edit.span.length();
        // A new line touches the item before it and the one after it.
        m_first = std::max<qsizetype>(0, lastItemFrom(lineStartAt(text, edit.span.begin) - 1) - 1);
        m_end = std::min(before.items.size(), lastItemFrom(lineEndAt(text, edit.span.end)) + 2);
        const bool hasHead = m_first - 1 > itemsInHead;
        m_headEnd = hasHead ? lineOfItem(itemsInHead) : 0;
        m_stretch = {hasHead ? lineOfItem(m_first - 1) : 0, lineOfItem(m_end + 1)};
    }

    std::optional<Document> read() const
    {
        const QList<Item>& items = m_before.items;
        const Span trusted{m_first == 0 ? 0 : lineOfItem(m_first), lineOfItem(m_end)};
        const auto reachesIn = [&](const Item& item) { return item.source.end > trusted.begin; };
        if (m_end - m_first > mostItemsInExcerpt || std::any_of(items.begin(), items.begin() + m_first, reachesIn))
            return std::nullopt;
        const Excerpt old(m_before, m_before.source(), m_headEnd, m_stretch, m_settings);
        const Excerpt now(m_before, m_parts.first().source, m_headEnd, grown(m_stretch), m_settings);
        // The last of them follows the edit, unless that is at the end of the file.
        const bool goesOn = items[m_end - 1].source.begin > m_edited.end;
        const qsizetype slot = items[m_end - 1].layout.marker.at;
        const QList<Item> oldItems = old.itemsIn(trusted, goesOn ? std::optional(slot) : std::nullopt);
        const QList<Item> newItems = now.itemsIn(grown(trusted), goesOn ? std::optional(moved(slot)) : std::nullopt);
        // With both neighbours as they were, the edit has opened nothing that runs on, such as a fence.
        const auto stays = [&](const Item& read, qsizetype index) { return isReadAlike(read, movedItem(index)); };
        if (!agreeInAllButItems(old.document(), now.document())
            || !std::ranges::equal(oldItems, items.sliced(m_first, m_end - m_first), isReadAlike) || newItems.isEmpty()
            || (m_first > 0 && !stays(newItems.first(), m_first)) || (goesOn && !stays(newItems.last(), m_end - 1)))
            return std::nullopt;
        return withItems(newItems, now.markersInStretch());
    }

private:
    // -1 if none starts at the offset or before it.
    qsizetype lastItemFrom(qsizetype offset) const
    {
        const auto hasStarted = [offset](const Item& item) { return item.source.begin <= offset; };
        return std::partition_point(m_before.items.begin(), m_before.items.end(), hasStarted) - m_before.items.begin()
               - 1;
    }

    qsizetype lineOfItem(qsizetype index) const
    {
        const QString& text = m_before.source().text();
        return index < m_before.items.size() ? lineStartAt(text, m_before.items[index].source.begin) : text.size();
    }

    Span grown(Span span) const { return {span.begin, span.end + m_growth}; }

    qsizetype moved(qsizetype offset) const
    {
        return offset <= m_edited.begin ? offset : std::max(offset, m_edited.end) + m_growth;
    }

    Item movedItem(qsizetype index) const { return mappedItem(m_before.items[index], m_moving); }

    static bool agreeInAllButItems(const Document& old, const Document& now)
    {
        const auto isSameEntry = [](const GlossaryEntry& a, const GlossaryEntry& b) {
            return a.term == b.term && a.meaning == b.meaning && a.avoided == b.avoided;
        };
        return isOnlyItems(old) && isOnlyItems(now) && old.title == now.title
               && old.otherDirectives == now.otherDirectives && old.tables.size() == now.tables.size()
               && std::ranges::equal(old.glossary, now.glossary, isSameEntry);
    }

    Document withItems(const QList<Item>& newItems, const QList<Marker>& newMarkers) const
    {
        Document document = m_before;
        document.parts = m_parts;
        document.isPartlyRead = true;
        document.items = {};
        document.items.reserve(m_before.items.size() + newItems.size());
        for (qsizetype index = 0; index < m_first; ++index)
            mapLayout(document.items.emplace_back(m_before.items[index]).layout, m_moving);
        document.items += newItems;
        for (qsizetype index = m_end; index < m_before.items.size(); ++index)
            document.items << movedItem(index);

        document.markers.removeIf([this](const Marker& marker) { return m_stretch.contains(marker.line.begin); });
        for (Marker& marker : document.markers)
            mapSpan(marker.line, m_moving);
        document.markers += newMarkers;
        std::stable_sort(document.markers.begin(), document.markers.end(),
                         [](const Marker& a, const Marker& b) { return a.line.begin < b.line.begin; });
        for (Unread& unread : document.unread)
            mapSpan(unread.source, m_moving);
        for (Span& span : document.setAside)
            mapSpan(span, m_moving);
        for (TableReading& table : document.tables)
            mapSpan(table.source, m_moving);
        indexItems(document, m_settings);
        return document;
    }

    const Document& m_before;
    const QList<Part>& m_parts;
    const Settings& m_settings;
    const OffsetMap m_moving = [this](qsizetype offset) { return moved(offset); };
    Span m_edited;
    qsizetype m_growth = 0;
    // The items that are replaced: those that the edit touches, and one on each side.
    qsizetype m_first = 0;
    qsizetype m_end = 0;
    qsizetype m_headEnd = 0;
    Span m_stretch;
};

} // namespace

std::optional<Document> readAroundEdit(const Document& before, const QList<Part>& parts, const Settings& settings)
{
    if (before.items.size() < fewestItemsToReadPartly || !before.format->prose() || before.source().package()
        || !isOnlyItems(before))
        return std::nullopt;
    return PartialReader(before, parts, settings).read();
}

} // namespace shallot
