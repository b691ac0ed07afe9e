#include "core/project/trace_graph.h"

#include "core/project/need_conventions.h"
#include "core/project/need_filter.h"
#include "core/project/traceability.h"

namespace shallot {

namespace {

using RelationKind = Relation::Kind;

RelationKind inverseOf(RelationKind kind)
{
    constexpr std::array inverses{RelationKind::Child, RelationKind::Parent, RelationKind::Tested, RelationKind::Test,
                                  RelationKind::Other};
    return inverses.at(static_cast<std::size_t>(kind));
}

RelationKind kindOf(const LinkUse& use, bool isFromTest, bool isToTest)
{
    if (isFromTest != isToTest)
        return isFromTest ? RelationKind::Tested : RelationKind::Test;
    if (isFromTest)
        return RelationKind::Other;
    constexpr std::array kinds{RelationKind::Parent, RelationKind::Child, RelationKind::Test, RelationKind::Other};
    return use.isFromTest ? RelationKind::Tested : kinds.at(static_cast<std::size_t>(use.role));
}

} // namespace

// Other ways to an item than its exact id.
struct TraceGraph::Targets {
    QMultiHash<QString, ItemRef> inVariants;
    QHash<QString, QString> byLooseId; // of items that are files, which Doorstop finds as SYS1, sys-1 or SYS001
};

ItemRef enclosingRequirementOf(const Project& project, ItemRef item)
{
    const Item& requirement = project.item(item);
    QString id = requirement.parent;
    if (id.isEmpty() && requirement.hasOwnId) {
        static const QRegularExpression lastStep(uR"((?<=\d)(?:[._-]\d+|[._-]?[a-z]|\([a-z\d]+\))$)"_s);
        id = requirement.id.left(std::max<qsizetype>(0, requirement.id.indexOf(lastStep)));
    }
    const ItemRef found = id.isEmpty() ? ItemRef() : project.resolve(id, item);
    return found.document == item.document && found != item && project.item(found).kind == ItemKind::Requirement
               ? found
               : ItemRef();
}

TraceGraph::TraceGraph(const Project& project) : m_links(linkRolesOf(project))
{
    for (const DocumentPtr& document : project.documents())
        m_nodes.append(QList<Node>(document->items.size()));
    for (const QString& type : project.settings().needs.types.keys())
        m_isTestType.insert(type, isTestType(project.settings(), type));
    Targets targets;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (item.hasNeedType() && item.field(conditionField))
            targets.inVariants.insert(item.id, ref);
        if (!project.document(ref.document).rank.isEmpty())
            targets.byLooseId.insert(looseIdOf(item.id), item.id);
    });
    if (!m_links.isEmpty())
        project.forEachItem([&](ItemRef ref, const Item&) { addLinksOf(project, ref, targets); });
    addIncoming(project);
    survey(project);
    findCycles(project);
}

void TraceGraph::addLinksOf(const Project& project, ItemRef from, const Targets& targets)
{
    const Item& item = project.item(from);
    Node& node = m_nodes[from.document][from.item];
    for (auto use = m_links.cbegin(); use != m_links.cend(); ++use) {
        Field field;
        for (const Field& written : item.fields) {
            if (written.name == use.key() && field.value.isEmpty())
                field = written;
            else if (written.name == use.key())
                field.value += u", "_s + written.value;
        }
        field.name = use.key();
        if (item.hasNeedType())
            field.value = effectiveValue(project, item, use.key());
        if (field.value.isEmpty())
            continue;
        if (isComputed(field.value) && use->role == LinkRole::Parent)
            node.hasComputedParent = true;
        for (const QString& target : targetsIn(project, item, field, use->isNamedAsLink))
            link(project, from, field, target, targets);
    }
    if (!item.hasNeedType() && !has(from, RelationKind::Parent))
        node.needsNoParent = item.value(u"derived") == u"true" || enclosingRequirementOf(project, from).isValid();
}

