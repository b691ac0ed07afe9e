#pragma once

#include "core/project/project.h"
#include "core/rules/facts.h"

namespace shallot {

struct Neighbour {
    ItemRef item;
    double likeness = 0; // from 0 to 1: how much of their words they share, the rare ones counting most
};

// Finds the requirements that are most like one, without comparing it with all. Each is compared with a few dozen that
// share one of its rarest words, so the time grows as n log n.
class LikenessIndex {
public:
    using FactsOf = std::function<const ItemFacts&(ItemRef)>;

    // The facts must outlive it.
    LikenessIndex(const Project& project, const FactsOf& factsOf);

    const QList<ItemRef>& items() const { return m_items; }
    // The most alike first.
    QList<Neighbour> neighboursOf(ItemRef item, qsizetype most) const;
    // How many requirements have the word.
    qsizetype usesOf(quint32 stem) const { return m_users.value(stem).size(); }
    double weightOf(quint32 stem) const;
    double weightOf(ItemRef item) const { return m_entries[m_indexes.value(item)].weight; }

private:
    struct Entry {
        const WordBag* bag = nullptr;
        std::vector<float> weights;  // of its words
        std::vector<quint32> rarest; // of those that another has too
        double weight = 0;
    };

    static double likenessOf(const Entry& one, const Entry& other);

    QList<ItemRef> m_items;
    QHash<ItemRef, qsizetype> m_indexes;
    std::vector<Entry> m_entries;
    std::vector<int> m_ranks;           // by their rarest words, so that those that are alike stand close
    QHash<quint32, QList<int>> m_users; // of each stem, by rank
};

} // namespace shallot
