#include "core/report/trace_matrix.h"

#include "core/assess/sign_off.h"

namespace shallot {

namespace {

constexpr EnumNames<TraceSide::Kind, 4> traceSideNames{{"all", "level", "type", "document"}};
constexpr qsizetype longestWholeId = 24;

QString traceTypeOf(const Item& item)
{
    return item.hasNeedType() ? item.type : (item.hasOwnId ? prefixOf(item.id) : QString());
}

// 1 at the top. One that has lost its parent stays on the level of its series.
QHash<ItemRef, int> levelsOf(const Review& review)
{
    const TraceGraph& graph = review.graph();
    const auto isRequirement = [&](const Relation& relation, Relation::Kind kind) {
        return relation.kind == kind && relation.item.isValid() && graph.seriesOf(relation.item);
    };
    QList<ItemRef> queue = requirementsOf(review.project());
    queue.removeIf([&](ItemRef ref) {
        return graph.isOrphan(ref) || std::ranges::any_of(graph.relationsOf(ref), [&](const Relation& relation) {
                   return isRequirement(relation, Relation::Kind::Parent);
               });
    });
    QHash<ItemRef, int> levels;
    for (const ItemRef root : std::as_const(queue))
        levels.insert(root, 1);
    QHash<const TraceGraph::Series*, int> ofSeries;
    for (qsizetype next = 0; next < queue.size(); ++next) {
        const int level = levels.value(queue[next]);
        ofSeries[graph.seriesOf(queue[next])] = level;
        for (const Relation& relation : graph.relationsOf(queue[next])) {
            if (isRequirement(relation, Relation::Kind::Child) && !levels.contains(relation.item))
                levels.insert(queue.emplace_back(relation.item), level + 1);
        }
    }
    for (const ItemRef ref : requirementsOf(review.project())) {
        if (!levels.contains(ref))
            levels.insert(ref, ofSeries.value(graph.seriesOf(ref), 1));
    }
    return levels;
}

QList<ItemRef> membersOf(const Review& review, const TraceSide& side)
{
    using enum TraceSide::Kind;
    const QHash<ItemRef, int> levels = side.kind == Level ? levelsOf(review) : QHash<ItemRef, int>();
    QList<ItemRef> members;
    review.project().forEachItem([&](ItemRef ref, const Item& item) {
        if ((side.kind == All && item.kind == ItemKind::Requirement)
            || (side.kind == Level && levels.value(ref) == side.name.toInt())
            || (side.kind == Type && traceTypeOf(item) == side.name)
            || (side.kind == Document && review.project().document(ref.document).file == side.name))
            members << ref;
    });
    return members;
}

std::optional<Changes> changesSinceSignOff(const Review& review)
{
    const auto baseline =
        signOffNamed(review, u"signoff"_s).and_then([&](const SignOff& signOff) { return signOff.baseline(review); });
    return baseline ? std::optional(Changes(review, *baseline)) : std::nullopt;
}

TraceRow traceRowOf(const Review& review, ItemRef ref, const std::optional<Changes>& changes)
{
    const TraceGraph& graph = review.graph();
    const Item& item = review.project().item(ref);
    TraceRow row{.item = ref, .justification = review.record().justificationOf(item)};
    if (graph.isEmpty())
        return row;
    const TraceGraph::Series* series = graph.seriesOf(ref);
    const bool isBareTop =
        series && series->withParent == 0 && series->withChild > 0 && !graph.has(ref, Relation::Kind::Child);
    for (const auto& [hole, isThere] :
         {std::pair{Hole::NoParent, !graph.has(ref, Relation::Kind::Parent) && graph.lacksParent(review.project(), ref)
                                        && !row.justification},
          {Hole::NoChild, graph.isChildless(ref) || isBareTop},
          {Hole::NoTest, !graph.has(ref, Relation::Kind::Test) && graph.lacksTest(review.project(), ref)}}) {
        if (isThere)
            row.holes.insert(hole, {});
    }
    for (const Relation& relation : graph.relationsOf(ref)) {
        // A plain document's tests are rarely items.
        const bool isTraced =
            relation.kind == Relation::Kind::Test ? item.hasNeedType() : relation.kind != Relation::Kind::Other;
        if (isTraced && !relation.isResolved)
            row.holes[Hole::Outside] << relation.id;
    }
    for (const Finding& finding : review.findingsOf(ref)) {
        if (finding.stands() && finding.rule()->id == u"LINK-STALE")
            row.holes[Hole::Suspect] << finding.excerpt();
    }
    if (changes && changes->items.value(ref).kind == ItemChange::Kind::Suspect)
        row.holes[Hole::Suspect] << changes->items.value(ref).before;
    return row;
}

// Straight up or straight down, so that two children of one parent are not linked. Tests hang below what they test.
void linkRow(const TraceGraph& graph, TraceRow& row, const QHash<ItemRef, qsizetype>& columns)
{
    using enum Relation::Kind;
    for (const auto& [step, last] : {std::pair{Parent, Tested}, {Child, Test}}) {
        QList<ItemRef> reached{row.item};
        QSet<ItemRef> seen{row.item};
        for (qsizetype next = 0; next < reached.size(); ++next) {
            for (const Relation& relation : graph.relationsOf(reached[next])) {
                const bool goesOn = relation.kind == step || relation.kind == last;
                if (columns.contains(relation.item) && (goesOn || next == 0))
                    row.links[columns.value(relation.item)] |= next == 0;
                if (goesOn && relation.item.isValid() && !seen.contains(relation.item))
                    seen << reached.emplace_back(relation.item);
            }
        }
    }
}

QStringList endsOf(const QString& id)
{
    constexpr qsizetype shortestEnd = 10;
    QStringList ends;
    for (qsizetype at = id.size() - shortestEnd; at > 1; --at) {
        if (!id[at - 1].isLetterOrNumber() && id[at].isLetterOrNumber())
            ends << id.sliced(at);
    }
    return ends;
}

} // namespace

QString TraceSide::key() const
{
    return kind == Kind::All ? QString() : traceSideNames.nameOf(kind) + u':' + name;
}

QString TraceSide::title(Language language) const
{
    return sayName<traceSideNames>("trace.side.", kind, language, {name});
}

QList<TraceSide> traceSidesOf(const Review& review)
{
    QList<TraceSide> sides{TraceSide()};
    const QList<int> levels = levelsOf(review).values();
    const int deepest = levels.isEmpty() ? 0 : *std::ranges::max_element(levels);
    for (int level = 1; deepest > 1 && level <= deepest; ++level)
        sides.append({TraceSide::Kind::Level, QString::number(level)});
    QStringList types;
    QList<TraceSide> documents;
    review.project().forEachItem([&](ItemRef ref, const Item& item) {
        types << traceTypeOf(item);
        if (ref.item == 0)
            documents.append({TraceSide::Kind::Document, review.project().document(ref.document).file});
    });
    types.removeDuplicates();
    types.removeAll(QString());
    for (const QString& type : std::as_const(types))
        sides.append({TraceSide::Kind::Type, type});
    return sides + documents;
}

Result<TraceSide> traceSideNamed(const Review& review, const QString& name)
{
    constexpr qsizetype mostNamed = 20;
    QStringList keys;
    for (const TraceSide& side : traceSidesOf(review)) {
        if (side.key() == name || side.name == name)
            return side;
        keys << side.key();
    }
    return failure(Message{"trace.unknownSide", {name, keys.mid(1, mostNamed).join(u", ")}});
}

QString TraceRow::holesText(Language language) const
{
    QStringList parts;
    for (const auto& [hole, ids] : holes.asKeyValueRange())
        parts << sayName<holeNames>("trace.hole.", hole, language)
                     + (hole == Hole::Suspect ? u": "_s + ids.join(u", ") : QString());
    if (justification)
        parts << say("trace.derived", language, {justification->reason});
    return parts.join(u"; ");
}

TraceMatrix::TraceMatrix(const Review& review, TraceSide rowSide, TraceSide columnSide)
    : from(std::move(rowSide)), to(std::move(columnSide)), columns(isGrid() ? membersOf(review, to) : QList<ItemRef>()),
      isColumnLinked(columns.size())
{
    QHash<ItemRef, qsizetype> indexes;
    for (const ItemRef ref : std::as_const(columns))
        indexes.insert(ref, indexes.size());
    const std::optional<Changes> changes = changesSinceSignOff(review);
    for (const ItemRef ref : membersOf(review, from)) {
        throwIfCancelled();
        TraceRow& row = rows.emplace_back(traceRowOf(review, ref, changes));
        if (!isGrid())
            continue;
        linkRow(review.graph(), row, indexes);
        for (const qsizetype column : row.links.keys())
            isColumnLinked[column] = true;
        if (row.links.isEmpty() && !row.justification)
            row.holes.insert(Hole::Unlinked, {});
    }
}

qsizetype TraceMatrix::countOf(Hole hole) const
{
    return std::ranges::count_if(rows, [hole](const TraceRow& row) { return row.holes.contains(hole); });
}

QString TraceMatrix::summary(Language language) const
{
    QStringList counts;
    for (std::size_t i = 0; i < holeNames.names.size(); ++i) {
        if (const qsizetype count = countOf(static_cast<Hole>(i)); count > 0)
            counts << sayName<holeNames>("trace.count.", static_cast<Hole>(i), language, {QString::number(count)});
    }
    const QString ofRows = say(counts.isEmpty() ? MessageId("trace.noHoles") : "trace.holes", language,
                               {QString::number(rows.size()), counts.join(u", ")});
    const qsizetype unlinked = isColumnLinked.count(false);
    return unlinked == 0 ? ofRows
                         : ofRows + u' '
                               + say("trace.unlinkedColumns", language,
                                     {QString::number(unlinked), QString::number(columns.size())});
}

ShortIds::ShortIds(const Review& review)
{
    QSet<QString> ids;
    review.project().forEachItem([&](ItemRef ref, const Item& item) {
        ids << item.id;
        for (const Relation& relation : review.graph().relationsOf(ref))
            ids << relation.id;
    });
    for (const QString& id : std::as_const(ids)) {
        for (const QString& end : endsOf(id))
            ++m_ends[end];
    }
}

QString ShortIds::of(const QString& id) const
{
    for (const QString& end : id.size() > longestWholeId ? endsOf(id) : QStringList()) {
        if (m_ends.value(end) == 1)
            return u'…' + end;
    }
    return id;
}

} // namespace shallot
