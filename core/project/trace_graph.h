#pragma once

#include "core/project/link_roles.h"

namespace shallot {

// A link as one of its two ends sees it.
struct Relation {
    enum class Kind : quint8 { Parent, Child, Test, Tested, Other };

    Kind kind = Kind::Other;
    bool isOwn = false;      // this end's field holds it
    bool isResolved = false; // its other end is in the documents or in a needs.json
    ItemRef item;            // no item if it is not in the documents
    QString id;
    QString field;
};

// The requirement that this one is a part of, by its place or its number: FS10 for FS10.1. No item if there is none.
ItemRef enclosingRequirementOf(const Project& project, ItemRef item);

// Who derives from whom, and who tests whom. It holds positions and no pointers, so a review whose ids and fields
// are as they were can keep it.
class TraceGraph {
public:
    // How well the requirements of one type, or of one series of ids, are linked.
    struct Series {
        QString name;
        qsizetype count = 0;
        qsizetype withParent = 0;
        qsizetype withParentOfSameType = 0;
        qsizetype withChild = 0; // of another series
        qsizetype withTest = 0;
        bool needsParent = false;
        bool needsChild = false;
    };

    explicit TraceGraph(const Project& project);
    static TraceGraph withoutLinks(const Project& project);

    const QMap<QString, LinkUse>& links() const { return m_links; }
    const QList<Relation>& relationsOf(ItemRef item) const { return node(item).relations; }
    bool has(ItemRef item, Relation::Kind kind) const;
    QStringList idsOf(ItemRef item, Relation::Kind kind) const;
    bool isEmpty() const { return m_isEmpty; }

    const QList<Series>& series() const { return m_series; }
    // Null for an item that is no requirement.
    const Series* seriesOf(ItemRef item) const;
    bool isOrphan(ItemRef item) const;
    bool isChildless(ItemRef item) const;
    // Gaps in the coverage: no link that leads to a parent, in a requirement that is not at the top; none to a test.
    bool lacksParent(const Project& project, ItemRef item) const;
    bool lacksTest(const Project& project, ItemRef item) const;

    // Each is the items of one circle of parent links, in the project's order.
    const QList<QList<ItemRef>>& cycles() const { return m_cycles; }

    // After items of a document have come or gone: each old item's new index, or -1. New items have no links yet.
    void renumber(qsizetype document, const QList<qsizetype>& newIndexes, qsizetype count);

    // Whether a graph made for one of the documents would fit the other.
    static bool linksAlike(const Document& a, const Document& b);

private:
    struct Node {
        QList<Relation> relations;
        qsizetype series = -1;
        bool hasComputedParent = false;
        bool needsNoParent = false; // it is marked as derived, or is part of another requirement
    };

    TraceGraph() = default;
    const Node& node(ItemRef item) const { return m_nodes[item.document][item.item]; }
    struct Targets;
    void addLinksOf(const Project& project, ItemRef from, const Targets& targets);
    void link(const Project& project, ItemRef from, const Field& field, const QString& written, const Targets& targets);
    void addIncoming(const Project& project);
    void survey(const Project& project);
    void findCycles(const Project& project);

    QMap<QString, LinkUse> m_links;
    QList<QList<Node>> m_nodes;
    QHash<QString, bool> m_isTestType;
    QList<Series> m_series;
    QList<QList<ItemRef>> m_cycles;
    bool m_isEmpty = true;
};

} // namespace shallot