// Links that needs of other projects have to ours.
void TraceGraph::addIncoming(const Project& project)
{
    const Settings& settings = project.settings();
    QHash<QString, std::optional<LinkUse>> uses;
    const auto addFrom = [&](const Item& item, const Field& field) {
        if (!uses.contains(field.name))
            uses.insert(field.name,
                        m_links.contains(field.name) ? m_links.value(field.name) : linkUseByName(field.name, settings));
        const std::optional<LinkUse> use = uses.value(field.name);
        for (const Link& link : use ? linksIn(field.value) : QList<Link>()) {
            const ItemRef to = project.resolve(link.target, {0, 0});
            if (!to.isValid())
                continue;
            const RelationKind kind = kindOf(use.value_or(LinkUse()), isTestType(settings, item.type),
                                             m_isTestType.value(project.item(to).type));
            m_nodes[to.document][to.item].relations.append({inverseOf(kind), false, true, {}, item.id, field.name});
            m_isEmpty = false;
        }
    };
    for (const DocumentPtr& reference : m_nodes.isEmpty() ? QList<DocumentPtr>() : project.references()) {
        for (const Item& item : reference->items) {
            for (const Field& field : project.findId(item.id) == &item ? item.fields : QList<Field>())
                addFrom(item, field);
        }
    }
}

TraceGraph TraceGraph::withoutLinks(const Project& project)
{
    TraceGraph graph;
    for (const DocumentPtr& document : project.documents())
        graph.m_nodes.append(QList<Node>(document->items.size()));
    return graph;
}

void TraceGraph::renumber(qsizetype document, const QList<qsizetype>& newIndexes, qsizetype count)
{
    const QList<Node> old = std::exchange(m_nodes[document], QList<Node>(count));
    QSet<ItemRef> linked;
    for (qsizetype i = 0; i < old.size(); ++i) {
        if (newIndexes[i] >= 0) {
            m_nodes[document][newIndexes[i]] = old[i];
            linked.insert({document, newIndexes[i]});
        }
        for (const Relation& relation : old[i].relations) {
            if (relation.item.isValid() && relation.item.document != document)
                linked.insert(relation.item);
        }
    }
    for (const ItemRef ref : std::as_const(linked)) {
        for (Relation& relation : m_nodes[ref.document][ref.item].relations) {
            if (const qsizetype now = newIndexes.value(relation.item.item, -1); relation.item.document == document)
                relation.item = now < 0 ? ItemRef() : ItemRef{document, now};
        }
    }
    m_cycles.clear();
}

void TraceGraph::link(const Project& project, ItemRef from, const Field& field, const QString& written,
                      const Targets& targets)
{
    const Item& item = project.item(from);
    const bool isLoose = !project.document(from.document).rank.isEmpty() && !project.findId(written);
    const QString target = isLoose ? targets.byLooseId.value(looseIdOf(written), written) : written;
    const ItemRef to = project.resolve(target, from);
    const Item* other = to.isValid() ? &project.item(to) : project.findId(target);
    // A table that cites another document's FR-1 beside its own FR-1 does not derive from itself.
    const bool isNamesake = to == from && !item.hasNeedType() && !field.holdsIds;
    if (isNamesake)
        other = nullptr;
    LinkUse use = m_links.value(field.name);
    if (use.isProposed && field.pointsDown)
        use.role = LinkRole::Child;
    const RelationKind kind = kindOf(use, m_isTestType.value(item.type), other && m_isTestType.value(other->type));
    m_nodes[from.document][from.item].relations.append(
        {kind, true, other != nullptr, isNamesake ? ItemRef() : to, target, field.name});
    m_isEmpty = false;
    if (!to.isValid() || isNamesake)
        return;
    m_nodes[to.document][to.item].relations.append({inverseOf(kind), false, true, from, item.id, field.name});
    for (const ItemRef newPart : targets.inVariants.values(target)) {
        if (newPart != to)
            m_nodes[newPart.document][newPart.item].relations.append(
                {inverseOf(kind), false, true, from, item.id, field.name});
    }
}

