#pragma once

#include "core/review/review.h"

namespace shallot {

enum class ChangeKind : quint8 { Added, Removed, Changed, Moved };
inline constexpr EnumNames<ChangeKind, 4> changeKindNames{{"added", "removed", "changed", "moved"}};

struct AttributeChange {
    QString name; // empty for the title
    QString before;
    QString after;
};

struct RequirementChange {
    ChangeKind kind = ChangeKind::Changed;
    ItemRef old;
    ItemRef now;
    bool changesWords = false;
    bool isMoved = false;
    QList<AttributeChange> attributes;
};

enum class Fate : quint8 { Fixed, Remains, New };
inline constexpr EnumNames<Fate, 3> fateNames{{"fixed", "remains", "new"}};

struct FindingFate {
    Fate fate = Fate::Remains;
    const Finding* old = nullptr;
    const Finding* now = nullptr;
};

struct AffectedItem {
    ItemRef item; // in the new delivery
    int depth = 1;
};

// Two deliveries of one specification, in any two formats.
class Comparison {
public:
    Comparison(ReviewPtr old, ReviewPtr now);

    const Review& old() const { return *m_old; }
    const Review& now() const { return *m_now; }

    // In the order of the new delivery, with what was removed where it stood.
    const QList<RequirementChange>& changes() const { return m_changes; }
    qsizetype unchangedCount() const
    {
        return m_successors.size() - countOf(ChangeKind::Changed) - countOf(ChangeKind::Moved);
    }
    qsizetype countOf(ChangeKind kind) const { return std::ranges::count(m_changes, kind, &RequirementChange::kind); }
    // Each requirement that is in both, before and after; and those of them that have another id now.
    QList<std::pair<ItemRef, ItemRef>> matches() const;
    const QList<std::pair<ItemRef, ItemRef>>& renumbered() const { return m_renumbered; }
    // No item if it was removed.
    ItemRef successorOf(ItemRef old) const { return m_successors.value(old); }
    // The document that most of an old one went to; -1 if there is none.
    qsizetype successorOfDocument(qsizetype old) const { return m_documents.value(old, -1); }

    // The findings that stand in either delivery, but for notes.
    const QList<FindingFate>& findings() const { return m_findings; }
    // The same fault in the new delivery, whatever was decided about it; null if no rule finds it there.
    const Finding* successorOf(const Finding& old) const { return m_sameFindings.value(&old); }

    // What derives from the requirement or tests it, to any depth, the nearest first.
    QList<AffectedItem> impactOf(const RequirementChange& change) const;

private:
    void matchItems();
    void matchDocuments();
    QSet<ItemRef> movedItems() const;
    void listChanges();
    void matchFindings();

    ReviewPtr m_old;
    ReviewPtr m_now;
    QList<ItemRef> m_oldItems;
    QList<ItemRef> m_newItems;
    QHash<ItemRef, ItemRef> m_successors;
    QHash<ItemRef, ItemRef> m_predecessors;
    QHash<qsizetype, qsizetype> m_documents;
    QList<std::pair<ItemRef, ItemRef>> m_renumbered;
    QList<RequirementChange> m_changes;
    QList<FindingFate> m_findings;
    QHash<const Finding*, const Finding*> m_sameFindings;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

} // namespace shallot
