#pragma once

#include "core/project/project.h"

namespace shallot {

// Which needs are built together, where some stand in an `if` or a `when`, or in a file that one includes.
class VariantBranches {
public:
    explicit VariantBranches(const Project& project);

    // Empty for an item that every variant has.
    QString conditionOf(ItemRef item) const;
    // True only if it is certain: one's condition includes the other's, or the configured variant has both.
    bool meet(ItemRef a, ItemRef b) const;

    // The directives that include the document, each with the index of the document that it stands in.
    QList<std::pair<qsizetype, const Inclusion*>> inclusionsOf(qsizetype document) const
    {
        return m_inclusions.value(document);
    }

private:
    const Project& m_project;
    QHash<qsizetype, QList<std::pair<qsizetype, const Inclusion*>>> m_inclusions;
};

} // namespace shallot