void TraceGraph::survey(const Project& project)
{
    constexpr qsizetype fewestToTell = 3;
    const auto nameOf = [](const Item& item) { return item.hasNeedType() ? item.type : prefixOf(item.id); };
    QHash<std::pair<QString, qsizetype>, qsizetype> indexes;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (item.kind != ItemKind::Requirement)
            return;
        // Plain documents each have their own habits, unless each is only one item.
        const bool isShared = item.hasNeedType() || !project.document(ref.document).rank.isEmpty();
        const std::pair key{nameOf(item), isShared ? -1 : ref.document};
        if (!indexes.contains(key)) {
            indexes.insert(key, m_series.size());
            m_series.append({key.first});
        }
        Node& node = m_nodes[ref.document][ref.item];
        node.series = indexes.value(key);
        const auto hasOne = [&](RelationKind kind, bool isOfSameType) {
            return std::ranges::any_of(std::as_const(node.relations), [&](const Relation& r) {
                return r.kind == kind && r.item.isValid()
                       && (nameOf(project.item(r.item)) == key.first) == isOfSameType;
            });
        };
        Series& series = m_series[node.series];
        ++series.count;
        series.withParent += int{node.hasComputedParent || has(ref, RelationKind::Parent)};
        series.withParentOfSameType += int{hasOne(RelationKind::Parent, true)};
        series.withChild += int{hasOne(RelationKind::Child, false)};
        series.withTest += int{has(ref, RelationKind::Test)};
    });
    for (Series& series : m_series) {
        const auto isUsual = [&](qsizetype count) { return series.count >= fewestToTell && count * 2 > series.count; };
        series.needsParent = isUsual(series.withParent) && !project.settings().config.rootTypes.contains(series.name);
        series.needsChild = isUsual(series.withChild);
    }
}

// Tarjan's algorithm, with a stack of its own: a chain of parents can be as long as the project.
void TraceGraph::findCycles(const Project& project)
{
    struct Mark {
        qsizetype order = 0;
        qsizetype lowest = 0;
        qsizetype nextRelation = 0;
        bool isOpen = false;
    };
    QList<QList<Mark>> marks;
    for (const QList<Node>& nodes : std::as_const(m_nodes))
        marks.append(QList<Mark>(nodes.size()));
    const auto markOf = [&](ItemRef ref) -> Mark& { return marks[ref.document][ref.item]; };
    qsizetype visited = 0;
    QList<ItemRef> open;
    QList<ItemRef> path;
    const auto enter = [&](ItemRef ref) {
        ++visited;
        markOf(ref) = {visited, visited, 0, true};
        open << ref;
        path << ref;
    };
    const auto leave = [&] {
        const ItemRef ref = path.takeLast();
        if (!path.isEmpty())
            markOf(path.last()).lowest = std::min(markOf(path.last()).lowest, markOf(ref).lowest);
        QList<ItemRef> members;
        while (markOf(ref).lowest == markOf(ref).order && markOf(ref).isOpen)
            markOf(members.emplace_back(open.takeLast())).isOpen = false;
        const auto isSelf = [ref](const Relation& r) { return r.kind == RelationKind::Parent && r.item == ref; };
        std::sort(members.begin(), members.end());
        if (members.size() > 1 || (members.size() == 1 && std::ranges::any_of(relationsOf(ref), isSelf)))
            m_cycles.append(members);
    };
    project.forEachItem([&](ItemRef start, const Item&) {
        if (markOf(start).order == 0)
            enter(start);
        while (!path.isEmpty()) {
            Mark& mark = markOf(path.last());
            const QList<Relation>& relations = relationsOf(path.last());
            if (mark.nextRelation == relations.size()) {
                leave();
                continue;
            }
            const Relation& next = relations[mark.nextRelation++];
            if (next.kind == RelationKind::Parent && next.item.isValid() && markOf(next.item).order == 0)
                enter(next.item);
            else if (next.kind == RelationKind::Parent && next.item.isValid() && markOf(next.item).isOpen)
                mark.lowest = std::min(mark.lowest, markOf(next.item).order);
        }
    });
}

