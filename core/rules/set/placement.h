#pragma once

#include "core/rules/set/set_rules.h"

namespace shallot {

// Tells whether two requirements with like words stand where those words mean the same.
class Placement {
public:
    enum class Distance : quint8 {
        Together,
        Sections,  // under different headings, though each can be read alone
        Unrelated, // at least one takes its meaning from a place that the other does not share
    };

    explicit Placement(const ProjectIndex& index) : m_index(index) {}

    Distance between(ItemRef a, ItemRef b);
    // Such a cell goes with its row and its column.
    bool isCellWithoutId(ItemRef item) { return !m_index.project.item(item).hasOwnId && spotOf(item).isInTable; }

private:
    struct Spot {
        qsizetype section = 0;
        qsizetype run = 0; // of items with no other text between them
        bool isInTable = false;
    };

    const Spot& spotOf(ItemRef item);

    const ProjectIndex& m_index;
    QHash<qsizetype, QList<Spot>> m_spots; // by document, made when first asked for
};

} // namespace shallot
