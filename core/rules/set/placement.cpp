#include "core/rules/set/placement.h"

#include "core/formats/format.h"
#include "core/formats/outliner.h"
#include "core/rules/habits.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct Landmarks {
    QList<qsizetype> headings; // where they start, in order
    QList<Span> rows;
};

Landmarks landmarksOf(const Document& document)
{
    static const QRegularExpression underlined(uR"(^\S.*\n([=~^"*#+-])\1{2,}$)"_s, QRegularExpression::MultilineOption);
    Landmarks marks;
    if (const Outliner* outliner = document.format->outliner()) {
        for (const Element& element : outliner->elementsOf(document)) {
            if (element.kind == Element::Kind::Heading)
                marks.headings << element.source.begin;
            else if (element.kind == Element::Kind::Row)
                marks.rows << element.source;
        }
        return marks;
    }
    for (const auto& heading : underlined.globalMatch(document.source().text()))
        marks.headings << heading.capturedStart();
    return marks;
}

// Bullets, numbers and Shallot's own markers part nothing.
bool holdsOtherText(const Document& document, Span gap)
{
    static const QRegularExpression word(uR"(\p{L}{3}|\p{Hangul})"_s);
    QString text = gap.of(document.source().text()).toString();
    for (const Marker& marker : document.markers) {
        if (marker.line.begin < gap.end && gap.begin < marker.line.end)
            text.remove(marker.line.of(document.source().text()).trimmed().toString());
    }
    return text.contains(word);
}

} // namespace

const Placement::Spot& Placement::spotOf(ItemRef item)
{
    const Document& document = m_index.project.document(item.document);
    QList<Spot>& spots = m_spots[item.document];
    if (!spots.isEmpty())
        return spots[item.item];
    const Landmarks marks = landmarksOf(document);
    Spot spot;
    qsizetype done = 0;
    for (const Item& member : document.items) {
        // A heading that opens an item, or stands in one, is that item's.
        const Span gap{std::min(done, member.source.begin), member.source.begin};
        const auto heading = std::ranges::lower_bound(marks.headings, gap.begin);
        const bool opensSection =
            member.role == Role::Heading || (heading != marks.headings.end() && *heading < gap.end);
        const auto row = std::ranges::upper_bound(marks.rows, member.source.begin, {}, &Span::end);
        spot.section += int{opensSection};
        spot.run += int{opensSection || (member.part == 0 && holdsOtherText(document, gap))};
        spot.isInTable = row != marks.rows.end() && row->begin < member.source.end;
        spots << spot;
        done = std::max(done, member.source.end);
    }
    return spots[item.item];
}

Placement::Distance Placement::between(ItemRef a, ItemRef b)
{
    const Item& one = m_index.project.item(a);
    const bool leans = m_index.factsOf(a).claims.leansOnPlace || m_index.factsOf(b).claims.leansOnPlace;
    const QStringList parents = m_index.graph.idsOf(a, Relation::Kind::Parent);
    const QStringList others = m_index.graph.idsOf(b, Relation::Kind::Parent);
    const bool partsWays = !parents.isEmpty() && !others.isEmpty()
                           && std::ranges::none_of(parents, [&](const QString& id) { return others.contains(id); });
    if (leans && (partsWays || a.document != b.document))
        return Distance::Unrelated;
    if (a.document != b.document)
        return Distance::Together;
    const Spot first = spotOf(a);
    const Spot second = spotOf(b);
    if (isCellWithoutId(a) || isCellWithoutId(b))
        return Distance::Unrelated;
    if (first.run != second.run && (leans || m_index.factsOf(a).bindingForm == habit::noBindingWord))
        return Distance::Unrelated;
    // A need is written to be listed anywhere.
    return first.section == second.section || one.hasNeedType() ? Distance::Together : Distance::Sections;
}

} // namespace shallot