bool TraceGraph::has(ItemRef item, RelationKind kind) const
{
    return std::ranges::any_of(relationsOf(item), [kind](const Relation& relation) { return relation.kind == kind; });
}

QStringList TraceGraph::idsOf(ItemRef item, RelationKind kind) const
{
    QStringList ids;
    for (const Relation& relation : relationsOf(item)) {
        if (relation.kind == kind)
            ids << relation.id;
    }
    ids.removeDuplicates();
    return ids;
}

const TraceGraph::Series* TraceGraph::seriesOf(ItemRef item) const
{
    return node(item).series < 0 ? nullptr : &m_series[node(item).series];
}

bool TraceGraph::isOrphan(ItemRef item) const
{
    const Series* series = seriesOf(item);
    if (!series || !series->needsParent || node(item).hasComputedParent || node(item).needsNoParent
        || has(item, RelationKind::Parent))
        return false;
    // Where one type has all the levels, something must be at the top.
    return series->withParentOfSameType * 2 <= series->withParent || !has(item, RelationKind::Child);
}

bool TraceGraph::lacksParent(const Project& project, ItemRef item) const
{
    const Config& config = project.settings().config;
    const Series* series = seriesOf(item);
    if (!series || node(item).hasComputedParent)
        return false;
    if (has(item, RelationKind::Parent))
        return std::ranges::none_of(relationsOf(item), [&](const Relation& relation) {
            return relation.kind == RelationKind::Parent
                   && (relation.isResolved || config.externalIds.value(prefixOf(relation.id)));
        });
    if (node(item).needsNoParent || config.rootTypes.contains(series->name))
        return false;
    const bool hasAllLevels = series->withParentOfSameType * 2 > series->withParent;
    const bool isTop = series->withParent == 0 ? series->withChild > 0 || has(item, RelationKind::Child)
                                               : hasAllLevels && has(item, RelationKind::Child);
    return !isTop;
}

// A plain document's tests are rarely items, so there it is enough that one is named.
bool TraceGraph::lacksTest(const Project& project, ItemRef item) const
{
    const Item& requirement = project.item(item);
    const auto isTest = [&](const Relation& relation) {
        return relation.kind == RelationKind::Test
               && (relation.isResolved || !requirement.hasNeedType()
                   || project.settings().config.externalIds.value(prefixOf(relation.id)));
    };
    return seriesOf(item) && std::ranges::none_of(relationsOf(item), isTest)
           && !(requirement.hasNeedType()
                && verificationOf(project, requirement).status <= Verification::Status::Computed);
}

bool TraceGraph::isChildless(ItemRef item) const
{
    const Series* series = seriesOf(item);
    return series && series->needsChild && !has(item, RelationKind::Child);
}

bool TraceGraph::linksAlike(const Document& a, const Document& b)
{
    const auto sameFields = [](const QList<Field>& x, const QList<Field>& y) {
        return std::ranges::equal(
            x, y, [](const Field& f, const Field& g) { return f.name == g.name && f.value == g.value; });
    };
    const auto sameItem = [&](const Item& x, const Item& y) {
        return x.id == y.id && x.type == y.type && x.kind == y.kind && x.parent == y.parent
               && sameFields(x.fields, y.fields);
    };
    const auto sameExtension = [&](const NeedExtension& x, const NeedExtension& y) {
        return x.filter == y.filter && x.priority == y.priority && sameFields(x.fields, y.fields);
    };
    return &a == &b
           || (std::ranges::equal(a.items, b.items, sameItem)
               && std::ranges::equal(a.extensions, b.extensions, sameExtension));
}

} // namespace shallot
