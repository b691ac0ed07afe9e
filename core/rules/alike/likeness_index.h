#pragma once

#include "core/project/project.h"
#include "core/rules/facts.h"

#include <QVarLengthArray>

#include <span>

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

    LikenessIndex(const Project& project, const FactsOf& factsOf);

    const QList<ItemRef>& items() const { return m_items; }
    qsizetype placeOf(ItemRef item) const { return m_entries[rankOf(item)].place; }
    // The most alike first.
    QList<Neighbour> neighboursOf(ItemRef item, qsizetype most) const;
    // Those of all its items, in the order of items(). It uses all cores.
    QList<QList<Neighbour>> allNeighbours(qsizetype most) const;
    // How many requirements have the word.
    qsizetype usesOf(quint32 stem) const;
    double weightOf(quint32 stem) const;
    double weightOf(ItemRef item) const { return m_entries[rankOf(item)].weight; }

private:
    struct Word {
        quint32 stem = 0;
        float weight = 0;
        std::vector<int> users; // their ranks, ascending
    };
    struct Entry {
        ItemRef item;
        int place = 0;     // in m_items
        int firstWord = 0; // in m_entryWords
        int endWord = 0;
        double weight = 0;
    };

    // -1 for an item that is not in the index.
    int rankOf(ItemRef item) const { return m_ranks[m_firstItems[item.document] + item.item]; }
    std::span<const int> wordsOf(const Entry& entry) const;
    // Of those that another has too.
    QVarLengthArray<int, 32> rarestWordsOf(const Entry& entry) const;
    void rankEntries();
    // `ownWeights` is scratch space with a zero for each word.
    QList<Neighbour> neighboursAt(int rank, qsizetype most, std::vector<float>& ownWeights) const;

    QList<ItemRef> m_items;
    std::vector<qsizetype> m_firstItems; // by document: how many items come before it
    std::vector<int> m_ranks;            // by the project's items
    QHash<quint32, int> m_wordNumbers;   // by stem
    std::vector<Word> m_words;
    // Both are in the order of the entries' rarest words, so that those that are compared lie close in memory.
    std::vector<Entry> m_entries;
    std::vector<int> m_entryWords;
};

} // namespace shallot
